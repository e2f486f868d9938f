"""The panels and floating words of a battle."""
