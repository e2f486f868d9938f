"""The passes of a frame. `renderer.py` lists them in order."""
