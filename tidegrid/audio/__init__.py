"""Sound synthesis and the mixer."""
