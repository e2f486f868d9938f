import pytest

from tests.games.aeolus.pond import Pond


@pytest.fixture
def pond():
    pond = Pond(wind=-0.9j)
    pond.us.hand = ["three", "T", "cross"]
    return pond
