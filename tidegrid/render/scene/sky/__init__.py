"""The hour, the weather, and the light that they give."""
