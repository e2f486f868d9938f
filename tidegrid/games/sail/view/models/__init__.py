"""The sailing game's meshes."""
