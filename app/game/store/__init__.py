"""This package keeps rooms, set-ups and played words in Redis, in a file or in memory."""
