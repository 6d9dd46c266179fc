"""What the demo prints: a link for each role, and for each thing to see."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.management.demo.club import DemoClub
from games.management.demo.friends import MADE_UP_FRIENDS
from games.reports.tournaments.links import card_path
from games.server.welcome import qr_code
from games.store.access import keys, links
from games.store.access.roles import Role
from games.store.tournaments import codes, store

LAST_CARDS = ("3D2DKC", "AD4D3C", "5DAC4S", "KS2C7C")
ENDING = {
    "leader": "0",
    **{f"held{seat}": cards for seat, cards in enumerate(LAST_CARDS)},
    **{f"name{seat}": name for seat, name in enumerate(MADE_UP_FRIENDS)},
}


def paths(club: DemoClub) -> dict[str, str]:
    """Each page, with the key that opens it if it needs one. A table's comes last."""

    def as_role(role: Role, path: str) -> str:
        return links.with_key(path, keys.mint(keys.CLUB, role, _("Demo")))

    card = codes.table_cards(club.in_play, store.load(club.in_play))[1]
    return {
        _("The organiser's desk"): as_role(
            Role.ORGANISER, reverse("desk:desk", args=[club.in_play])
        ),
        _("A knockout with a consolation bracket: tap the winners"): as_role(
            Role.ORGANISER, reverse("desk:desk", args=[club.knockout])
        ),
        _("Connect the phones"): as_role(Role.ORGANISER, reverse("computer:phones")),
        _("The referee's queue, with a claim to recount"): as_role(
            Role.REFEREE, reverse("referee:queue")
        ),
        _("The hall screen"): reverse("hall:screen", args=[club.in_play]),
        _("Friends in a best of three, with their statistics"): links.with_key(
            reverse("table:table", args=[club.friendly.id]),
            keys.mint(club.friendly.scope, Role.REFEREE),
        ),
        _("Play it out"): reverse("playout:alone", query=ENDING),
        _("The next tournament, open for sign-up"): reverse("notice:notice", args=[club.announced]),
        _("Standings by total points, with a table of clubs"): reverse(
            "hall:standings", args=[club.by_points]
        ),
        _("Roll of honour, with an earlier year typed in"): reverse("careers:honours"),
        _("Help"): reverse("help:start"),
        _("Table 1, about to begin (or scan the code below)"): card_path(card),
    }


def banner(club: DemoClub, address: str, *, encoding: str) -> str:
    tour = {role: address + path for role, path in paths(club).items()}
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
