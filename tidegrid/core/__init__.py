"""Engine parts that need no graphics, window or audio."""
