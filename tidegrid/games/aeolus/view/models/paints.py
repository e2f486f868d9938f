"""Each god's materials. Aeolus's are light and Poseidon's dark, in any light."""

from tidegrid.render import Detail, Paint, rgb

WOOD = Paint(rgb("#c08a50"), Detail.WOOD, base_shade=0.8)
DARK_WOOD = Paint(rgb("#6b4426"), Detail.WOOD)
DARK = Paint(rgb("#231a1c"))

# Aeolus's light themselves a little after dark, so that a storm does not make them grey.
MARBLE = Paint(rgb("#eef4fc"), base_shade=0.76, emissive=0.1, night_emissive=0.5)
SAILCLOTH = Paint(rgb("#f4faff"), emissive=0.2, night_emissive=0.48)
CLOUD = Paint(rgb("#e4efff"), emissive=0.2, night_emissive=0.3)
GOLD = Paint(rgb("#ffd850"), emissive=0.1, night_emissive=0.55)
AMBER = Paint(rgb("#f4ac34"), emissive=0.1, night_emissive=0.55)
BRONZE = Paint(rgb("#c07c28"), emissive=0.1, night_emissive=0.55)
SKY = Paint(rgb("#7cc4f8"), emissive=0.2, night_emissive=0.3)
SCARLET = Paint(rgb("#f89060"), emissive=0.2, night_emissive=0.3)
POPPY = Paint(rgb("#f04a34"), emissive=0.2, night_emissive=0.4)
PINE = Paint(rgb("#f0d09c"), Detail.WOOD, base_shade=0.8, night_emissive=0.3)
SUNFIRE = Paint(rgb("#ffd95e"), emissive=1.8)

EMBERS = Paint(rgb("#ff6414"), emissive=1.4)

BASALT = Paint(rgb("#1c2a58"), base_shade=0.6, night_emissive=0.3)
SLATE = Paint(rgb("#283c74"), Detail.ROCK, night_emissive=0.3)
ABYSS = Paint(rgb("#121a3c"), night_emissive=0.3)
SCALES = Paint(rgb("#125060"), night_emissive=0.4)
CORAL = Paint(rgb("#b81e40"), emissive=0.3, night_emissive=0.5)
DARK_CORAL = Paint(rgb("#74122e"), emissive=0.3, night_emissive=0.5)
SHELL = Paint(rgb("#54307c"), emissive=0.15, night_emissive=0.3)
DIM_GLOW = Paint(rgb("#087c78"), emissive=1.0)  # for what is too broad to be a glint
GLOW = Paint(rgb("#22e0c8"), emissive=1.5)
