"""What passes quickly: particles, gunfire and wrecks."""
