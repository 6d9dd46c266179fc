"""Announcing, hiding and deleting a tournament."""

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.pages.common.stale_forms import Fact
from games.pages.desk.decisions import DecisionForm
from games.pages.desk.desk import Desk
from games.store.access.roles import Holder
from games.store.erasure import deletion
from games.store.notices import sign_ups
from games.store.tournaments import store, visibility
from games.store.tournaments.models import Visibility


class VisibilityForm(DecisionForm):
    wanted: Visibility

    def rests_on(self, desk: Desk) -> list[Fact]:
        """Only a colleague's hiding must not be undone unseen."""
        is_hidden = desk.row.visibility == Visibility.HIDDEN
        is_in_the_way = is_hidden and self.wanted != Visibility.HIDDEN
        return [Fact("hidden", _("The tournament is hidden."))] if is_in_the_way else []

    def carry_out(self, holder: Holder) -> None:
        visibility.change(self.desk.id, self.wanted)


class ShowForm(VisibilityForm):
    action, wanted = "show", Visibility.PUBLIC


class HideForm(VisibilityForm):
    action, wanted = "hide", Visibility.HIDDEN


class DeleteForm(DecisionForm):
    action = "delete"

    def __init__(self, request: HttpRequest, desk: Desk) -> None:
        super().__init__(request, desk)
        if any(match.may_have_begun for match in desk.tournament.matches.values()):
            label = _("Nobody is playing, not even on paper")
            self.fields["nobody_plays"] = forms.BooleanField(label=label)

    def rests_on(self, desk: Desk) -> list[Fact]:
        listed = sorted(desk.tournament.entrants), desk.tournament.singles
        signed_up = [one.pk for one in sign_ups.of(desk.id)]
        return [Fact((listed, signed_up), _("The entrants or the sign-ups have changed."))]

    def carry_out(self, holder: Holder) -> None:
        if deletion.has_results(store.load(self.desk.id)):
            raise ValidationError(_("Play has begun, so it can be hidden but not deleted."))
        deletion.delete(self.desk.id, actor=holder.actor)
