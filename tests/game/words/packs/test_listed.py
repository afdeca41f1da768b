import pytest

from app.game.words.packs import PackError, built_in, load_packs
from app.game.words.packs.listed import read_pack
from app.game.words.word import Word


def save(folder, name, content):
    folder.mkdir(exist_ok=True)
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.fixture
def extra(tmp_path, monkeypatch):
    """An operator's empty folder, beside two small built-in packs."""
    save(tmp_path / "built-in", "food.csv", "#icon,🍕\n#default,yes\nid,family\npizza,a")
    save(tmp_path / "built-in", "clubs.csv", "#icon,🏟\n#default,no\nid,family\nbocajuniors,a")
    monkeypatch.setattr(built_in, "CONCEPTS", tmp_path / "built-in")
    (tmp_path / "extra").mkdir()
    return tmp_path / "extra"


def test_a_row_gives_a_word_its_forms_aliases_hints_family_and_emoji(tmp_path):
    content = (
        "#title_es,Cine\n#title_en,Cinema\n#icon,🎬\n#default,yes\n"
        "es,es-ES,es-MX,es-AR,en,aliases,hint_es,hint_en,family,emoji\n"
        "Palomitas,,Palomitas,Pochoclo,Popcorn,cotufas | pop|,Ruido,Noise,snacks,🍿\n"
    )
    pack = read_pack(save(tmp_path, "cine.csv", content))
    assert (pack.id, pack.icon, pack.default) == ("cine", "🎬", True)
    assert [pack.title(language) for language in ("es", "en", "fr")] == ["Cine", "Cinema", "Cine"]
    shared = {"aliases": ("cotufas", "pop"), "family": "snacks", "emoji": "🍿"}
    es = Word("palomitas", "Palomitas", "cine", "es", {"es-AR": "Pochoclo"}, hint="Ruido", **shared)
    en = Word("palomitas", "Popcorn", "cine", "en", hint="Noise", **shared)
    assert pack.words("es") == pack.words("fr") == {"palomitas": es.but(translations=(en,))}
    assert pack.words("en") == {"palomitas": en.but(translations=(es,))}


@pytest.mark.parametrize("language", ["en", "pt-BR", "fr", "de", "it", "ca"])
def test_a_pack_in_any_one_language_is_played_so_in_every_room(tmp_path, language):
    content = f"#title_{language},Un\n#default,VRAI\n{language},hint_{language},hard\nSol,Bas,yes"
    pack = read_pack(save(tmp_path, "un.csv", content))
    assert (pack.title("es"), pack.default) == ("Un", True)
    (word,) = pack.words("es").values()
    assert (word.text, word.language, word.hint, word.is_hard) == ("Sol", language, "Bas", True)
    assert word.key != "sol"
    assert word.said_in("es", {"un": pack}) is None


def test_a_hint_for_a_language_with_no_column_still_reaches_its_readers(tmp_path):
    pack = read_pack(save(tmp_path, "mar.csv", "es,hint_es,hint_en\nFaro,Luz,Light"))
    assert [(word.text, word.hint) for word in pack.words("en").values()] == [("Faro", "Light")]


def test_one_column_is_enough_for_an_opt_in_pack_named_after_its_file(tmp_path):
    pack = read_pack(save(tmp_path, "oficina.csv", "# Ours; all; ours\nes\nGrapadora"))
    assert (pack.title("en"), pack.default) == ("oficina", False)
    assert pack.words("en") == {"grapadora": Word("grapadora", "Grapadora", "oficina", "es")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "content",
    [
        '#title_es,"Mar, río",\r\n#default,TRUE,\r\n,,\r\nES,Hint_ES,\r\nBahía,"a, b, c, d",\r\n',
        "#title_es;Mar, río\r#default;VERDADERO\res;hint_es\rBahía;a, b, c, d",
        "sep=;\n#title_es,Mar, río;\n#default,sí;\nes;hint_es\nBahía;a, b, c, d",
        "#title_es\tMar, río\n#default\tyes\nhint_en\tes\na, b, c, d\tBahía",
        '# title_es: Mar, río\n# default: yes\nes, hint_es\nBahía, "a, b, c, d"',
    ],
)
def test_a_pack_reads_the_same_however_it_was_saved(tmp_path, content, encoding):
    pack = read_pack(save(tmp_path, "mar.csv", content.encode(encoding)))
    assert (pack.title("es"), pack.default) == ("Mar, río", True)
    assert [(w.text, w.hint) for w in pack.words("es").values()] == [("Bahía", "a, b, c, d")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "it has no words"),
        ("es,en\n", "it has no words"),
        ("Faro\nLuna", "line 1: expected a header with one of the languages es, en"),
        ("es,pista\nFaro,Luz", "line 1: 'pista' is not one of the columns"),
        ("es,en,EN\nFaro,a,b", "line 1: the header has 'en' twice"),
        ("es,hint_es\nFaro,Luz, mar", "line 2: a cell has no column"),
        ("es,hint_es,\nFaro,Luz, mar", "line 2: a cell has no column"),
        ("es,en\n\n,Moon", "line 3: the 'es' cell is empty"),
        ("es\nCamión\nCAMION", "line 3: 'CAMION' is already in this pack"),
        ('es\n"Faro\nLuna\nSol', "line 2: check its quotation marks"),
        ("#default,maybe\nes\nFaro", "line 1: '#default' takes yes or no"),
        ("es\nCamión".encode("mac_roman"), "line 2: it is not readable text"),
        (b"PK\x03\x04xl/workbook.xml", "save it as 'CSV UTF-8'"),
    ],
)
def test_a_faulty_pack_names_its_file_line_and_fault(tmp_path, content, message):
    with pytest.raises(PackError, match=rf"mar\.csv.*{message}"):
        read_pack(save(tmp_path, "mar.csv", content))


@pytest.mark.parametrize("name", ["custom.csv", "Custom.csv", "a,b.csv"])
def test_a_pack_needs_a_name_that_can_be_a_category(tmp_path, name):
    with pytest.raises(PackError, match="name it with letters"):
        read_pack(save(tmp_path, name, "es\nFaro"))


def test_an_operators_packs_join_the_others_with_general_ones_first(extra):
    save(extra, "zoo.CSV", "#default,yes\nes\nLeón")
    save(extra, "art.csv", "es\nÓleo")
    assert list(load_packs(extra)) == ["food", "zoo", "art", "clubs"]


@pytest.mark.parametrize("name", ["clubs.csv", "Clubs.csv"])
def test_an_operators_pack_replaces_the_one_of_the_same_name(extra, name):
    save(extra, name, "es\nRiver")
    assert [list(pack.words("es")) for pack in load_packs(extra).values()] == [["pizza"], ["river"]]


def test_other_files_in_the_folder_are_ignored(extra):
    for name in ("notes.txt", "._food.csv", "~$food.csv"):
        save(extra, name, b"\0\5")
    assert list(load_packs(extra)) == ["food", "clubs"]


def test_a_missing_folder_is_an_error(extra):
    with pytest.raises(PackError, match="typo is not a folder"):
        load_packs(extra / "typo")


def test_a_pack_that_cannot_be_opened_is_an_error(extra):
    (extra / "mar.csv").mkdir()
    with pytest.raises(PackError, match=r"mar\.csv: "):
        load_packs(extra)


def test_some_pack_must_be_on_by_default(extra):
    save(extra, "food.csv", "#default,no\nes\nPizza")
    with pytest.raises(PackError, match="no pack has the line '#default,yes'"):
        load_packs(extra)
