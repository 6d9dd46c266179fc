"""What can be decided about one entrant."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.pages.common import stale_fields
from games.pages.common.name_fields import NameField
from games.pages.common.stale_forms import Fact
from games.pages.desk import preconditions, side_effects
from games.pages.desk.decisions import DecisionForm
from games.pages.desk.desk import Desk
from games.pages.desk.entrants import namesakes
from games.pages.desk.setup.plan_forms import number
from games.store.people import members, notes, similar_names
from scoring.tournament import entrants, league
from scoring.tournament.entrant import Attendance, Entrant
from scoring.tournament.entrants import Leaving
from scoring.tournament.events import Event
from scoring.tournament.evolve import replay
from scoring.tournament.match import Match
from scoring.tournament.objection import Objection
from scoring.tournament.plan import MOST_ENTRANTS, MOST_TABLES
from scoring.tournament.state import Tournament


class CheckInForm(DecisionForm):
    """Without an entrant, checks in everyone who is expected."""

    action = "check_in"
    entrant = forms.IntegerField(required=False)
    present = forms.BooleanField(required=False)

    def rests_on(self, desk: Desk) -> list[Fact]:
        entrant = self.is_valid() and self.cleaned_data["entrant"]
        return preconditions.attendance(desk, entrant) if entrant else preconditions.expected(desk)

    def is_needless(self, tournament: Tournament) -> bool:
        entrant = tournament.entrants.get(self.cleaned_data["entrant"])
        wanted = Attendance.PRESENT if self.cleaned_data["present"] else Attendance.EXPECTED
        return entrant is not None and entrant.attendance is wanted

    def decide(self, tournament: Tournament) -> list[Event]:
        chosen = self.cleaned_data
        listed = tournament.entrants.values()
        expected = [one.id for one in listed if one.attendance is Attendance.EXPECTED]
        return [
            event
            for entrant in ([chosen["entrant"]] if chosen["entrant"] else expected)
            for event in entrants.check_in(tournament, entrant, present=chosen["present"])
        ]


class EntrantForm(DecisionForm):
    def __init__(self, request: HttpRequest, desk: Desk, entrant: Entrant) -> None:
        super().__init__(request, desk)
        self.entrant = entrant
        self.name = desk.names[entrant.id]

    def rests_on(self, desk: Desk) -> list[Fact]:
        return preconditions.players(desk, self.entrant.id)


class DetailsForm(EntrantForm):
    action = "details"
    team = NameField(label=_("Team name"), required=False)
    table = number(
        _("Always at table"),
        1,
        MOST_TABLES,
        _("For a player who cannot walk far. It has no effect on whom they meet."),
    )
    seed = number(_("Seed"), 1, MOST_ENTRANTS, _("1 is the strongest. Only a seeded draw uses it."))

    def __init__(self, request: HttpRequest, desk: Desk, entrant: Entrant) -> None:
        super().__init__(request, desk, entrant)
        self.initial = {"team": self.name.team, "table": entrant.fixed_table, "seed": entrant.seed}

    def stored_fields(self) -> list[forms.BoundField]:
        return list(self)

    def rests_on(self, desk: Desk) -> list[Fact]:
        entrant = desk.tournament.entrants.get(self.entrant.id)
        if entrant is None:
            return preconditions.attendance(desk, self.entrant.id)
        return stale_fields.facts_of(DetailsForm(HttpRequest(), desk, entrant))

    def decide(self, tournament: Tournament) -> list[Event]:
        chosen, entrant = self.cleaned_data, self.entrant.id
        team = self.entrant.team_name
        if "team" in self.changed_data:
            team = notes.keep(chosen["team"]) if chosen["team"] else None
        # Each event holds the whole entrant, so each decision must see the one before it.
        events = entrants.name_team(tournament, entrant, team)
        events += entrants.seed(replay(tournament, events), entrant, chosen["seed"])
        return events + entrants.fix_table(replay(tournament, events), entrant, chosen["table"])


class NamingForm(EntrantForm):
    """Takes the name of somebody who is to join the entrant."""

    def person_called(self, name: str) -> int:
        if self.entrant.reserve and name == self.name.reserve:
            return self.entrant.reserve
        return namesakes.person_for(self._who(name), name)

    def _who(self, name: str) -> str:
        [[found]] = members.recognise([[name]])
        candidates = found.candidates or similar_names.alike([name], members.search())[name]
        if found.person or not candidates:
            return str(found.person.pk) if found.person else namesakes.NEW
        choices = namesakes.choices(candidates, namesakes.describe(candidates))
        label = _("Which %(name)s is this?") % {"name": found.name}
        self.fields["who"] = forms.ChoiceField(
            label=label, choices=choices, required=False, widget=forms.RadioSelect
        )
        if self.data.get("who") not in choices:
            raise ValidationError({"who": namesakes.why_asked(found, any_free=True)})
        return str(self.data["who"])


class ReserveForm(NamingForm):
    action = "reserve"
    reserve = NameField(
        label=_("Reserve"),
        required=False,
        help_text=_("May sit in for either player, and plays for nobody else. Empty for none."),
    )

    def __init__(self, request: HttpRequest, desk: Desk, entrant: Entrant) -> None:
        super().__init__(request, desk, entrant)
        self.initial = {"reserve": self.name.reserve}

    def rests_on(self, desk: Desk) -> list[Fact]:
        return super().rests_on(desk) + preconditions.reserve(desk, self.entrant.id)

    def decide(self, tournament: Tournament) -> list[Event]:
        name = self.cleaned_data["reserve"]
        person = self.person_called(name) if name else None
        return entrants.name_reserve(tournament, self.entrant.id, person)


class SubstituteForm(NamingForm):
    action = "substitute"
    leaves = forms.TypedChoiceField(label=_("Who goes?"), coerce=int, widget=forms.RadioSelect)
    joins = NameField(label=_("Who sits in?"), help_text=_("First name and surname"))
    after_the_match = forms.BooleanField(
        label=_("Only after the match that they are playing on paper"),
        required=False,
        help_text=_("For a change in the middle of it, type the games played so far first."),
    )

    def __init__(self, request: HttpRequest, desk: Desk, entrant: Entrant) -> None:
        super().__init__(request, desk, entrant)
        self.initial = {"joins": self.name.reserve}
        leaves: Any = self.fields["leaves"]
        leaves.choices = list(zip(entrant.players, self.name.players, strict=True))
        leaves.initial = entrant.players[0] if len(entrant.players) == 1 else None
        if not self._untyped_matches():
            del self.fields["after_the_match"]

    def _untyped_matches(self) -> list[Match]:
        """Those whose games so far may be on paper, and would be put down to the substitute."""
        today = timezone.localdate()
        return [
            match
            for match in self.desk.tournament.matches_of(self.entrant.id)
            if match.open_leg and match.may_have_begun and not match.is_at_a_known_leg
            if (match.pairing.day or today) <= today
        ]

    def decide(self, tournament: Tournament) -> list[Event]:
        joins = self.person_called(self.cleaned_data["joins"])
        kept = self._untyped_matches() if self.cleaned_data.get("after_the_match") else []
        leaves, after = self.cleaned_data["leaves"], [match.id for match in kept]
        return entrants.substitute(tournament, self.entrant.id, leaves, joins, after)


class LeaveForm(EntrantForm):
    """An entrant who was never drawn is taken off the list; any other is withdrawn."""

    action = "leave"
    leaving = forms.TypedChoiceField(
        label=_("They have a match to play. What becomes of it?"),
        choices={
            Leaving.FORFEIT.value: _("They forfeit it"),
            Leaving.NEW_DRAW.value: _("Draw the round again without them"),
        },
        coerce=Leaving,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )

    def __init__(self, request: HttpRequest, desk: Desk, entrant: Entrant) -> None:
        super().__init__(request, desk, entrant)
        self.cancelled: list[str] = []
        leaving: Any = self.fields["leaving"]
        if league.keeps_its_schedule(desk.tournament):
            leaving.label = _("They have fixtures to play. What becomes of them?")
            leaving.choices = {
                Leaving.FORFEIT.value: _("They forfeit them"),
                Leaving.NEW_DRAW.value: _("Take their fixtures out, and keep all others"),
            }
        try:
            redrawn = entrants.withdraw(desk.tournament, entrant.id, Leaving.NEW_DRAW)
            self.cancelled = side_effects.of(desk, redrawn, besides=entrant.id)
        except Objection:
            redrawn = []
        if not redrawn or any(match.is_fed for match in desk.tournament.matches_of(entrant.id)):
            leaving.widget.choices, leaving.initial = leaving.choices[:1], Leaving.FORFEIT

    def rests_on(self, desk: Desk) -> list[Fact]:
        return super().rests_on(desk) + preconditions.matches_to_play(desk, self.entrant.id)

    def has_a_match(self) -> bool:
        return any(match.open_leg for match in self.desk.tournament.matches_of(self.entrant.id))

    def decide(self, tournament: Tournament) -> list[Event]:
        if self.entrant.id not in tournament.drawn:
            return entrants.remove(tournament, self.entrant.id)
        return entrants.withdraw(tournament, self.entrant.id, self.cleaned_data["leaving"])
