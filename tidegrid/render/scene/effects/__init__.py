"""Ready-made drawables for marks, particles and lights."""
