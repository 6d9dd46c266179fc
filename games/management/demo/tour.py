"""What the demo prints: a link for each role."""

from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from games.reports.tournaments.links import card_path
from games.server.welcome import qr_code
from games.store.access import keys, links
from games.store.access.roles import Role
from games.store.tournaments import codes, store


def paths(tournament_id: UUID) -> dict[str, str]:
    """Each role's first page, with the key that opens it. A table's comes last."""

    def as_role(role: Role, path: str) -> str:
        return links.with_key(path, keys.mint(keys.CLUB, role, _("Demo")))

    card = codes.table_cards(tournament_id, store.load(tournament_id))[1]
    return {
        _("The organiser's desk"): as_role(
            Role.ORGANISER, reverse("desk:desk", args=[tournament_id])
        ),
        _("The referee's queue"): as_role(Role.REFEREE, reverse("referee:queue")),
        _("The hall screen"): reverse("hall:screen", args=[tournament_id]),
        _("A player looking for their table"): reverse("hall:players", args=[tournament_id]),
        _("Table 1, about to begin (or scan the code below)"): card_path(card),
    }


def banner(tournament_id: UUID, address: str, *, encoding: str) -> str:
    tour = {role: address + path for role, path in paths(tournament_id).items()}
    *_others, table_link = tour.values()
    return "\n".join(
        [
            _("A demo with made-up players is in its third round."),
            _("A browser keeps its highest role, so open each link in a fresh private window."),
            "",
            *(f"{role}\n  {link}" for role, link in tour.items()),
            qr_code(table_link, encoding),
            _("Press Ctrl+C to stop. Nothing is kept."),
        ]
    )
