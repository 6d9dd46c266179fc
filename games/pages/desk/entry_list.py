"""Adding entrants: a list is read, shown with any questions about its names, and then stored."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.files.rosters import reader, roster
from games.pages.common.name_fields import NameField
from games.pages.common.shown import Fact
from games.pages.desk import list_reading, namesakes
from games.pages.desk.decisions import DecisionForm
from games.pages.desk.desk import Desk
from games.pages.desk.namesakes import NEW
from games.store.people import joins, likeness, members, notes
from games.store.people.members import Recognition
from games.store.people.models import Person
from games.store.tournaments import store
from scoring.tournament import entrants, singles
from scoring.tournament.entrant import Attendance
from scoring.tournament.events import Event
from scoring.tournament.state import Tournament

LEAVE_OUT = "out"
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

    def __init__(self, request: HttpRequest, size: int) -> None:
        if request.POST.get("do") in ("read", PreviewForm.action) or "choose" in request.POST:
            super().__init__(request.POST, request.FILES)
        else:
            super().__init__(initial={"text": request.POST.get("text", "")})
        self.size = size
        self.chosen = list_reading.unpacked(self.data.get("choose") or self.data.get("chosen", ""))
        self.aspects: list[list_reading.ReadingAspect] = []
        self.carried = ""
        self.question: roster.UnreadableListError | None = None

    def packed_choices(self) -> str:
        return list_reading.packed(self.chosen)

    def clean(self) -> dict[str, Any]:
        text, file = self.cleaned_data.get("text", ""), self._file()
        if self.errors:
            return self.cleaned_data
        if file and text.strip():
            raise ValidationError(_("Either type a list or upload one, not both."))
        if not file and not text.strip():
            raise ValidationError(_("Type a list, or choose a file."))
        try:
            return {"text": text, "roster": self._read(file or text)}
        except roster.UnreadableListError as error:
            self.question = error if error.asks and self.aspects else None
            raise ValidationError(str(error)) from error

    def _file(self) -> bytes:
        if upload := self.cleaned_data.get("file"):
            return bytes(upload.read(roster.LARGEST_FILE + 1))
        try:
            return urlsafe_b64decode(self.data.get("carried", ""))
        except ValueError as error:
            raise BadRequest from error

    def _read(self, content: bytes | str) -> roster.Roster:
        reading = reader.Reading(content, self.chosen)
        try:
            return reading.roster(self.size)
        finally:  # a list that is refused may only need to be read another way
            if len(content) <= _LARGEST_CARRIED:
                file = b"" if isinstance(content, str) else content
                self.aspects = list_reading.aspects(reading, file)
                self.carried = urlsafe_b64encode(file).decode()


@dataclass(frozen=True)
class PreviewName:
    """A name on the list. One that may be somebody else's has a field that says whose it is."""

    found: Recognition
    is_asked: bool = False
    who: forms.BoundField | None = None
    new_name: forms.BoundField | None = None


@dataclass(frozen=True)
class PreviewLine:
    entrant: roster.RosterEntrant
    players: list[PreviewName]


class PreviewForm(DecisionForm):
    action = "enter"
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
        found = members.recognise([entrant.names for entrant in listed])
        entered = desk.tournament.entrants.values()
        joined = joins.current()
        # A player whose drawn pair has withdrawn may go back into the hat.
        by_lot = desk.tournament.plan.pairs_by_lot
        gone = [one for one in entered if by_lot and one.attendance is Attendance.WITHDRAWN]
        self.entered = [
            set(joined.of(entrant.players)) for entrant in entered if entrant not in gone
        ]
        self.entered += [{joined[person]} for person in desk.tournament.singles]
        staying = (entrant for entrant in entered if entrant.attendance is not Attendance.WITHDRAWN)
        self.playing = {joined[person] for entrant in staying for person in entrant.people}
        self.playing.update(joined.of(desk.tournament.singles))
        named = {person for line in found for name in line for person in name.candidates}
        self.alike = self._near_matches(found, named)
        self.described = namesakes.describe(named.union(*self.alike.values()))
        self.lines: list[PreviewLine] = []
        self.repeats: list[roster.RosterEntrant] = []
        for index, (entrant, names) in enumerate(zip(listed, found, strict=True)):
            if self._is_entered(names):
                self.repeats.append(entrant)
                continue
            players = [self._player(f"{index}-{seat}", name) for seat, name in enumerate(names)]
            self.lines.append(PreviewLine(entrant, players))

    def players(self) -> list[PreviewName]:
        return [player for line in self.lines for player in line.players]

    def questions(self) -> list[tuple[PreviewLine, PreviewName]]:
        return [(line, one) for line in self.lines for one in line.players if one.is_asked]

    def recognised(self) -> list[PreviewName]:
        return [player for player in self.players() if player.who and not player.is_asked]

    def rests_on(self, desk: Desk) -> list[Fact]:
        """How each line reads. Entrants and members who are not on this list do not matter."""
        form = self if desk is self.desk else PreviewForm(HttpRequest(), desk, self.listed)
        entered = gettext("Already on the list: %(names)s")
        found = [
            Fact(("entered", one.line), entered % {"names": " / ".join(one.names)} + ".")
            for one in form.repeats
        ]
        for line in form.lines:
            people = [[person.pk for person in self._candidates(one.found)] for one in line.players]
            asked = [player.is_asked for player in line.players]
            words = gettext("Someone called %(names)s has been entered, removed or renamed.")
            words %= {"names": " / ".join(line.entrant.names)}
            found.append(Fact(("line", line.entrant.line, people, asked), words))
        return found

    def decide(self, tournament: Tournament) -> list[Event]:
        newcomers = [
            entrants.Newcomer(
                [self._person(player) for player in line.players],
                notes.keep(line.entrant.team) if line.entrant.team else None,
            )
            for line in self.lines
            if LEAVE_OUT not in map(self._answer, line.players)
        ]
        if self.desk.tournament.plan.pairs_by_lot:
            return singles.enter(tournament, [one for line in newcomers for one in line.players])
        present = self.cleaned_data["present"]
        return entrants.enter(tournament, newcomers, store.RNG, present=present)

    def _near_matches(
        self, found: list[list[Recognition]], named: set[Person]
    ) -> dict[str, list[Person]]:
        """Members whom an unknown name may mean. A pair's partner gives a repeat away anyhow."""
        taken = self.playing if any(len(line) > 1 for line in found) else set()
        others = [one for one in members.search() if one not in named and one.pk not in taken]
        unknown = (name.name for line in found for name in line if not name.candidates)
        return likeness.alike(unknown, others)

    def _candidates(self, found: Recognition) -> Sequence[Person]:
        return found.candidates or self.alike[found.name]

    def _is_entered(self, names: list[Recognition]) -> bool:
        """Whether the line names a listed entrant, and cannot mean a new one."""
        candidates = [{person.pk for person in name.candidates} for name in names]
        is_listed = any(all(people & players for people in candidates) for players in self.entered)
        return is_listed and any(people <= set().union(*self.entered) for people in candidates)

    def _player(self, key: str, found: Recognition) -> PreviewName:
        if found.status == "new" and not self._candidates(found):
            return PreviewName(found)
        free = [person for person in self._candidates(found) if person.pk not in self.playing]
        is_asked = found.status != "known" or not free
        choices = namesakes.choices(free, self.described)
        label = found.name
        if is_asked:
            choices[LEAVE_OUT] = gettext("Leave this line out")
            label = gettext("Which %(name)s is this?") % {"name": found.name}
        self.fields[f"who-{key}"] = forms.ChoiceField(
            label=label,
            choices=choices,
            required=is_asked,
            initial=None if is_asked else str(free[0].pk),
            widget=forms.RadioSelect if is_asked else forms.Select,
            help_text=_why_asked(found, any_free=bool(free)) if is_asked else "",
        )
        self.fields[f"name-{key}"] = NameField(
            label=_("Name of the new member"),
            initial=found.name,
            required=False,
            help_text=_("A word in brackets tells namesakes apart: Mario Rossi (Bar Sport)."),
        )
        return PreviewName(found, is_asked, self[f"who-{key}"], self[f"name-{key}"])

    def _answer(self, player: PreviewName) -> str:
        return str(self.cleaned_data[player.who.name] or player.who.initial) if player.who else NEW

    def _person(self, player: PreviewName) -> int:
        typed = self.cleaned_data[player.new_name.name] if player.new_name else ""
        return namesakes.person_for(self._answer(player), typed or player.found.name)


def _why_asked(found: Recognition, *, any_free: bool) -> str:
    if found.candidates and not any_free:
        return gettext("Someone with this name is already playing in this tournament.")
    if found.repeated:
        return gettext("This name is on the list more than once.")
    if not found.candidates and any_free:
        return gettext("A member has nearly the same name.")
    if not found.candidates:
        return gettext("Someone with nearly this name is already playing in this tournament.")
    return gettext("Several members have this name.")
