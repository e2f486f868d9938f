"""Players that send the same commands as a human, and see through the same fog."""
