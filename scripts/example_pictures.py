"""Redraws the docs' picture of each example, or of those whose numbers are given."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

ROOT, SIZE, MOST_BYTES = Path(__file__).parents[1], (640, 360), 40_000

for example in sorted((ROOT / "examples").glob("*.py")):
    if sys.argv[1:] and example.stem.partition("_")[0] not in sys.argv[1:]:
        continue
    with TemporaryDirectory() as folder:
        subprocess.run([sys.executable, example, drawn := Path(folder, "drawn.png")], check=True)
        with Image.open(drawn) as picture:
            small = ImageOps.pad(picture.convert("RGB"), SIZE, Image.Resampling.LANCZOS, "white")
    path = ROOT / "docs/images" / f"example_{example.stem}.jpg"
    for quality in range(72, 0, -6):
        small.save(path, quality=quality, optimize=True)
        if path.stat().st_size <= MOST_BYTES:
            break
