"""The game itself. It knows nothing of Flask or HTML; `rooms` is the one way in."""
