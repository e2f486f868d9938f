"""What creatures do because of the boat. It follows the steps, and draws nothing itself."""
