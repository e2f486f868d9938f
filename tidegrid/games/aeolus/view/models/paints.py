"""Each god's materials. Aeolus's are all light and Poseidon's dark, so they differ in grey too."""

from tidegrid.render import Detail, Paint, rgb

WOOD = Paint(rgb("#c08a50"), Detail.WOOD, base_shade=0.8)
DARK_WOOD = Paint(rgb("#6b4426"), Detail.WOOD)
DARK = Paint(rgb("#231a1c"))

# Aeolus's keep a little of their light in a storm.
MARBLE = Paint(rgb("#ece8de"), Detail.CLOTH, base_shade=0.86, night_emissive=0.5)
SAILCLOTH = Paint(rgb("#ede6d6"), night_emissive=0.55, translucency=0.1)
CLOUD = Paint(rgb("#c9dcf2"), emissive=0.2, night_emissive=0.2)
GOLD = Paint(rgb("#f5b92e"), emissive=0.2, night_emissive=0.3)
AMBER = Paint(rgb("#e0962a"), emissive=0.15, night_emissive=0.3)
BRONZE = Paint(rgb("#a8662a"), emissive=0.2)
SKY = Paint(rgb("#4fb0ee"), emissive=0.3, night_emissive=0.3)
SCARLET = Paint(rgb("#f4603e"), emissive=0.3, night_emissive=0.3)
PINE = Paint(rgb("#e6c48a"), Detail.WOOD, base_shade=0.85, night_emissive=0.3)
SUNFIRE = Paint(rgb("#ffd95e"), emissive=1.5)

BASALT = Paint(rgb("#39435e"), base_shade=0.6, night_emissive=0.3)
SLATE = Paint(rgb("#505d7a"), Detail.ROCK, night_emissive=0.3)
ABYSS = Paint(rgb("#283048"), night_emissive=0.3)
SCALES = Paint(rgb("#1f4d62"), night_emissive=0.4)
CORAL = Paint(rgb("#cc3450"), emissive=0.3, night_emissive=0.5)
DARK_CORAL = Paint(rgb("#96183c"), emissive=0.3, night_emissive=0.5)
SHELL = Paint(rgb("#7a5590"), emissive=0.15, night_emissive=0.3)
BONE = Paint(rgb("#e9e2cf"), emissive=0.4)
GLOW = Paint(rgb("#2ff5d8"), emissive=1.35)
SURF = Paint(rgb("#c8f6fb"), emissive=0.45, night_emissive=0.2)
