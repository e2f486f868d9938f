"""Batches of matches: the census, the search for genomes, and the sweeps."""
