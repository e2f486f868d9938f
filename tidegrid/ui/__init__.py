"""The HUD: widgets, their layout, and the quads that draw them."""
