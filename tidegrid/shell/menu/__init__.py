"""The pause menu: what a page is, how it is worked, how it looks, and the engine's own pages."""
