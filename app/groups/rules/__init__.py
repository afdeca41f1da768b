"""More than twelve: one code, a leader with no seat, and ordinary rooms for tables."""
