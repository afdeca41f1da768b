"""A cell's number or date as its sheet shows it. A workbook keeps the value and a format."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from babel.dates import format_date

from app.game.words.word import Dialect
from app.languages import language_of

_LITERAL = r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
_NUMBER_PART = re.compile(rf"{_LITERAL}|(?P<digits>[#0?][#0?,]*(?:\.[#0?]*)?)")
_DATE_PART = re.compile(rf"(?i){_LITERAL}|(?P<field>am/pm|y+|m+|d+|h+|s+)")
_SYSTEM_DATES = {"mm-dd-yy": "", "m/d/yy h:mm": " h:mm"}  # these follow the computer's language
_LONGEST_FORMAT = 100
_LARGEST = 1e15  # a sheet keeps 15 digits


def shown(value: object, number_format: str, language: Dialect) -> str:
    sections = number_format[:_LONGEST_FORMAT].split(";")
    if isinstance(value, bool):
        return language_of(language).sheet_truths[value]
    if isinstance(value, int | float):
        return _number(value, sections[0]) if abs(value) < _LARGEST else str(value)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * ("s" in sections[0])
    if isinstance(value, time):
        return _moment(datetime.combine(date.min, value), sections[0], language)
    if isinstance(value, datetime):
        return _moment(value, sections[0], language)
    return str(value)


def _literal(part: re.Match[str]) -> str:
    return part[1] or part[2] or part[3] or ""


def _number(value: float, pattern: str) -> str:
    plain = f"{value:.15g}"
    if fraction := re.search(r"(\?+)/[?\d]", pattern):
        near = Fraction(abs(value)).limit_denominator(10 ** len(fraction[1]) - 1)
        parts = divmod(near, 1) if " " in pattern else (near,)
        return "-" * (value < 0) + (" ".join(str(part) for part in parts if part) or "0")
    fields = [digits for part in _NUMBER_PART.finditer(pattern) if (digits := part["digits"])]
    if len(fields) != 1:  # General, text, scientific, or a mask such as a phone number's
        return plain
    whole, _, decimals = fields[0].partition(".")
    size = abs(Decimal(plain)) * (100 if "%" in re.sub(_LITERAL, "", pattern) else 1)
    size = size.quantize(Decimal(10) ** -min(len(decimals), 10), ROUND_HALF_UP)
    units, _, tail = f"{size:{',' * (',' in whole)}f}".partition(".")
    tail = tail.rstrip("0").ljust(decimals.count("0"), "0")
    digits = units.zfill(whole.count("0")) + (f".{tail}" if tail else "")
    text = _NUMBER_PART.sub(lambda part: digits if part["digits"] else _literal(part), pattern)
    return "-" * (value < 0) + text


def _moment(moment: datetime, pattern: str, language: Dialect) -> str:
    if pattern in _SYSTEM_DATES:
        pattern = language_of(language).sheet_date + _SYSTEM_DATES[pattern]
    lowered = pattern.lower()
    hour = (moment.hour % 12 or 12) if "am/pm" in lowered else moment.hour

    def filled(part: re.Match[str]) -> str:
        if not (field := (part["field"] or "").lower()):
            return _literal(part)
        if field == "am/pm":
            return "PM" if moment.hour >= 12 else "AM"
        if field[0] == "y":
            return str(moment.year)[0 if len(field) > 2 else 2 :]
        if len(field) > 2:
            name = ("M" if field[0] == "m" else "E") * min(len(field), 4)
            return format_date(moment, name, locale=language_of(language).locale)
        in_a_time = lowered[: part.start()].endswith("h:") or lowered.startswith(":s", part.end())
        month = moment.minute if in_a_time else moment.month
        value = {"d": moment.day, "m": month, "h": hour, "s": moment.second}[field[0]]
        return str(value).zfill(len(field))

    return _DATE_PART.sub(filled, pattern)
