"""The sea bed of each biome."""

BED_DEPTHS = (11.0, 3.4, 3.0, 5.5)  # by biome, in open water
SHORE_DEPTH, SHELF_SLOPE = 0.6, 0.5  # at an island's side, and for each unit away from it
