"""What a scene is made of. These are plain objects and arrays, and make no GL calls."""
