"""How big a list may be."""

MAX_KB = 1024
MAX_WORDS = 5000
MAX_ROWS = 15_000  # with repeats and bad rows, which the limit on words does not count
MAX_CELLS = 150_000
MAX_COLUMNS = 40  # that can have a role
MAX_SHEETS = 50
LONGEST_CELL = 2000  # normalising a pile of accents is slow, so a cell is cut to this first
