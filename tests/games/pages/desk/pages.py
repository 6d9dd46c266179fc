"""The organiser at the desk's pages, sending forms as a browser would."""

from html import unescape
from html.parser import HTMLParser

from django.urls import reverse
from django.utils.html import strip_tags

from games.reports.tournaments.names import entrant_names
from games.store.tournaments import store
from games.store.tournaments.models import TournamentRow
from tests.games.pages.club import phones


def text(response):
    return " ".join(unescape(strip_tags(response.text.replace("><", "> <"))).split())


class FormValues(HTMLParser):
    """What a browser would send for the last form with a field of this name, left as it is."""

    def __init__(self, response, having):
        super().__init__()
        self.forms, self.select = [{}], None
        self.feed(response.text)
        self.values = [form for form in self.forms if having in form][-1]

    def handle_starttag(self, tag, attrs):
        attrs, form = dict(attrs), self.forms[-1]
        if tag == "form":
            self.forms.append({})
        elif tag == "select":
            self.select = attrs["name"]
        elif tag == "option" and ("selected" in attrs or self.select not in form):
            form[self.select] = attrs["value"]
        elif tag == "input" and "disabled" not in attrs:
            if attrs.get("type") not in ("radio", "checkbox"):
                form[attrs["name"]] = attrs.get("value", "")
            elif "checked" in attrs:
                form[attrs["name"]] = attrs.get("value", "on")


def pairs(count, first=1):
    return "\n".join(f"Anna Rossi{n} - Bruno Neri{n}" for n in letters(count, first))


def letters(count, first=1):
    """Made-up endings for names: a list's reader would take digits for something else."""
    return [chr(97 + n // 26) + chr(97 + n % 26) for n in range(first, first + count)]


class Organiser:
    def __init__(self, tournament_id=None):
        self.phone = phones.organiser()
        self.id = tournament_id

    @property
    def now(self):
        return store.load(self.id)

    def name(self, entrant):
        return str(entrant_names(self.now)[entrant])

    def url(self, page, *args):
        return reverse(f"desk:{page}", args=[self.id, *args] if self.id else [])

    def get(self, page, *args, **query):
        return self.phone.get(self.url(page, *args), query, follow=True)

    def read(self, page, *args):
        return text(self.get(page, *args))

    def post(self, page, *args, **fields):
        return self.phone.post(self.url(page, *args), fields, follow=True)

    def set_up(self, **choices):
        """Fills in the set-up form, or the settings once there is a tournament."""
        page = "settings" if self.id else "new"
        response = self.post(page, **FormValues(self.get(page), "hours").values | choices)
        if self.id is None and response.status_code == 200:
            self.id = TournamentRow.objects.latest("created").id
        return response

    def preview(self, typed):
        return self.post("add", do="read", text=typed)

    def accept(self, preview, **answers):
        return self.post("add", do="enter", **FormValues(preview, "list").values | answers)

    def enter(self, typed):
        return self.accept(self.preview(typed))

    def draw(self, **options):
        """Draws and publishes the next round, and gives its matches by table.

        A bracket needs one draw: after it, this gives the matches that are to be played."""
        if self.now.layout.columns and self.now.unfinished:
            return self.now.unfinished
        number = self.now.next_round
        self.post("desk", do="draw", round=number, **options)
        self.on_the_draft(do="publish")
        return self.now.matches_in(self.now.rounds[number - 1])

    def draft_page(self):
        """The hidden fields of the draft as it is shown now."""
        values = FormValues(self.get("draw"), "shown").values
        return {name: values[name] for name in ("round", "shown")}

    def on_the_draft(self, **fields):
        return self.post("draw", **self.draft_page(), **fields)

    def score(self, match, *points, leg=1, **fields):
        sides = {f"side{side}": score for side, score in enumerate(points)}
        return self.post("match", match.id, do=f"leg{leg}", **sides, **fields)
