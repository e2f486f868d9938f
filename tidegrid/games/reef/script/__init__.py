"""Reef for Python programs."""
