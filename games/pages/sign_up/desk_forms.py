"""The desk's answers to a sign-up, and its tick for a fee."""

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.pages.common.stale_forms import Fact
from games.pages.desk.decisions import DecisionForm
from games.pages.desk.desk import Desk
from games.pages.desk.entrants import namesakes
from games.store.access.roles import Holder
from games.store.erasure import deletion
from games.store.log import notify
from games.store.notices import fees, notices, sign_ups
from games.store.notices.models import SignUp
from games.store.people import members, notes, similar_names
from games.store.tournaments import store
from scoring.tournament import entrants, singles
from scoring.tournament.events import Event
from scoring.tournament.state import Tournament


def standing(sign_up: SignUp) -> list[Fact]:
    words = _("The sign-up of %(names)s has been answered.") % {"names": sign_up}
    return [Fact((sign_up.pk, sign_up.answer), words)]


class AnswerForm(DecisionForm):
    def __init__(self, request: HttpRequest, desk: Desk, sign_up: SignUp) -> None:
        super().__init__(request, desk)
        self.sign_up = sign_up

    def rests_on(self, desk: Desk) -> list[Fact]:
        self.sign_up.refresh_from_db()
        return standing(self.sign_up)


class AcceptForm(AnswerForm):
    """It asks about a name only where it may be one of several people, or a misspelling."""

    action = "accept"

    def __init__(self, request: HttpRequest, desk: Desk, sign_up: SignUp) -> None:
        super().__init__(request, desk, sign_up)
        playing = sign_ups.people_entered(desk.tournament)
        alike = similar_names.alike(sign_up.names, members.search())
        for seat, found in enumerate(members.recognise([sign_up.names])[0]):
            candidates = found.candidates or alike[found.name]
            if not candidates and not found.repeated:
                continue
            free = [person for person in candidates if person.pk not in playing]
            why = namesakes.why_asked(found, any_free=bool(free))
            self.fields[f"who-{seat}"] = forms.ChoiceField(
                label=_("Which %(name)s is this?") % {"name": found.name},
                choices=namesakes.choices(free, namesakes.describe(free)),
                required=bool(why),
                initial=None if why else str(free[0].pk),
                widget=forms.RadioSelect,
                help_text=why,
                error_messages={"required": _("Choose below, then accept.")},
            )

    def carry_out(self, holder: Holder) -> None:
        self.sign_up.refresh_from_db()
        if not sign_ups.is_entered(self.sign_up, store.load(self.desk.id)):
            super().carry_out(holder)

    def decide(self, tournament: Tournament) -> list[Event]:
        sign_up = self.sign_up
        if not all(sign_up.names):
            raise ValidationError(_("The sign-up is erased."))
        if not sign_ups.free_places(notices.of(self.desk.id), tournament):
            raise ValidationError(_("Every place is taken. The notice sets how many there are."))
        people = [self._person(seat, name) for seat, name in enumerate(sign_up.names)]
        SignUp.objects.filter(pk=sign_up.pk).update(answer=SignUp.Answer.ACCEPTED, people=people)
        if tournament.plan.pairs_by_lot:
            return singles.enter(tournament, people)
        team = notes.keep(sign_up.team.text) if sign_up.team else None
        newcomer = entrants.Newcomer(people, team)
        return entrants.enter(tournament, [newcomer], store.RNG, present=False)

    def _person(self, seat: int, name: str) -> int:
        field = self.fields.get(f"who-{seat}")
        answer = (self.cleaned_data[f"who-{seat}"] or field.initial) if field else namesakes.NEW
        return namesakes.person_for(answer, name)


class DeclineForm(AnswerForm):
    action = "decline"

    def carry_out(self, holder: Holder) -> None:
        sign_ups.unanswered(self.desk.id).filter(pk=self.sign_up.pk).update(
            answer=SignUp.Answer.DECLINED
        )
        notify.changed(self.desk.id)


class ForgetForm(AnswerForm):
    action = "forget"

    def carry_out(self, holder: Holder) -> None:
        deletion.erase_sign_ups([self.sign_up])
        notify.changed(self.desk.id)


class PaidForm(DecisionForm):
    """It says how the tick should stand, so two people at the desk cannot undo each other."""

    action = "paid"
    payer = forms.CharField()
    paid = forms.BooleanField(required=False)

    def rests_on(self, desk: Desk) -> list[Fact]:
        notice = notices.of(desk.id)
        return [Fact(("fee", notice.fee, notice.life_fee), _("The fee has changed."))]

    def carry_out(self, holder: Holder) -> None:
        payer = self.cleaned_data["payer"]
        accounts = fees.accounts(store.load(self.desk.id), fees.paid(self.desk.id))
        account = next((one for one in accounts if one.payer == payer), None)
        if not self.cleaned_data["paid"]:
            fees.untick(self.desk.id, payer)
        elif account is None:
            raise ValidationError(_("They are no longer on the list."))
        elif fee := account.price(notices.of(self.desk.id)):
            fees.tick(self.desk.id, payer, fee)
        else:
            raise ValidationError(_("The notice names no fee."))
