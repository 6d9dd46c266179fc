"""The desk's pages of sign-ups and of fees: the only ones that show a phone number."""

from decimal import Decimal
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.pages.common import stale_forms
from games.pages.common.guards import desk_only, refuse
from games.pages.desk.decisions import page
from games.pages.desk.desk import Desk
from games.pages.sign_up.desk_forms import AcceptForm, DeclineForm, ForgetForm, PaidForm, standing
from games.reports.tournaments.names import BETWEEN_PARTNERS
from games.reports.tournaments.notice import Announcement
from games.store.access import keys
from games.store.access.roles import Role
from games.store.notices import fees, notices, sign_ups
from games.store.notices.models import SignUp
from games.store.people import notes
from games.store.people.names import by_surname, names_of


@require_safe
@desk_only
def sign_up_list(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    return render(request, "sign_up/list.html", listing(Desk.of(tournament_id)))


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
            (one, repeats[one.pk], stale_forms.etag(standing(one))) for one in unanswered[:free]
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
    desk = Desk.of(tournament_id)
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
    desk = Desk.of(tournament_id)
    form = PaidForm(request, desk)
    if form.save():
        return redirect("sign_up:fees", desk.id)
    announcement, paid = Announcement.of(desk.id), fees.paid(desk.id)
    accounts, takings = fees.accounts(desk.tournament, paid), sum(paid.values(), Decimal())
    prices = {one.payer: one.price(announcement.notice) for one in accounts}
    payers = {one.payer for one in accounts if one.is_due and prices[one.payer]}
    rests_on = form.rests_on(desk)
    owing = payers - paid.keys()
    context = {
        "desk": desk,
        "has_a_fee": announcement.notice.fee or announcement.notice.life_fee,
        "takings": announcement.money(takings),
        "owed": owing and announcement.money(sum(map(prices.__getitem__, owing), Decimal())),
        "have_paid": len(payers) - len(owing),
        "should_pay": len(payers),
        "prizes": announcement.prizes(takings),
        "awards": announcement.awards(takings),
        "consolation": announcement.consolation(takings),
        "rows": [
            {
                "payer": one.payer,
                "name": name,
                "replaced": replaced,
                "has_left": not one.is_due,
                "is_a_life": one.is_a_life,
                "paid": announcement.money(paid[one.payer]) if one.payer in paid else "",
                "etag": stale_forms.etag(rests_on),
            }
            for one, name, replaced in _named(accounts)
            if prices[one.payer] or one.payer in paid
        ],
    }
    return page(request, "sign_up/fees.html", context, [form])


def _named(accounts: list[fees.Account]) -> list[tuple[fees.Account, str, str]]:
    """By surname, each with its name and the names of those whom it replaced."""
    people = names_of(person for one in accounts for person in (*one.people, *one.replaced))
    teams = notes.texts(one.team_name for one in accounts if one.team_name)

    def name(account: fees.Account) -> str:
        players = BETWEEN_PARTNERS.join(people[person] for person in account.people)
        return ": ".join(filter(None, [teams.get(account.team_name or 0), players]))

    return [
        (one, name(one), ", ".join(people[person] for person in one.replaced))
        for one in sorted(accounts, key=lambda one: by_surname(people[one.people[0]]))
    ]
