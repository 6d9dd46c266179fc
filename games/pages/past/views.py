"""Adding a finished tournament by way of a preview; correcting, removing and showing it."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.files.rosters.roster import RosterEntrant
from games.pages.common import stale_fields, stale_forms
from games.pages.common.guards import organiser_only
from games.pages.common.stale_forms import Fact
from games.pages.desk.decisions import page
from games.pages.desk.desk import Desk
from games.pages.desk.entrants.entry_list import ENTER
from games.pages.desk.entrants.list_people import ListedPeople
from games.pages.past.forms import AboutForm, PlacesForm
from games.reports.careers.career import mentions
from games.reports.tournaments import board as boards
from games.reports.tournaments import standings
from games.store.access import keys
from games.store.access.roles import Role
from games.store.tournaments import past

FILES = ("standings.pdf", "tournament.xlsx", "tournament.json")


@require_http_methods(["GET", "POST"])
@organiser_only
def edit(request: HttpRequest, tournament_id: UUID | None = None) -> HttpResponse:
    desk = _open(tournament_id) if tournament_id else None
    about = AboutForm(request, desk)
    source = PlacesForm(request, about)
    context: dict[str, Any] = {"about": about, "source": source, "row": desk and desk.row}
    listed = source.listed()
    if source.is_bound and about.is_valid():
        try:
            if listed is not None:
                return _preview_or_save(request, about, source, listed, context)
            if source.question:
                return page(request, "desk/list_question.html", context, [])
        except stale_forms.ChangedError as changed:
            stale_fields.catch_up(request, about.stored_fields())
            about.add_error(None, changed)
        except ValidationError as error:
            about.add_error(None, error)
    context["etag"] = stale_forms.etag(stale_fields.facts_of(about.stored_fields()))
    return page(request, "past/edit.html", context, [about, source])


def _preview_or_save(
    request: HttpRequest,
    about: AboutForm,
    source: PlacesForm,
    listed: list[RosterEntrant],
    context: dict[str, Any],
) -> HttpResponse:
    """Raises ValidationError for what the first page must mend."""
    desk, is_accepted = about.desk, request.POST.get("do") == ENTER or not listed
    answers = forms.Form(request.POST if is_accepted else None)
    sides = about.sides()
    people = ListedPeople(answers, listed, sides, set[int]().union(*sides))

    def facts() -> list[Fact]:
        stored = AboutForm(request, desk and _open(desk.id)).stored_fields()
        return stale_fields.facts_of(stored) + ListedPeople(forms.Form(), listed).facts()

    def save() -> str | None:
        actor = keys.holder_of(request).actor
        return str(about.save(people, actor=actor)) if answers.is_valid() else None

    if not is_accepted:
        about.check_not_there()
        stored = (
            stale_fields.facts_of(about.stored_fields())
            if stale_forms.FIELD in request.POST
            else []
        )
        if changed := [fact for fact in stored if not stale_forms.was_shown(request, fact)]:
            raise stale_forms.ChangedError(changed)
    elif saved := stale_forms.once(request, desk.id if desk else past.ADDING, facts, save):
        messages.success(request, _("The places are saved."))
        return redirect("hall:tournament", saved)
    context |= source.preview(people) | {"etag": stale_forms.etag(facts())}
    return page(request, "past/preview.html", context, [answers])


@require_POST
@organiser_only
def remove(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    past.remove(_open(tournament_id).id)
    messages.success(request, _("The tournament is deleted."))
    return redirect("desk:list")


@never_cache
@require_safe
def places(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """The public page."""
    board = boards.load(tournament_id)
    listed = board.tournament.entrants
    known = mentions(person for entrant in listed.values() for person in entrant.players)
    context = {
        "board": board,
        "first": standings.first_placed(board),
        "places": [
            (placed, [known[person] for person in listed[placed.entrant].players])
            for placed in standings.final_places(board)
        ],
        "is_official": keys.holder_of(request).role >= Role.REFEREE,
    }
    return render(request, "past/places.html", context)


def _open(tournament_id: UUID) -> Desk:
    desk = Desk.of(tournament_id)
    if not desk.row.has_only_places:
        raise Http404
    return desk
