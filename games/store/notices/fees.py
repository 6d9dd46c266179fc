"""Who owes the fee, who has paid it, and the prizes that are a share of the sum."""

import re
from decimal import ROUND_DOWN, Decimal
from uuid import UUID

from games.store.notices.models import Payment
from scoring.tournament.entrant import Attendance
from scoring.tournament.state import Tournament

_SHARE = re.compile(r"([0-9]{1,3}(?:[.,][0-9]{1,2})?) ?%")
_PLAIN_SUM = re.compile(r"[0-9]{1,9}(?:[.,][0-9]{1,2})?")  # "1.000" may be one or a thousand.


def payers(tournament: Tournament) -> dict[str, tuple[int, ...]]:
    """Each holder of a place, with its people: an entrant, or a player where pairs are by lot."""
    listed = tournament.entrants.values()
    staying = [one for one in listed if one.attendance is not Attendance.WITHDRAWN]
    singles = list(tournament.singles)
    if tournament.plan.pairs_by_lot:
        singles += [person for one in staying for person in one.players]
        staying = []
    return {
        **{f"entrant-{one.id}": one.players for one in staying},
        **{f"person-{person}": (person,) for person in singles},
    }


def paid(tournament_id: UUID) -> dict[str, Decimal]:
    return dict(Payment.objects.filter(tournament=tournament_id).values_list("payer", "amount"))


def tick(tournament_id: UUID, payer: str, amount: Decimal) -> None:
    """Call it under the tournament's lock. A second tick changes nothing."""
    Payment.objects.get_or_create(
        tournament_id=tournament_id, payer=payer, defaults={"amount": amount}
    )


def untick(tournament_id: UUID, payer: str) -> None:
    Payment.objects.filter(tournament=tournament_id, payer=payer).delete()


def share_of(prize: str) -> Decimal | None:
    """The percentage, if that is all that the prize says."""
    found = _SHARE.fullmatch(prize)
    return Decimal(found[1].replace(",", ".")) if found else None


def worth(share: Decimal, takings: Decimal) -> Decimal:
    """Rounded down, so that the prizes never come to more than is in the box."""
    return (takings * share / 100).quantize(Decimal("0.01"), ROUND_DOWN)


def each_gets(prizes: list[str], between: int, takings: Decimal | None) -> Decimal | None:
    """An equal part of them all, if they are all known sums of money."""
    total = Decimal()
    for prize in prizes:
        if _PLAIN_SUM.fullmatch(prize):
            total += Decimal(prize.replace(",", "."))
        elif takings is not None and (share := share_of(prize)) is not None:
            total += worth(share, takings)
        else:
            return None
    return (total / between).quantize(Decimal("0.01"), ROUND_DOWN)
