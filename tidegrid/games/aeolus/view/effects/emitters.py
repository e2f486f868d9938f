"""What each event looks like: shots, explosions, fires and coins. Lengths are tiles."""

import cmath
from typing import NamedTuple

from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.view.effects.sprites import Sprite, Sprites
from tidegrid.games.aeolus.view.palette import FAVOR_COLOR, GLOWS, LAND, ROAD_HEIGHTS, Guise
from tidegrid.render import Rgba, rgba

FIRE, EMBER, COIN = rgba("#f05414"), rgba("#ffa53a"), rgba("#ffd53d")
DUST, WHITE = rgba("#847c78"), rgba("#ffffff", 0.9)
SPRAY, SOOT = rgba("#b0e0f0", 0.9), rgba("#686068")
BOLT = rgba("#a8b0e8")
RUBBLE: dict[Guise, Rgba] = {"air": rgba("#f4eee0"), "sea": rgba("#46547c")}
STEAM: dict[Guise, Rgba] = {"air": rgba("#d8d0c8"), "sea": rgba("#3c6c7c")}
FALL_SECONDS, CRASH_SECONDS = 4.2, 2.8  # of a Great Temple, and until the last of it comes down
WIND_UP_SECONDS = 0.6
LINGER = 1.55  # the life of a trail, in flights

THREADS = Sprite("streak", (0.6, 0.1), 0.8, many=7, speed=1.6, rise=0.7, tall=0.2)
COINS = Sprite("chip", (0.2, 0.17), 0.9, many=6, speed=0.9, rise=2.2, gravity=5.5, hot=True)
HALO = Sprite("ring", (0.6, 6), 1.0)
STARS = Sprite("star", (0.45, 0.05), 0.8, many=5, speed=1.1, rise=0.7)
GLINT = Sprite("star", (0.42, 0.05), 0.6, rise=0.25)
SKIRT = Sprite("smoke", (0.25, 0.55), 0.7, many=7, speed=1.1, rise=0.1)
# Each god's shots have one shape, from the wind-up to the blow: a light spiral, or a dark spout.
MARKS: dict[Guise, Sprite] = {
    "air": Sprite("swirl", (0.3, 0.6), 0.35),
    "sea": Sprite("spout", (0.5, 0.85), 0.45, rise=0.35),
}
TRAIL = Sprite("trail", (0.2, 0.2), 0)
SHELL = Sprite("shell", (0.3, 0.3), 0)
BURST = Sprite("burst", (0.7, 1.25), 0.22)
FLASH = Sprite("light", (5, 5), 0.35)
GUN_SMOKE = Sprite("smoke", (0.25, 0.55), 0.7, many=1, speed=0.35, rise=0.35)
BLAST = Sprite("puff", (0.55, 0.9), 0.5, many=2, speed=0.6, rise=0.7, hot=True)
CHIPS = Sprite("chip", (0.2, 0.14), 0.75, many=4, speed=1.7, rise=2.6, gravity=8)
SPARKS = Sprite(
    "streak", (0.42, 0.1), 0.45, many=3, speed=2.6, rise=1.8, gravity=7, tall=0.22, hot=True
)
FUME = Sprite("smoke", (0.26, 0.7), 1.7, rise=1.0, hot=True)
COLUMN = FUME._replace(shape="plume", size=(0.3, 1.0), life=2.2)
DRAWN_OFF = Sprite("streak", (1.1, 0.8), 0.22, rise=2.2, tall=0.12)
RIPPLE = Sprite("ring", (0.4, 2.2), 1.0)
SWELL = Sprite("ring", (5, 10.5), 2.0)
PALL = Sprite("smoke", (0.35, 0.95), 1.7, many=3, speed=0.3, rise=0.8)
FIREBALL = Sprite("puff", (0.7, 1.15), 0.7, many=3, speed=0.6, rise=0.95, hot=True)
PLUME = Sprite("smoke", (0.6, 1.7), 3.6, rise=1.3, hot=True)
DEBRIS = Sprite("chip", (0.24, 0.18), 0.95, many=7, speed=1.8, rise=3, gravity=7.5)
EMBERS = SPARKS._replace(life=0.9, many=7, rise=3)
DUST_RING = Sprite("smoke", (0.35, 0.75), 1.7, many=12, speed=0.8, rise=0.1)
SPLASH = Sprite("spray", (0.8, 1.1), 0.9, tall=1.2)
FLAME = Sprite("flame", (1, 0.45), 0.6, rise=0.4, tall=1.6)
SLIPSTREAM = Sprite("streak", (1, 0.4), 0.6, tall=0.09)


class Gun(NamedTuple):
    """How one kind of shooter fires."""

    calibre: float
    seconds: float  # of flight
    lob: float  # the height of its arc
    muzzle: tuple[float, float]  # ahead of its middle, and above its foot


LIGHT = Gun(0.5, 0.22, 0.15, (0.4, 0.35))
GUNS = {
    "battery": Gun(1.15, 0.55, 1.0, (0.34, 0.28)),
    "great temple": Gun(0.95, 0.4, 0.5, (0.0, 2.3)),
    "trireme": Gun(0.8, 0.42, 0.8, (0.5, 0.35)),
    "barge": Gun(1.35, 0.6, 2.1, (0.45, 0.42)),
}


class Effects(Sprites):
    """An emitter for each effect."""

    def spawn(self, event: Event, guise: Guise) -> None:
        """For all but shots and deaths, which need to know more than an event tells."""
        at, color, road = event.at, GLOWS[guise], ROAD_HEIGHTS[guise] + 0.1
        match event.happening:
            case "unbound" | "broken" | "salvaged":
                self.emit(THREADS, at, road, color)
            case "delivery":
                self.emit(COINS._replace(many=4 + int(event.amount) // 4), at, 2.2, COIN)
            case "bounty":
                self.emit(COINS, at, 0.9, FAVOR_COLOR, delay=0.4)
            case "spoils":
                self.emit(COINS, at, 0.9, COIN, delay=0.4)
            case "consecrated" | "power":
                for delay in (0, 0.25):
                    self.emit(HALO, at, LAND + 0.1, color, delay=delay)
                    self.emit(STARS, at, 0.9, color, 1.6, delay)
            case "built":
                self.emit(SKIRT, at, LAND + 0.1, DUST)
                self.emit(STARS, at, LAND + 0.8, color)
            case "born" | "rescued" | "reconnected" | "laid":
                self.emit(STARS, at, road + 0.2, color)

    def wind_up(self, gun: Gun, guise: Guise, at: complex, foot: float, aim: complex) -> None:
        """Wind or water gathers at a muzzle. `aim` is a unit vector."""
        ahead, above = gun.muzzle
        charge = MARKS[guise]._replace(size=(0.08, 0.26), life=WIND_UP_SECONDS, rise=0)
        self.emit(charge, at + aim * ahead, foot + above, GLOWS[guise], gun.calibre)

    def shoot(
        self,
        gun: Gun,
        guise: Guise,
        at: complex,
        foot: float,
        to: complex,
        height: float,
        delay: float,
    ) -> None:
        """A shot, whose trail joins the gun to its target as it lands."""
        size, seconds, lob, (ahead, above) = gun
        muzzle, start = at + (to - at) / (abs(to - at) or 1) * ahead, foot + above
        velocity, gravity = (to - muzzle) / seconds, 8 * lob / seconds**2
        rise = (height - start) / seconds + gravity * seconds / 2
        is_wind, glow = guise == "air", GLOWS[guise]
        shell = TRAIL if gun is LIGHT else SHELL
        shell = shell._replace(life=seconds * LINGER, rise=rise, gravity=gravity, hot=is_wind)
        self.emit(shell, muzzle, start, glow, size, delay, velocity)
        self.emit(BURST._replace(hot=is_wind), muzzle, start + 0.1, glow, size * 0.6, delay)
        if gun is not LIGHT:
            self.emit(FLASH._replace(life=0.2), muzzle, start, glow, size * 0.42, delay)
            smoke = GUN_SMOKE if is_wind else GUN_SMOKE._replace(shape="plume")
            self.emit(smoke, muzzle, start, STEAM[guise], size, delay + 0.1, velocity * 0.09)

    def strike(
        self, gun: Gun, guise: Guise, at: complex, height: float, lands: float, breaks: Guise | None
    ) -> None:
        """A shell lands. `breaks` is whose stone or timber it knocks off, if any."""
        size, glow = gun.calibre, GLOWS[guise]
        self.emit(MARKS[guise], at, height + 0.1, glow, size, lands)
        if gun is LIGHT:
            return
        self.emit(BURST._replace(hot=guise == "air"), at, height + 0.1, glow, size * 1.1, lands)
        self.emit(FLASH, at, height + 0.3, EMBER if guise == "air" else glow, size * 0.8, lands)
        self.emit(SPARKS._replace(hot=guise == "air"), at, height, glow, size, lands)
        if breaks:
            self.emit(CHIPS, at, height, RUBBLE[breaks], size, lands)
        if breaks and guise == "air":
            self.emit(BLAST, at, height, FIRE, size, lands + 0.04)

    def draw_off(self, pylon: complex, at: complex, guise: Guise, delay: float) -> None:
        """A Pylon takes part of a blow."""
        self.emit(DRAWN_OFF, at, LAND + 0.8, GLOWS[guise], 1, delay, (pylon - at) / DRAWN_OFF.life)
        self.emit(MARKS[guise], pylon, LAND + 1.3, GLOWS[guise], 0.4, delay + DRAWN_OFF.life)

    def explode(self, at: complex, height: float, size: float, guise: Guise, delay: float) -> None:
        self.emit(FLASH._replace(life=0.8), at, height + 0.4, EMBER, size * 1.5, delay)
        self.emit(BURST._replace(hot=True, life=0.12), at, height + 0.3, EMBER, size * 1.2, delay)
        self.emit(PALL, at, height + 0.2, SOOT, size, delay + 0.15)
        self.emit(FIREBALL, at, height + 0.3, FIRE, size, delay)
        self.emit(DEBRIS, at, height, RUBBLE[guise], size**0.5, delay)
        self.emit(EMBERS, at, height, EMBER, size, delay)

    def splash(self, at: complex, delay: float) -> None:
        self.emit(RIPPLE, at, 0.05, SPRAY, delay=delay)
        self.spout(at, 1, delay)

    def spout(self, at: complex, size: float, delay: float) -> None:
        self.emit(
            SPLASH._replace(life=0.9 * size**0.7), at - 0.3j * size, 0.4 * size, SPRAY, size, delay
        )

    def thunderbolt(self, at: complex) -> None:
        """Where lightning strikes."""
        self.emit(RIPPLE, at, 0.05, SPRAY, 1.2)
        self.spout(at, 1.5, 0)
        self.emit(FLASH._replace(life=0.5), at, 1.0, BOLT, 5)
        self.emit(EMBERS, at, 0.1, BOLT)

    def topple(self, at: complex, guise: Guise) -> None:
        """All of a Great Temple's fall at once, since the match has stopped."""
        for n in range(9):  # low and without smoke, so that they leave the toppling crest in view
            spot, delay = at + cmath.rect(0.65, n * 2.4) + (0.55j - 0.2), 0.15 + 0.27 * n
            size = self.random.uniform(1.0, 1.4)
            self.emit(FLASH._replace(life=0.6), spot, LAND + 0.7, EMBER, size, delay)
            self.emit(FIREBALL._replace(rise=0.5), spot, LAND + 0.4, FIRE, size, delay)
            self.emit(DEBRIS, spot, LAND + 0.4, RUBBLE[guise], size, delay)
            self.emit(EMBERS, spot, LAND + 0.4, EMBER, size, delay)
        for n in range(14):  # the sea leaps round the island
            spot = at + cmath.rect(self.random.uniform(3.2, 3.9), n * 2.4)
            self.spout(spot, self.random.uniform(1.3, 2.1), 0.7 + 0.17 * n)
        for delay in (0.7, 1.5, CRASH_SECONDS):
            self.emit(SWELL, at, 0.05, SPRAY, delay=delay)
        self.explode(at + 0.2j, LAND + 0.5, 1.8, guise, CRASH_SECONDS)
        self.explode(at + 1.6, LAND + 0.2, 1.1, guise, CRASH_SECONDS)
        masonry = DEBRIS._replace(many=16, rise=4.5, life=1.3)
        self.emit(masonry, at, LAND + 0.5, RUBBLE[guise], 1.7, CRASH_SECONDS)
        self.emit(DUST_RING, at, LAND + 0.3, DUST, 1.8, CRASH_SECONDS)

    def burn(
        self, at: complex, height: float, fierceness: float, size: float, wind: complex
    ) -> None:
        """A fifth of a second of flames and smoke."""
        width = (0.14 + 0.14 * fierceness) * size**0.6
        for _ in range(round(size)):
            spot = at + (self.scatter(0.26) + 0.2j) * size
            self.emit(FLAME, spot, height + self.random.uniform(0, 0.3) * size, FIRE, width)
        smoke = FUME if self.random.random() < 0.2 * size * fierceness else COLUMN
        # It rises from behind, so that it does not hide what burns.
        spot, drift = (
            at + self.scatter(0.1 * size) - 0.3j * size,
            wind * 0.2 + 0.35 + self.scatter(0.13),
        )
        self.emit(
            smoke, spot, height + 0.4, SOOT, self.random.uniform(2, 4) * width, velocity=drift
        )

    def smoulder(self, at: complex, wind: complex, is_flooded: bool) -> None:
        """A fifth of a second of a fallen Great Temple."""
        self.burn(at, LAND + 0.35, 0.5, 2.2, wind)
        self.emit(
            PLUME,
            at + self.scatter(0.35),
            LAND + 0.8,
            SOOT,
            velocity=wind * 0.15 + 0.35 + self.scatter(0.16),
        )
        if is_flooded:
            spot = at + cmath.rect(self.random.uniform(1.2, 1.8), self.random.uniform(0, 6.28))
            self.emit(RIPPLE, spot, LAND + 0.04, SPRAY, 0.4)

    def sparkle(self, at: complex, height: float, color: Rgba = WHITE) -> None:
        self.emit(GLINT, at + self.scatter(0.25), height, color)

    def slipstream(self, at: complex, height: float, heading: float) -> None:
        way = cmath.rect(0.6, heading)
        self.emit(SLIPSTREAM, at + self.scatter(0.2), height, WHITE, velocity=way)

    def scatter(self, reach: float) -> complex:
        return complex(self.random.uniform(-reach, reach), self.random.uniform(-reach, reach))
