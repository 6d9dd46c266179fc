"""A match's page at the desk."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games import host
from games.pages.common import qr, stale_forms
from games.pages.common.addresses import base_url
from games.pages.common.guards import desk_only
from games.pages.desk import preconditions
from games.pages.desk.decisions import page
from games.pages.desk.desk import Desk
from games.pages.desk.matches import change_log
from games.pages.desk.matches.bracket_reversals import DoubtForm, consequences
from games.pages.desk.matches.clock_forms import EndedByTimeForm, PlayOnForm
from games.pages.desk.matches.match_forms import ForfeitForm, MoveForm, PhoneForm, RescheduleForm
from games.pages.desk.matches.score_forms import ClearForm, TapForm, leg_forms
from games.pages.desk.matches.tiles import tiles
from games.pages.desk.matches.whole_match import WholeMatchForm
from games.pages.desk.matches.winners import calls
from games.reports.tournaments import days
from games.reports.tournaments.lines import games_by_set
from games.reports.tournaments.links import card_path
from games.reports.tournaments.lots import lot_remark
from games.store.access import phones
from games.store.access.models import Key
from games.store.tournaments import codes, legs
from games.store.tournaments.models import MatchRow
from games.words import terms
from scoring.tournament.match import Match


@require_http_methods(["GET", "POST"])
@desk_only
def match(request: HttpRequest, tournament_id: UUID, match_id: UUID) -> HttpResponse:
    desk = Desk.of(tournament_id)
    found = desk.tournament.matches.get(match_id)
    if found is None or not found.pairing.is_contest:
        if not MatchRow.objects.filter(pk=match_id, tournament=desk.row).exists():
            raise Http404
        if not stale_forms.was_done(request):
            messages.warning(request, _("That match is no longer in the draw."))
        return redirect("desk:desk", desk.id)

    scores = leg_forms(request, desk, found)
    clears = [ClearForm(request, desk, found, leg) for leg in found.legs_reached]
    if len(clears) > 1:
        clears.append(ClearForm(request, desk, found, None))
    kinds = (ForfeitForm, MoveForm, RescheduleForm, DoubtForm, PhoneForm, WholeMatchForm)
    on_time = (EndedByTimeForm, PlayOnForm)
    forms = {kind.action: kind(request, desk, found) for kind in (*kinds, *on_time)}
    endings = (forms[action] for action in ("whole", "forfeit", "ended_by_time", "play_on"))
    if any(form.save() for form in (*scores, *endings)):
        return _after_a_result(request, desk, match_id)
    taps = [TapForm(request, desk, found, leg) for leg in found.legs_reached]
    if any(form.save() for form in taps):
        return redirect(reverse("desk:desk", args=[desk.id], query={"won": match_id}))
    offered = [*scores, *taps, *clears, *forms.values()]
    if any(form.save() for form in clears):
        cleared = _("The result is cleared: %(sides)s.")
        messages.success(request, cleared % {"sides": desk.names.of_match(found)})
        return redirect("desk:desk", desk.id)
    if forms["doubt"].save():
        for consequence in consequences(desk.tournament, Desk.of(desk.id)):
            messages.success(request, consequence)
        return redirect("desk:desk", desk.id)
    if any(forms[action].save() for action in ("move", "reschedule", "phone")):
        return redirect("desk:match", desk.id, match_id)
    if request.method == "POST" and not any(form.is_bound for form in offered):
        messages.error(request, _not_due(request, desk, found))
    context = {"scores": scores, "clears": clears, **forms, **watched(desk, found)}
    context["clear_all"] = clears[-1] if clears else None
    context["card"] = _card(request, desk, found)
    return page(request, "desk/match.html", context, offered)


def watched(desk: Desk, match: Match) -> dict[str, Any]:
    """The live part of the page: how the match stands, its phones, and what was changed."""
    games = legs.game_ids(desk.tournament, match)
    joined = phones.at([match.id]).exclude(state=Key.State.REVOKED)
    return {
        "desk": desk,
        "match": match,
        "round": terms.round_name(desk.tournament, match.round),
        "when": days.of_match(desk.tournament, match),
        "lot": lot_remark(desk.tournament, match, desk.names),
        "tile": tiles(desk, [match])[0],
        "games": [(terms.leg_title(match.plan, leg), game) for leg, game in games.items()],
        "phones": [(key, stale_forms.etag(preconditions.phone(key))) for key in joined],
        "corrections": change_log.table_corrections(games.values()),
        "changes": change_log.changed_results(desk, match.id),
    }


def _not_due(request: HttpRequest, desk: Desk, match: Match) -> str:
    """The score's form is gone from the page, so the message keeps what was typed in it."""
    [stands] = preconditions.result(desk, match)
    sentences = [_("That game is not due in this match."), stands.words]
    if typed := [value for name, value in request.POST.items() if name.startswith("side")]:
        sentences.append(_("%(score)s was not saved.") % {"score": "–".join(map(str, typed))})
    return " ".join(sentences)


def _card(request: HttpRequest, desk: Desk, match: Match) -> dict[str, str] | None:
    """What the match's card holds: for a club with no printer, or to send to a league's players."""
    if not host.current().has_other_phones:
        return None
    card = None
    if match.pairing.day:
        card = codes.fixture_links(desk.id, desk.tournament).get(match.id)
    elif match.table and desk.tournament.protest_is_open(match):
        card = codes.table_cards(desk.id, desk.tournament)[match.table]
    if card is None:
        return None
    link = base_url(request) + card_path(card)
    return {"code": card.code, "link": link, "qr": qr.svg(link)}


def _after_a_result(request: HttpRequest, desk: Desk, match_id: UUID) -> HttpResponse:
    """On to the match's next leg, or back to the desk with the keyboard ready for another table."""
    now = Desk.of(desk.id)
    match = now.tournament.matches.get(match_id)  # A forfeit may have seated its table anew.
    if match:
        result = terms.result(match, desk.names.of_sides(match))
        score = " · ".join(filter(None, [result or "–", games_by_set(match)]))
        saved = {"sides": desk.names.of_match(match), "score": score}
        messages.success(request, _("Saved. %(sides)s: %(score)s") % saved)
        if not desk.tournament.match(match_id).is_finished:  # A correction frees no table.
            for call in calls(now, match):
                messages.info(request, call)
    for consequence in consequences(desk.tournament, now):
        messages.warning(request, consequence)
    query = {"paper": 1} if "paper" in request.GET else {}
    if match and match.open_leg:
        return redirect(reverse("desk:match", args=[desk.id, match_id], query=query))
    return redirect(reverse("desk:desk", args=[desk.id], query=query))
