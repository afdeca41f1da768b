"""The `impostor` command: it finds or starts Redis, then serves the app."""
