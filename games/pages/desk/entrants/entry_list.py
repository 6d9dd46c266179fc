"""Adding entrants: a list is read, shown with any questions about its names, and then stored."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from django import forms
from django.core import signing
from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.files.rosters import reader, roster, unused
from games.pages.common.stale_forms import Fact
from games.pages.desk.decisions import DecisionForm
from games.pages.desk.desk import Desk
from games.pages.desk.entrants import list_reading
from games.pages.desk.entrants.list_people import ListedPeople
from games.store.people import joins
from games.store.people.memberships import Membership
from games.store.tournaments import store
from scoring.tournament import entrants, singles
from scoring.tournament.entrant import Attendance
from scoring.tournament.events import Event
from scoring.tournament.state import Tournament

ENTER = "enter"
_SALT = "entry list"
_LARGEST_CARRIED = roster.MEGABYTE  # a larger file would not fit into the next request


class ListForm(forms.Form):
    """Nothing is stored yet, so the file and the choices about it ride in the pages that follow."""

    text = forms.CharField(
        label=_("Type or paste the list"),
        required=False,
        strip=False,  # or the line in a message would not be the line on the screen
        widget=forms.Textarea({"rows": 9, "autocapitalize": "words", "spellcheck": "false"}),
    )
    file = forms.FileField(label=_("Or upload it: XLSX, CSV or text"), required=False)

    has_places = False

    def __init__(self, request: HttpRequest, size: int, *, keeps_teams: bool = True) -> None:
        if request.POST.get("do") in ("read", ENTER) or "choose" in request.POST:
            super().__init__(request.POST, request.FILES)
        else:
            super().__init__(initial={"text": request.POST.get("text", "")})
        self.size, self.keeps_teams = size, keeps_teams
        self.chosen = list_reading.unpacked(self.data.get("choose") or self.data.get("chosen", ""))
        self.aspects: list[list_reading.ReadingAspect] = []
        self.carried = ""
        self.question: roster.UnreadableListError | None = None
        self.skipped: list[roster.SheetRow] = []
        self.unused: dict[int, list[str]] = {}

    def packed_choices(self) -> str:
        return list_reading.packed(self.chosen)

    def listed(self) -> list[roster.RosterEntrant] | None:
        """As just read; or, when a preview is accepted, as that preview showed them."""
        is_read = self.is_valid()
        if self.data.get("do") != ENTER:
            return self.cleaned_data["entrants"] if is_read else None
        try:
            shown = map(roster.RosterEntrant._make, signing.loads(self.data["list"], salt=_SALT))
        except (KeyError, signing.BadSignature) as error:
            raise BadRequest from error
        return [
            one._replace(memberships=tuple(map(Membership._make, one.memberships))) for one in shown
        ]

    def preview(self, people: ListedPeople) -> dict[str, Any]:
        """What `desk/parts/list_preview.html` draws."""
        accounted = {at for one in people.listed for at in (one.line, one.partners_line)}
        accounted.update(row.line for row in self.skipped)

        def unused_in(entrant: roster.RosterEntrant) -> list[str]:
            lines = filter(None, (entrant.line, entrant.partners_line))
            return [run for line in lines for run in self.unused.get(line, ())]

        return {
            "source": self,
            "people": people,
            "list": signing.dumps(people.listed, salt=_SALT, compress=True),
            "lines": [(line, unused_in(line.entrant)) for line in people.lines],
            "repeats": [(entrant, unused_in(entrant)) for entrant in people.repeats],
            "headings": [runs[0] for line, runs in self.unused.items() if line not in accounted],
        }

    def clean(self) -> dict[str, Any]:
        text, file = self.cleaned_data.get("text", ""), self._file()
        if self.errors:
            return self.cleaned_data
        if file and text.strip():
            raise ValidationError(_("Either type a list or upload one, not both."))
        if not file and not text.strip():
            raise ValidationError(_("Type a list, or choose a file."))
        try:
            return {"text": text, "entrants": self._read(file or text)}
        except roster.UnreadableListError as error:
            self.question = error if error.asks and self.aspects else None
            raise ValidationError(str(error)) from error

    def as_kept(self, found: list[roster.RosterEntrant]) -> list[roster.RosterEntrant]:
        """May raise UnreadableListError."""
        return found if self.keeps_teams else [entrant._replace(team="") for entrant in found]

    def _file(self) -> bytes:
        if upload := self.cleaned_data.get("file"):
            return bytes(upload.read(roster.LARGEST_FILE + 1))
        try:
            return urlsafe_b64decode(self.data.get("carried", ""))
        except ValueError as error:
            raise BadRequest from error

    def _read(self, content: bytes | str) -> list[roster.RosterEntrant]:
        reading = reader.Reading(content, self.chosen, has_places=self.has_places)
        try:
            found, self.skipped = reading.roster(self.size)
            found = self.as_kept(found)
            self.unused = unused.by_line(reading.rows, found)
            return found
        finally:  # a list that is refused may only need to be read another way
            if len(content) <= _LARGEST_CARRIED:
                file = b"" if isinstance(content, str) else content
                self.aspects = list_reading.aspects(reading, file)
                self.carried = urlsafe_b64encode(file).decode()


class PreviewForm(DecisionForm):
    action = ENTER
    present = forms.BooleanField(
        label=_("They are here: check them in"),
        required=False,
        initial=True,
        help_text=_("Only those who are checked in are drawn."),
    )

    def __init__(
        self, request: HttpRequest, desk: Desk, listed: list[roster.RosterEntrant]
    ) -> None:
        super().__init__(request, desk)
        self.listed = listed
        if desk.tournament.plan.pairs_by_lot:
            del self.fields["present"]
        self.people = ListedPeople(self, listed, *_already_there(desk.tournament))

    def rests_on(self, desk: Desk) -> list[Fact]:
        form = self if desk is self.desk else PreviewForm(HttpRequest(), desk, self.listed)
        return form.people.facts()

    def decide(self, tournament: Tournament) -> list[Event]:
        newcomers = [newcomer for newcomer, _listed in self.people.keep()]
        if self.desk.tournament.plan.pairs_by_lot:
            return singles.enter(tournament, [one for line in newcomers for one in line.players])
        present = self.cleaned_data["present"]
        entered = entrants.enter(tournament, newcomers, store.RNG, present=present)
        back = self.returning() if present else []
        return entered + [event for one in back for event in entrants.check_in(tournament, one)]

    def overbooked(self) -> str:
        return self.desk.overbooked(len(self.people.lines))

    def returning(self) -> list[int]:
        """On a league's later evening, a list of who is here checks in those entered before."""
        tournament, joined = self.desk.tournament, joins.current()
        if not (
            tournament.plan.rounds_an_evening and tournament.rounds and "present" in self.fields
        ):
            return []
        staying = (
            one
            for one in tournament.entrants.values()
            if one.attendance is not Attendance.WITHDRAWN
        )
        named = self.people.repeated({one.id: set(joined.of(one.players)) for one in staying})
        return sorted(named - self.desk.here)


def _already_there(tournament: Tournament) -> tuple[list[set[int]], set[int]]:
    """The members of each listed entrant, and everyone who is playing."""
    listed, joined = tournament.entrants.values(), joins.current()
    staying = [one for one in listed if one.attendance is not Attendance.WITHDRAWN]
    # A player whose drawn pair has withdrawn may go back into the hat.
    sides = [one.players for one in (staying if tournament.plan.pairs_by_lot else listed)]
    sides += [(person,) for person in tournament.singles]
    playing = [*tournament.singles, *(person for one in staying for person in one.people)]
    return [set(joined.of(side)) for side in sides], set(joined.of(playing))
