"""The largest type in which a board's tables fit a 16:9 screen, as classes of css/board.css."""

from math import ceil

_SIZES = (30, 24, 20, 17, 15, 13, 11, 10)  # in thousandths of the screen's width
_WIDTH, _HEIGHT = 985, 485  # that the tables may take
# In ems: a card's width by its columns of names, its heading's height, and a name's.
_CARD = {1: 13.5, 2: 19}
_HEADING, _NAME = 3.6, 1.3


def layout(tables: int, most_people: int) -> str:
    for size in _SIZES:
        for name_columns, width in _CARD.items():
            columns = max(1, min(tables, int(_WIDTH / size / width)))
            height = _HEADING + _NAME * ceil(most_people / name_columns)
            if ceil(tables / columns) * height * size <= _HEIGHT:
                return f"size{size} across{columns} names{name_columns}"
    return "size10 across6 names2"
