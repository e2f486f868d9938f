"""Checks fair play from the stored state alone. It imports nothing from the rules."""

NEIGHBOURS = {1: (1, 0), 2: (0, 1), 4: (-1, 0), 8: (0, -1)}  # by a link's bit
FRAY_STEPS, STEPS_A_SEGMENT = 15, 2


class Audit:
    def __init__(self, match):
        self.match, stride = match, match.tilemap.frame.stride
        self.place = lambda tile: (tile % stride, tile // stride)
        self.land = {self.place(t): int(n) for t, n in enumerate(match.tilemap.land) if n >= 0}
        self.due = {}  # when each loose tile was to unbind, at the last look
        self.held_at = {}  # when Poseidon last held each island
        self.lanes_seen = self.craft_seen = self.collapses_seen = 0

    def beside(self, place):
        return [(place[0] + x, place[1] + y) for x, y in NEIGHBOURS.values()]

    def connected(self, side):
        """Grows the set from the Great Temple until it stops growing."""
        roads = {self.place(tile): segment for tile, segment in side.roads.items()}
        built = {
            self.place(tile): each.kind
            for tile, each in side.structures.items()
            if each.finished_at <= self.match.now
        }
        held = {self.land[place] for place, kind in built.items() if "temple" in kind}
        if side.role:
            self.held_at |= dict.fromkeys(held, self.match.now)
        islands = {self.land[place] for place, kind in built.items() if kind == "great temple"}
        found, size = set(), -1
        while size != (size := len(found)):
            for place in roads.keys() - found:
                for bit, near in zip(NEIGHBOURS, self.beside(place), strict=True):
                    by_road = near in found and roads[place].links & bit
                    gateway = self.land.get(near) in held or built.get(near) == "yard"
                    if by_road or (self.land.get(near) in islands and gateway):
                        found.add(place)
                        islands |= {self.land[n] for n in self.beside(place) if n in self.land}
        return roads, found

    def check(self):
        match = self.match
        for side in match.sides:
            assert side.supply >= 0 and side.favor >= 0
            roads, found = self.connected(side)
            before, due = self.due.get(side.role, {}), {}
            # Six more: the schedule also counted what has been destroyed since the cut.
            latest = match.now + FRAY_STEPS + STEPS_A_SEGMENT * (len(roads) - len(found) + 6)
            for place, segment in roads.items():
                if place in found:
                    assert not segment.unbinds_at, f"{place} is connected, yet collapsing"
                else:
                    due[place] = time = segment.unbinds_at
                    on_time = time <= latest or time == before.get(place)
                    assert match.now < time and on_time, f"{place} hangs on nothing"
            self.due[side.role] = due
            self.collapses_seen += len(due)
        self.lanes_seen += len(roads)
        self.check_craft(roads)

    def check_craft(self, lanes):
        match = self.match
        origin = match.tilemap.points[0]
        for craft in match.sides[1].vessels:
            if craft.kind in ("skiff", "trireme", "barge") and craft.task != "adrift":
                here = craft.at - origin
                near = {
                    (round(here.real + x), round(here.imag + y)) for x, y in NEIGHBOURS.values()
                }
                near.add((round(here.real), round(here.imag)))
                on_lane = any(abs(complex(*place) - here) <= 1 for place in near & lanes.keys())
                islands = {self.land[place] for place in near & self.land.keys()}
                assert on_lane or islands & self.held_at.keys(), f"{craft} sails on open water"
                self.craft_seen += 1
