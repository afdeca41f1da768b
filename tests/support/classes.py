"""A group of phones and its leader, who use only the public interface."""

from tests.support.phones import Party, Phone, fields_of


def saved_list(site, count, name="Word"):
    """Returns the id of a set-up with this many words, each of which has a meaning."""
    teacher = Phone(site, "Teacher").create()
    rows = (f"{name} {number}\tMeaning {number}" for number in range(count))
    teacher.tap("words", text="\n".join(["word\tmeaning", *rows]))
    return teacher.tap("save-setup").one("a[data-setup]")["href"].rpartition("/")[2]


class Pupil(Phone):
    """`code` is its table's, once `visit` has led there."""

    def __init__(self, site, name, group, **headers):
        super().__init__(site, name, **headers)
        self.path = f"/g/{group}"

    def visit(self, query=""):
        return self._note(self.get(self.path + query))

    def ask(self, action, **fields):
        return self._note(self.post(f"{self.path}/{action}", fields))

    def enter(self):
        return self.ask("join", name=self.name)

    def _note(self, page):
        self.code = page.response.url.path.rpartition("/")[2] if page.phase else None
        return page


class Seated(Party):
    """Those at one table, its host first."""

    def __init__(self, phones):
        self.phones = sorted(phones, key=lambda phone: not phone.look().offers("give-host"))
        self.host, *self.others = self.phones
        self.code, self.ids = self.host.code, self.host.look().ids

    def deal(self):
        others, self.others = self.others, []  # they come ready
        super().deal()
        self.others = others
        return self

    def play_a_round(self):
        """The impostor is caught and gives up. Returns the scores."""
        self.to_vote().accuse(self.impostor)
        return self.impostor.tap("give-up").scores


class Class:
    def __init__(self, site, count=0, *, setup="", show_names=True, founder=None, **fields):
        self.site, founder = site, founder or Phone(site)
        founder.get("/")
        self.code = founder.post("/groups", {"setup": setup, **fields}).response.url.path[3:]
        self.leader = Pupil(site, "", self.code)
        self.leader.http = founder.http
        self.pupils = []
        for number in range(count):
            assert self.arrive(f"Pupil {number}").status == 200
        if show_names:
            self.leader.ask("show-names")

    def stranger(self, name="Zoe"):
        return Pupil(self.site, name, self.code)

    def arrive(self, name):
        self.pupils.append(self.stranger(name))
        return self.pupils[-1].enter()

    def board(self):
        return self.leader.visit()

    def tap(self, action, within="", **fields):
        """The board's own form."""
        form = self.board().one(f'{within} form[action$="/{action}"]')
        assert form, f"the board does not offer {action}"
        return self.leader.ask(action, **{**fields_of(form), **fields})

    def move_on(self, table):
        return self.tap("advance", f'[data-table="{table.code}"]')

    def split(self, size=4):
        assert self.tap("split", size=size).status == 200
        return self.tables()

    def tables(self):
        by_code = {}
        for pupil in self.pupils:
            pupil.visit()
            by_code.setdefault(pupil.code, []).append(pupil)
        return [Seated(phones) for code, phones in by_code.items() if code]

    def members(self, attribute):
        return {m["data-name"]: m[attribute] for m in self.board().html.select("[data-member]")}

    @property
    def ids(self):
        return self.members("data-member")

    @property
    def scores(self):
        return {name: int(score) for name, score in self.members("data-score").items()}
