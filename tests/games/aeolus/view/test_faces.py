"""The gods' portraits."""

from tidegrid.games.aeolus.hud.faces import face


def test_each_god_and_each_mood_has_its_own_face():
    faces = [face("zeus", 48), face("aeolus", 48), *(face("poseidon", 48, n) for n in range(4))]
    assert len({each.picture.pixels for each in faces}) == len(faces)
    assert all(len(each.picture.pixels) == 48 * 48 * 4 for each in faces)


def test_anger_out_of_range_is_the_nearest_mood():
    assert face("poseidon", 32, 9) == face("poseidon", 32, 3)
    assert face("poseidon", 32, -1) == face("poseidon", 32)
