"""Reef's meshes."""
