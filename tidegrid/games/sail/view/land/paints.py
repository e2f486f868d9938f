"""What the scenery is made of."""

from tidegrid.render import Detail, Paint, rgb


def stone(code: str) -> Paint:
    return Paint(rgb(code), Detail.ROCK, base_shade=0.74)


def sand(code: str) -> Paint:
    return Paint(rgb(code), Detail.SAND, base_shade=0.76)


def leaf(code: str) -> Paint:
    return Paint(rgb(code), Detail.LEAF, base_shade=0.68, translucency=0.15)


def wood(code: str) -> Paint:
    return Paint(rgb(code), Detail.WOOD, base_shade=0.82)


def cloth(code: str, glow: float = 0.0) -> Paint:
    return Paint(rgb(code), Detail.CLOTH, base_shade=0.9, translucency=0.35, night_emissive=glow)


def coral(code: str, glow: float = 0.5) -> Paint:
    return Paint(rgb(code), Detail.CORAL, base_shade=0.8, translucency=0.3, night_emissive=glow)


def lamp(code: str) -> Paint:
    return Paint(rgb(code), translucency=0.6, night_emissive=1.9)


SAND, DRY_SAND, WHITE_SAND = sand("#efcf8e"), sand("#f9e2a8"), sand("#fdf0cf")
STONE, CLIFF, CHALK, MUD = stone("#a9a49c"), stone("#c4a482"), sand("#ffd9c2"), stone("#8d7550")
BASALT, CINDER, ASH, RUST = stone("#72667a"), stone("#5c5060"), stone("#8a7c84"), stone("#8a5140")
PUMICE, LAVA_ROCK = stone("#a8968e"), stone("#564850")
GRASS, MOSS, SHRUB, REED = leaf("#7cc24e"), leaf("#86a850"), leaf("#3f9e4a"), leaf("#b9c25a")
CANOPIES = leaf("#3f9a45"), leaf("#2f8a4e"), leaf("#58a83e")
NEW_LEAVES = leaf("#74c052"), leaf("#5cb562"), leaf("#9ccd52")
BARK, DARK_BARK, PLANK = wood("#a26c3d"), wood("#7d5233"), wood("#c8955a")
DRIFTWOOD, THATCH, TAR = wood("#d8c6ab"), wood("#e3b455"), wood("#4b3529")
PLASTER, RED, BLUE, GOLD = cloth("#fbf4e4"), cloth("#e2483d"), cloth("#3b82c4"), cloth("#ffc83d")
FLOWERS = cloth("#ff5f7e"), cloth("#ffe14d"), cloth("#ffffff"), cloth("#c88bff")
CORAL_COLORS = "#ff5fa8", "#2fd6f2", "#ffcf26", "#ff7a55"
CORALS = tuple(coral(code) for code in CORAL_COLORS)
POLYPS = tuple(coral(code, 1.4) for code in ("#ff86c4", "#6cecff", "#ffe455", "#ff9a70"))
GROWTHS = tuple(zip(CORALS, POLYPS, strict=True))  # the body and the tips
# Under water they give some light of their own even by day, or the water would turn them grey.
REEFS = tuple(
    Paint(rgb(code), Detail.CORAL, base_shade=0.6, emissive=0.3, night_emissive=0.38)
    for code in ("#ff58a8", "#ffc820", "#ff7c58", "#48dcff")
)
LANTERN, PAPER_LANTERN = lamp("#ffc861"), lamp("#ff7f4d")
LAVA = Paint(rgb("#ff6410"), Detail.LAVA, emissive=1.2, night_emissive=0.9)

LAMPLIGHT, LAVA_LIGHT = (1.15, 0.84, 0.48), (1.25, 0.54, 0.24)
