"""Rooms in Redis: `backends` reaches it, `records` is the format, `hashes` reads and writes."""
