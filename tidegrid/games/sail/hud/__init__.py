"""The sailing game's HUD panels."""
