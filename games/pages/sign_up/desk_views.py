"""The desk's pages of sign-ups and of fees: the only ones that show a phone number."""

from decimal import Decimal
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.pages.common import shown
from games.pages.common.guards import desk_only, refuse
from games.pages.desk.decisions import page
from games.pages.desk.desk import Desk, open_desk
from games.pages.sign_up.desk_forms import AcceptForm, DeclineForm, ForgetForm, PaidForm, standing
from games.reports.tournaments.names import BETWEEN_PARTNERS
from games.reports.tournaments.notice import Announcement
from games.store.access import keys
from games.store.access.roles import Role
from games.store.notices import fees, notices, sign_ups
from games.store.notices.models import SignUp
from games.store.people.names import by_surname, names_of


@require_safe
@desk_only
def sign_up_list(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    return render(request, "sign_up/list.html", listing(open_desk(tournament_id)))


def listing(desk: Desk) -> dict[str, object]:
    """The sign-ups, as the list's page and its live feed draw them."""
    notice = notices.of(desk.id)
    everyone = list(sign_ups.of(desk.id))
    unanswered = [one for one in everyone if one.answer == SignUp.Answer.NONE]
    free = sign_ups.free_places(notice, desk.tournament)
    accepted = [one for one in everyone if one.answer == SignUp.Answer.ACCEPTED]
    playing = sign_ups.people_entered(desk.tournament)
    repeats = sign_ups.repeats(everyone, desk.tournament)
    return {
        "desk": desk,
        "is_open": sign_ups.is_open(notice, desk.tournament),
        "to_answer": [
            (one, repeats[one.pk], shown.mark(standing(one))) for one in unanswered[:free]
        ],
        "waiting": [(one, repeats[one.pk]) for one in unanswered[free:]],
        "accepted": [one for one in accepted if playing & set(one.people)],
        "left": [one for one in accepted if not playing & set(one.people)],
        "declined": [one for one in everyone if one.answer == SignUp.Answer.DECLINED],
    }


@require_http_methods(["GET", "POST"])
@desk_only
def answer(request: HttpRequest, tournament_id: UUID, sign_up_id: UUID) -> HttpResponseBase:
    may_erase = keys.holder_of(request).role >= Role.ORGANISER
    if request.POST.get("do") == ForgetForm.action and not may_erase:
        return refuse(request, Role.ORGANISER)
    desk = open_desk(tournament_id)
    found = get_object_or_404(SignUp, tournament=desk.row, pk=sign_up_id)
    if not found.player.text:
        messages.success(request, _("The sign-up is erased."))
        return redirect("sign_up:list", desk.id)
    kinds = (AcceptForm, DeclineForm, ForgetForm)
    forms = {kind.action: kind(request, desk, found) for kind in kinds}
    if forms["forget"].save():
        messages.success(request, _("The sign-up is erased."))
        return redirect("sign_up:list", desk.id)
    if forms["accept"].save() or forms["decline"].save():
        return redirect("sign_up:list", desk.id)
    notice = notices.of(desk.id)
    context = {
        "desk": desk,
        "sign_up": found,
        "is_entered": sign_ups.is_entered(found, desk.tournament),
        "repeats": sign_ups.repeats(list(sign_ups.of(desk.id)), desk.tournament).get(found.pk),
        "is_full": not sign_ups.free_places(notice, desk.tournament),
        "turn": sign_ups.turn(found, notice, desk.tournament),
        **forms,
    }
    return page(request, "sign_up/answer.html", context, forms.values())


@require_http_methods(["GET", "POST"])
@desk_only
def fee_list(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    desk = open_desk(tournament_id)
    form = PaidForm(request, desk)
    if form.save():
        return redirect("sign_up:fees", desk.id)
    announcement, paid = Announcement.of(desk.id), fees.paid(desk.id)
    payers, takings = fees.payers(desk.tournament), sum(paid.values(), Decimal())
    names = _names(desk, [*payers, *paid])
    marks = form.rests_on(desk)
    owing = payers.keys() - paid.keys()
    context = {
        "desk": desk,
        "fee": announcement.notice.fee,
        "takings": announcement.money(takings),
        "owed": owing and announcement.money(len(owing) * (announcement.notice.fee or Decimal())),
        "have_paid": len(payers) - len(owing),
        "should_pay": len(payers),
        "prizes": announcement.prizes(takings),
        "awards": announcement.awards(takings),
        "rows": [
            {
                "payer": payer,
                "name": names[payer],
                "has_left": payer not in payers,
                "paid": announcement.money(paid[payer]) if payer in paid else "",
                "mark": shown.mark(marks),
            }
            for payer in names
        ],
    }
    return page(request, "sign_up/fees.html", context, [form])


def _names(desk: Desk, payers: list[str]) -> dict[str, str]:
    """By surname. An entrant who paid and was taken off the list has left no name behind."""
    ids = {payer: int(payer.partition("-")[2]) for payer in payers}
    people = names_of(ids[payer] for payer in payers if payer.startswith("person"))

    def named(payer: str) -> tuple[str | None, tuple[str, ...]]:
        if payer.startswith("person"):
            return None, (people[ids[payer]],)
        if ids[payer] not in desk.names:
            return None, (_("Entrant no. %(number)d") % {"number": ids[payer]},)
        return desk.names[ids[payer]].team, desk.names[ids[payer]].players

    found = sorted(((payer, *named(payer)) for payer in ids), key=lambda one: by_surname(one[2][0]))
    return {
        payer: (f"{team}: " if team else "") + BETWEEN_PARTNERS.join(players)
        for payer, team, players in found
    }
