"""Rooms in Redis: `hashes` reads and writes them, in the format of `records`."""
