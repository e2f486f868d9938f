"""The same world from the same camera, drawn by Panda3D."""
