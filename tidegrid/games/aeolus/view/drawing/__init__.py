"""Turns the view's state into a scene."""
