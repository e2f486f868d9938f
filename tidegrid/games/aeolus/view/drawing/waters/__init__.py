"""The sea, what lives in it, and the cloud and lightning over it."""
