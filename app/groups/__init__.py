"""Up to 120 people under one code: a leader with no seat, and ordinary rooms for tables."""
