"""Aeolus's meshes."""
