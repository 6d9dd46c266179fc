"""Taking entrants from the first places of other tournaments: which ones, and then a preview."""

from collections.abc import Iterator
from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from games.files.formats.grids import dotted
from games.pages.common.guards import organiser_only
from games.pages.common.stale_forms import Fact
from games.pages.desk import preconditions
from games.pages.desk.decisions import DecisionForm, page
from games.pages.desk.desk import Desk
from games.reports.tournaments.names import BETWEEN_PARTNERS
from games.store.people import joins
from games.store.people.names import names_of
from games.store.tournaments import heats, store
from games.store.tournaments.heats import Origin
from games.store.tournaments.models import Season
from scoring.tournament.events import Event
from scoring.tournament.plan import MOST_ENTRANTS
from scoring.tournament.qualifying import Claim, Offer, People, Selection
from scoring.tournament.state import Tournament

USUAL_PLACES = 2
CLAIMS = {
    Claim.SHARES: _("They share this place, so there are more than you asked for."),
    Claim.RESERVE: _("Next in line."),
    Claim.TWICE: _("Already in, or one of them is: the place goes to the next."),
    Claim.LEFT: _("They left that tournament: the place goes to the next."),
    Claim.WITHDREW: _("They have withdrawn from this one: the place goes to the next."),
}


class SourcesForm(forms.Form):
    places = forms.IntegerField(
        label=_("How many of each go on?"), min_value=1, max_value=MOST_ENTRANTS
    )
    sources = forms.MultipleChoiceField(
        label=_("From which?"), widget=forms.CheckboxSelectMultiple, required=False
    )

    def __init__(self, query: QueryDict, desk: Desk) -> None:
        plan, stored = desk.tournament.plan, desk.tournament.sources
        chosen = {
            "places": stored[0].places if stored else USUAL_PLACES,
            "sources": [str(source.id) for source in stored],
        }
        super().__init__(query if "places" in query else None, initial=chosen)
        self.desk, self.singly = desk, plan.entrant_size == 1 or plan.pairs_by_lot
        self.origins = {
            str(key): origin
            for key, origin in heats.origins().items()
            if key != desk.id and (self.singly or not isinstance(origin, Season))
        }
        field: Any = self.fields["sources"]
        field.choices = [(key, _label(origin)) for key, origin in reversed(self.origins.items())]

    def clean_sources(self) -> list[Origin]:
        chosen = [one for key, one in self.origins.items() if key in self.cleaned_data["sources"]]
        if not (chosen or self.desk.tournament.sources):
            raise forms.ValidationError(gettext("Tick at least one."))
        for origin in chosen:
            if not (self.singly or heats.has_pairs(origin)):
                line = gettext("“%(name)s” had single players, and this tournament is for pairs.")
                raise forms.ValidationError(line % {"name": origin})
        return chosen

    def selection(self, tournament: Tournament) -> Selection:
        loaded = [heats.load(one, singly=self.singly) for one in self.cleaned_data["sources"]]
        same = joins.current().__getitem__
        return Selection(tournament, loaded, self.cleaned_data["places"], same)


class Line(NamedTuple):
    value: str
    offer: Offer
    name: str
    remark: object
    is_ticked: bool


class QualifiersForm(DecisionForm):
    action = "qualify"
    present = forms.BooleanField(
        label=_("They are here: check them in"),
        required=False,
        help_text=_("Only those who are checked in are drawn."),
    )

    def __init__(self, request: HttpRequest, desk: Desk, sources: SourcesForm) -> None:
        super().__init__(request, desk)
        self.sources, self.selection = sources, sources.selection(desk.tournament)
        if desk.tournament.plan.pairs_by_lot or desk.entries_closed:
            del self.fields["present"]

    def rests_on(self, desk: Desk) -> list[Fact]:
        offers = self.sources.selection(desk.tournament).offers
        changed = gettext("The places or the list of entrants have changed.")
        return [*preconditions.draws(desk.tournament), Fact(("offers", offers), changed)]

    def decide(self, tournament: Tournament) -> list[Event]:
        selection, ticked = self.sources.selection(tournament), self.request.POST.getlist("take")
        chosen = [
            (heat, offer.candidate)
            for heat, offers in selection.offers.items()
            for offer in offers
            if offer.is_possible and _value(heat, offer) in ticked
        ]
        return selection.take(chosen, store.RNG, present=self.cleaned_data.get("present", False))

    def sections(self) -> Iterator[tuple[Origin, list[Line]]]:
        """Once entries are closed, the ticks say who is in, whoever has earned it."""
        closed = self.desk.entries_closed
        for heat, offers in self.selection.offers.items():
            names = _names([offer.candidate.people for offer in offers])
            ticks = [one.is_in and one.is_possible if closed else one.is_proposed for one in offers]
            yield (
                self.sources.origins[str(heat)],
                [
                    Line(_value(heat, offer), offer, name, CLAIMS.get(offer.claim, ""), tick)
                    for offer, name, tick in zip(offers, names, ticks, strict=True)
                ],
            )

    def displaced(self) -> list[tuple[str, bool]]:
        """Who no longer qualifies, and whether they can still be taken off the list."""
        offers = (offer for each in self.selection.offers.values() for offer in each)
        gone = self.selection.displaced(one.candidate.people for one in offers if one.is_proposed)
        return list(zip(_names(gone), map(self.selection.is_removable, gone), strict=True))


@require_http_methods(["GET", "POST"])
@organiser_only
def qualifiers(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    desk = Desk.of(tournament_id)
    sources = SourcesForm(request.POST or request.GET, desk)
    if not sources.is_valid():
        return page(request, "desk/sources.html", {"desk": desk, "form": sources}, [sources])
    form = QualifiersForm(request, desk, sources)
    if form.save():
        messages.success(request, gettext("The list of entrants is saved."))
        return redirect("desk:entrants", desk.id)
    return page(request, "desk/qualifiers.html", {"desk": desk, "form": form}, [form])


def _label(origin: Origin) -> str:
    if isinstance(origin, Season):
        return dotted(origin, gettext("Season"))
    return dotted(origin, date_format(origin.day), not origin.finished and gettext("Not finished"))


def _value(heat: UUID, offer: Offer) -> str:
    return ".".join(map(str, (heat, *offer.candidate.people)))


def _names(sides: list[People]) -> list[str]:
    names = names_of(person for side in sides for person in side)
    return [BETWEEN_PARTNERS.join(names[person] for person in side) for side in sides]
