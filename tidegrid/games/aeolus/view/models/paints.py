"""Each god's materials. Aeolus's are near white and Poseidon's near black, in any light."""

from tidegrid.render import Detail, Paint, rgb

WOOD = Paint(rgb("#c08a50"), Detail.WOOD, base_shade=0.8)
DARK_WOOD = Paint(rgb("#6b4426"), Detail.WOOD)
DARK = Paint(rgb("#231a1c"))

# Aeolus's partly light themselves, so that neither shade nor a storm makes them grey.
MARBLE = Paint(rgb("#faf6ec"), base_shade=0.86, emissive=0.32, night_emissive=0.54)
UNLINED_MARBLE = Paint(rgb("#fffbf2"), emissive=0.3, night_emissive=0.56)  # takes no contour
SAILCLOTH = Paint(rgb("#fffaec"), emissive=0.42, night_emissive=0.45, translucency=0.1)
CLOUD = Paint(rgb("#e4efff"), emissive=0.5, night_emissive=0.3)
GOLD = Paint(rgb("#ffd84e"), emissive=0.45, night_emissive=0.45)
AMBER = Paint(rgb("#ffc440"), emissive=0.35, night_emissive=0.55)
BRONZE = Paint(rgb("#e0a040"), emissive=0.5)
SKY = Paint(rgb("#9cd8ff"), emissive=0.6, night_emissive=0.3)
SCARLET = Paint(rgb("#ffb48c"), emissive=0.6, night_emissive=0.3)
POPPY = Paint(rgb("#f0523a"), emissive=0.5, night_emissive=0.5)
PINE = Paint(rgb("#fae2b0"), Detail.WOOD, base_shade=0.9, emissive=0.4, night_emissive=0.3)
SUNFIRE = Paint(rgb("#ffd95e"), emissive=1.8)

EMBERS = Paint(rgb("#ff6414"), emissive=1.4)

BASALT = Paint(rgb("#1a2034"), base_shade=0.6, night_emissive=0.3)
SLATE = Paint(rgb("#262e46"), Detail.ROCK, night_emissive=0.3)
ABYSS = Paint(rgb("#101422"), night_emissive=0.3)
SCALES = Paint(rgb("#0e2c3a"), night_emissive=0.4)
CORAL = Paint(rgb("#84122e"), emissive=0.3, night_emissive=0.5)
DARK_CORAL = Paint(rgb("#560a22"), emissive=0.3, night_emissive=0.5)
SHELL = Paint(rgb("#361e4a"), emissive=0.15, night_emissive=0.3)
DIM_GLOW = Paint(rgb("#087c78"), emissive=1.0)  # for what is too broad to be a glint
GLOW = Paint(rgb("#22e0c8"), emissive=1.5)
