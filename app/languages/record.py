"""What a `language.toml` holds. A list of short items is one text, with spaces between them."""

from msgspec import Struct


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Region(_Table, frozen=True):
    name: str
    countries: str  # "*" takes those that no other region names


class Plurals(_Table, frozen=True):
    add: dict[str, str] = {}  # a suffix, and the endings that take it
    swap: tuple[tuple[str, str], ...] = ()  # a singular ending and its plural


class Spelling(_Table, frozen=True):
    """All is in lower case and without accents, but for ñ and what is `spelled_out`."""

    articles: str = ""  # one of two words is written with a hyphen: de-la
    separable: str = ""  # the prefixes that a textbook marks off with a slash, as in mit/bringen
    plurals: Plurals = Plurals()
    loose_plurals: Plurals = Plurals()  # forgiven, but no other word is taken to be named by one
    sounds: tuple[tuple[str, str], ...] = ()  # replaced in turn, until what sounds the same is so
    spelled_out: dict[str, str] = {}  # as ä may be written ae
    signs: dict[str, str] = {}
    numerals: dict[int, str] = {}
    numeral_link: str = ""  # as in "one hundred and one"


class Language(_Table, frozen=True):
    name: str
    code: str = ""  # its folder's name
    locale: str = ""  # Babel's, for plurals, lists and dates; normally the code
    regions: dict[str, Region] = {}
    unsure_countries: str = ""  # a phone that names one of these is asked for its region
    rude_in_codes: str = ""
    list_joiners: dict[str, str] = {}  # in place of Babel's, before a name that starts so
    list_headings: tuple[str, str, str, str] = ("word", "hint", "meaning", "similar")
    sheet_truths: tuple[str, str] = ("FALSE", "TRUE")
    months: str = ""  # to tell a date in a list, without loading Babel's for every language
    packs: dict[str, str] = {}  # their titles
    spelling: Spelling = Spelling()

    @property
    def dialects(self) -> dict[str, str]:
        """What a room's words can be in, with the name of each."""
        named = {tag: f"{self.name} ({region.name})" for tag, region in self.regions.items()}
        return named or {self.code: self.name}

    def dialect_in(self, country: str) -> str:
        """The nearest to that country's, or the first if none is named."""
        homes = {c: tag for tag, region in self.regions.items() for c in region.countries.split()}
        return (country and homes.get(country, homes.get("*"))) or next(iter(self.dialects))
