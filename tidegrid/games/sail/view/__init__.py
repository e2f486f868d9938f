"""How the sailing game looks."""
