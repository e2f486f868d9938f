"""What the games share as Python objects: their clock, pictures and videos."""
