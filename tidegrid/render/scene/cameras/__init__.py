"""The camera, and the two that move by themselves."""
