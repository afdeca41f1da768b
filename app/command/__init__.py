"""The `impostor` command gets the store ready, and then serves the app."""
