import pytest

from tidegrid.render.quality import choose_quality


@pytest.mark.parametrize(
    ("renderer", "name"), [("llvmpipe (LLVM 15.0.6, 128 bits)", "fast"), ("Apple M2", "fine")]
)
def test_auto_quality_follows_the_renderer(renderer, name):
    assert choose_quality("auto", renderer).name == name
