"""What stands on the islands and on the bed."""
