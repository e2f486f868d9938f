"""Photo mode: a game that stands still, a free camera, and a picture at `fine`."""
