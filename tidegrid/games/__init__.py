"""The games. Each has rules in `sim` and a look in `view`; none imports another."""
