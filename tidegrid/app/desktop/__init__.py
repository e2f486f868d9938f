"""The window and its events, and what each desktop needs for them."""
