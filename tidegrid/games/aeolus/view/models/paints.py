"""Each god's materials. Aeolus's are near white and Poseidon's near black, in any light."""

from tidegrid.render import Detail, Paint, rgb

WOOD = Paint(rgb("#c08a50"), Detail.WOOD, base_shade=0.8)
DARK_WOOD = Paint(rgb("#6b4426"), Detail.WOOD)
DARK = Paint(rgb("#231a1c"))

# Aeolus's partly light themselves, so that neither shade nor a storm makes them grey.
MARBLE = Paint(rgb("#faf6ec"), base_shade=0.92, emissive=0.36, night_emissive=0.5)
UNLINED_MARBLE = Paint(rgb("#fffbf2"), emissive=0.4, night_emissive=0.5)  # takes no contour
SAILCLOTH = Paint(rgb("#fffaec"), emissive=0.62, night_emissive=0.3, translucency=0.1)
CLOUD = Paint(rgb("#e4efff"), emissive=0.5, night_emissive=0.3)
GOLD = Paint(rgb("#ffd84e"), emissive=0.6, night_emissive=0.3)
AMBER = Paint(rgb("#ffc440"), emissive=0.55, night_emissive=0.3)
BRONZE = Paint(rgb("#e0a040"), emissive=0.5)
SKY = Paint(rgb("#9cd8ff"), emissive=0.6, night_emissive=0.3)
SCARLET = Paint(rgb("#ffb48c"), emissive=0.6, night_emissive=0.3)
PINE = Paint(rgb("#fae2b0"), Detail.WOOD, base_shade=0.9, emissive=0.4, night_emissive=0.3)
SUNFIRE = Paint(rgb("#ffd95e"), emissive=1.5)

BASALT = Paint(rgb("#1a2034"), base_shade=0.6, night_emissive=0.3)
SLATE = Paint(rgb("#262e46"), Detail.ROCK, night_emissive=0.3)
ABYSS = Paint(rgb("#101422"), night_emissive=0.3)
SCALES = Paint(rgb("#0e2c3a"), night_emissive=0.4)
CORAL = Paint(rgb("#84122e"), emissive=0.3, night_emissive=0.5)
DARK_CORAL = Paint(rgb("#560a22"), emissive=0.3, night_emissive=0.5)
SHELL = Paint(rgb("#361e4a"), emissive=0.15, night_emissive=0.3)
DIM_GLOW = Paint(rgb("#087c78"), emissive=1.0)  # for what is too broad to be a glint
GLOW = Paint(rgb("#22e0c8"), emissive=1.2)
