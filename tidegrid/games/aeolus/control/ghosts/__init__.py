"""What the player holds before paying for it: a piece, a tower or an order."""
