"""Pictures and video, rendered with no display."""
