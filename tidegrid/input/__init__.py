"""Bindings, gamepads and camera control: from raw input to named actions."""
