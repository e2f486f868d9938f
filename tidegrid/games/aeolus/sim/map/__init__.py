"""The tile map, its generator, its wind and the road pieces."""
