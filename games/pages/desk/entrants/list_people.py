"""Who the names on a list are: a member, a new member, or a question for the desk."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext as _

from games.files.rosters.roster import RosterEntrant
from games.pages.common.name_fields import NameField
from games.pages.common.stale_forms import Fact
from games.pages.desk.entrants import namesakes
from games.pages.desk.entrants.namesakes import NEW
from games.store.people import members, memberships, notes, similar_names
from games.store.people.members import Recognition
from games.store.people.memberships import Membership
from games.store.people.models import Person
from scoring.tournament.entrants import Newcomer

LEAVE_OUT = "out"


@dataclass(frozen=True)
class PreviewName:
    """A name on the list. One that may be somebody else's has a field that says whose it is."""

    found: Recognition
    membership: Membership
    candidates: Sequence[Person] = ()
    is_asked: bool = False
    who: forms.BoundField | None = None
    new_name: forms.BoundField | None = None

    @property
    def respelt(self) -> str:
        """The recognised member's name, where its words are not the typed ones."""
        name = self.candidates[0].name if self.who and not self.is_asked else self.found.name
        spellings = [sorted(one.casefold().split()) for one in (name, self.found.name)]
        return "" if spellings[0] == spellings[1] else name


@dataclass(frozen=True)
class PreviewLine:
    entrant: RosterEntrant
    players: list[PreviewName]


class ListedPeople:
    """Adds its questions to a form. `entered` and `playing` say who is in the tournament."""

    def __init__(
        self,
        form: forms.Form,
        listed: list[RosterEntrant],
        entered: Sequence[set[int]] = (),
        playing: Collection[int] = (),
    ) -> None:
        self.form, self.listed, self.entered, self.playing = form, listed, entered, playing
        everyone = members.search()
        found = members.recognise([entrant.names for entrant in listed])
        named = {person for line in found for name in line for person in name.candidates}
        self.alike = self._near_matches(found, [one for one in everyone if one not in named])
        self.cards = memberships.card_numbers()
        self.holders: defaultdict[str, list[Person]] = defaultdict(list)
        typed = {memberships.plain(one.card_number) for line in listed for one in line.memberships}
        for person in everyone:
            if self.cards.get(person.pk) in typed:
                self.holders[self.cards[person.pk]].append(person)
        self.described = namesakes.describe(
            named.union(*self.alike.values(), *self.holders.values())
        )
        self.lines: list[PreviewLine] = []
        self.repeats: list[RosterEntrant] = []
        self._repeated: list[list[Recognition]] = []
        for index, (entrant, names) in enumerate(zip(listed, found, strict=True)):
            if self._is_entered(entrant, names):
                self.repeats.append(entrant)
                self._repeated.append(names)
                continue
            players = [
                self._player(f"{index}-{seat}", name, entrant.players[seat][1])
                for seat, name in enumerate(names)
            ]
            self.lines.append(PreviewLine(entrant, players))

    def players(self) -> list[PreviewName]:
        return [player for line in self.lines for player in line.players]

    def questions(self) -> list[tuple[PreviewLine, PreviewName]]:
        return [(line, one) for line in self.lines for one in line.players if one.is_asked]

    def recognised(self) -> list[PreviewName]:
        return [player for player in self.players() if player.who and not player.is_asked]

    def repeated(self, sides: dict[int, set[int]]) -> set[int]:
        """Which of these entrants the repeated lines name, beyond doubt."""
        found: set[int] = set()
        for names in self._repeated:
            people = [{person.pk for person in name.candidates} for name in names]
            meant = [key for key, side in sides.items() if all(side & one for one in people)]
            found.update(meant if len(meant) == 1 else ())
        return found

    def facts(self) -> list[Fact]:
        """How each line reads. Entrants and members who are not on this list do not matter."""
        entered = _("Already on the list: %(names)s")
        found = [
            Fact(("entered", one.line), entered % {"names": " / ".join(one.names)} + ".")
            for one in self.repeats
        ]
        for line in self.lines:
            people = [[person.pk for person in one.candidates] for one in line.players]
            asked = [player.is_asked for player in line.players]
            words = _("Someone called %(names)s has been entered, removed or renamed.")
            words %= {"names": " / ".join(line.entrant.names)}
            found.append(Fact(("line", line.entrant.line, people, asked), words))
        return found

    def keep(self, *, is_old: bool = False) -> list[tuple[Newcomer, RosterEntrant]]:
        """Stores new members and teams' names. An old list replaces nobody's club or card."""
        lines = [line for line in self.lines if LEAVE_OUT not in map(self._answer, line.players)]
        brought: dict[int, Membership] = {}
        kept = []
        for line in lines:
            people = list(map(self._person, line.players))
            brought |= zip(people, (player.membership for player in line.players), strict=True)
            team = notes.keep(line.entrant.team) if line.entrant.team else None
            kept.append((Newcomer(people, team), line.entrant))
        memberships.bring(brought, replaces=not is_old)
        return kept

    def _near_matches(
        self, found: list[list[Recognition]], others: list[Person]
    ) -> dict[str, list[Person]]:
        """Members whom an unknown name may mean. A pair's partner gives a repeat away anyhow."""
        taken = self.playing if any(len(line) > 1 for line in found) else ()
        unknown = (name.name for line in found for name in line if not name.candidates)
        return similar_names.alike(unknown, [one for one in others if one.pk not in taken])

    def _is_entered(self, entrant: RosterEntrant, names: list[Recognition]) -> bool:
        """Whether the line names a listed entrant, and cannot mean a new one."""
        candidates = [
            {person.pk for person in name.candidates if not self._has_another_card(person, own)}
            for name, (_typed, own) in zip(names, entrant.players, strict=True)
        ]
        is_listed = any(all(people & players for people in candidates) for players in self.entered)
        return is_listed and any(people <= set().union(*self.entered) for people in candidates)

    def _has_another_card(self, person: Person, typed: Membership) -> bool:
        number = memberships.plain(typed.card_number)
        return bool(number) and self.cards.get(person.pk, number) != number

    def _player(self, key: str, found: Recognition, membership: Membership) -> PreviewName:
        holders = self.holders[memberships.plain(membership.card_number)]
        if len(both := [one for one in found.candidates if one in holders]) == 1:
            found = Recognition(found.name, tuple(both), repeated=False)
        candidates = found.candidates or list(dict.fromkeys(holders + self.alike[found.name]))
        if found.status == "new" and not candidates:
            return PreviewName(found, membership)
        free = [person for person in candidates if person.pk not in self.playing]
        why = namesakes.why_asked(found, any_free=bool(free))
        if holders and not found.candidates:
            why = _("A member with another name has this card number.")
        elif not why and self._has_another_card(free[0], membership):
            why = _("The member with this name has another card number.")
        choices = namesakes.choices(free, self.described)
        if why:
            choices[LEAVE_OUT] = _("Leave this line out")
        self.form.fields[f"who-{key}"] = forms.ChoiceField(
            label=_("Which %(name)s is this?") % {"name": found.name} if why else found.name,
            choices=choices,
            required=bool(why),
            initial=None if why else str(free[0].pk),
            widget=forms.RadioSelect if why else forms.Select,
            help_text=why,
        )
        self.form.fields[f"name-{key}"] = NameField(
            label=_("Name of the new member"),
            initial=found.name,
            required=False,
            help_text=_("A word in brackets tells namesakes apart: Mario Rossi (Bar Sport)."),
        )
        who, new_name = self.form[f"who-{key}"], self.form[f"name-{key}"]
        return PreviewName(found, membership, candidates, bool(why), who, new_name)

    def _answer(self, player: PreviewName) -> str:
        if not player.who:
            return NEW
        return str(self.form.cleaned_data[player.who.name] or player.who.initial)

    def _person(self, player: PreviewName) -> int:
        typed = self.form.cleaned_data[player.new_name.name] if player.new_name else ""
        return namesakes.person_for(self._answer(player), typed or player.found.name)
