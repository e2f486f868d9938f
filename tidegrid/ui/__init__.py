"""The HUD toolkit: widgets, layout and a font atlas. It describes quads, and draws nothing."""
