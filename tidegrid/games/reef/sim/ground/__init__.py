"""The sea floor: its shape, what stands on it, and the ways round that."""
