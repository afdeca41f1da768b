"""A phone whose owner keeps saved set-ups, and edits the last one that it made or followed."""

from urllib.parse import urlsplit

from tests.support.phones import Phone


class Owner(Phone):
    def new(self, title, text):
        self._open(self.tap("setups", on=self.get("/setups"), title=title))
        assert self.edit("words", text=text).status == 200
        return self

    def follow(self, secret_link):
        self._open(self.get(secret_link))
        return self

    def _open(self, editor):
        self.link = urlsplit(editor.one("a[data-setup]")["href"]).path
        self.setup_id = self.link.rpartition("/")[2]
        self.secret_link = editor.one("a[data-owner-link]")["href"]

    def editor(self):
        return self.get(f"{self.link}/edit")

    def edit(self, action, **fields):
        return self.tap(action, on=self.editor(), **fields)

    def titles(self):
        return [title.get_text() for title in self.get("/setups").html.select("[data-saved] h2")]
