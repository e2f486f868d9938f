"""The pause menu and its pages."""
