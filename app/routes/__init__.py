"""Every address that the game answers."""
