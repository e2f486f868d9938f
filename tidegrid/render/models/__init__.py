"""Reads model files as meshes, through trimesh."""
