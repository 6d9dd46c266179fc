"""Who owes the fee, who has paid it, and the prizes that are a share of the sum."""

import re
from collections.abc import Collection, Iterator
from decimal import ROUND_DOWN, Decimal
from typing import NamedTuple
from uuid import UUID

from games.store.notices.models import Notice, Payment
from scoring.tournament.entrant import Attendance, Entrant
from scoring.tournament.participation import who_played
from scoring.tournament.state import Tournament

_SHARE = re.compile(r"([0-9]{1,3}(?:[.,][0-9]{1,2})?) ?%")
_PLAIN_SUM = re.compile(r"[0-9]{1,9}(?:[.,][0-9]{1,2})?")  # "1.000" may be one or a thousand.


class Account(NamedTuple):
    """A line of the list of fees."""

    payer: str
    people: tuple[int, ...]
    team_name: int | None = None
    replaced: tuple[int, ...] = ()  # Those who had this place before, and played or paid for it.
    is_due: bool = True  # False: they paid, and then left without playing.
    is_a_life: bool = False  # A bought life, and not a place.

    def price(self, notice: Notice) -> Decimal:
        return (notice.price_of_a_life if self.is_a_life else notice.fee) or Decimal()


class _Place(NamedTuple):
    account: Account
    payers: list[str]  # A fee in any of these names pays for it. Its own comes first.
    is_held: bool


def accounts(tournament: Tournament, have_paid: Collection[str]) -> list[Account]:
    """Whoever holds a place, has played or has paid. A place is paid once, whoever takes it over,
    and a fee pays for one place."""
    places = _places_of_players if tournament.plan.pairs_by_lot else _places_of_entrants
    found: dict[str, Account] = {}
    # Those with the fewest names to choose from choose first.
    for account, names, _ in sorted(
        places(tournament, have_paid), key=lambda one: (len(one.payers), not one.is_held)
    ):
        if free := [name for name in names if name not in found]:
            payer = next((name for name in free if name in have_paid), free[0])
            found[payer] = account._replace(payer=payer)
    found |= {account.payer: account for account in _lives(tournament)}
    return [*found.values(), *(_gone(tournament, one) for one in have_paid if one not in found)]


def _places_of_entrants(tournament: Tournament, have_paid: Collection[str]) -> Iterator[_Place]:
    """A pair that was removed and has come back is a new entrant, with the old one's fee."""
    removed = tournament.earlier_listings.keys() - tournament.entrants.keys()
    paid_as = {
        frozenset(tournament.earlier_listings[number][-1].players): payer
        for number in sorted(removed)
        if (payer := f"entrant-{number}") in have_paid
    }
    for entrant in tournament.entrants.values():
        played, is_held = who_played(tournament, entrant.id), _holds_a_place(tournament, entrant)
        if played or is_held:
            replaced = tuple(person for person in played if person not in entrant.players)
            account = Account(f"entrant-{entrant.id}", entrant.players, entrant.team_name, replaced)
            before = (paid_as.get(frozenset(one.players)) for one in _listings(tournament, entrant))
            yield _Place(account, [account.payer, *filter(None, before)], is_held)


def _places_of_players(tournament: Tournament, have_paid: Collection[str]) -> Iterator[_Place]:
    for person in () if tournament.is_finished else tournament.singles:
        yield _Place(Account(f"person-{person}", (person,)), [f"person-{person}"], is_held=True)
    for entrant in tournament.entrants.values():
        played, is_held = who_played(tournament, entrant.id), _holds_a_place(tournament, entrant)
        for seat in zip(*(one.players for one in _listings(tournament, entrant)), strict=False):
            names = {person: f"person-{person}" for person in seat}
            if is_held or names.keys() & set(played):
                holder, *before = names
                replaced = tuple(one for one in before if one in played or names[one] in have_paid)
                account = Account(names[holder], (holder,), replaced=replaced)
                yield _Place(account, list(names.values()), is_held)


def _lives(tournament: Tournament) -> Iterator[Account]:
    for number in sorted(tournament.bought_a_life):
        entrant = tournament.entrants.get(number)
        if entrant and tournament.plan.pairs_by_lot:
            for seat, person in enumerate(entrant.players):
                yield Account(f"life{seat}-{number}", (person,), is_a_life=True)
        elif entrant:
            yield Account(f"life-{number}", entrant.players, entrant.team_name, is_a_life=True)


def _holds_a_place(tournament: Tournament, entrant: Entrant) -> bool:
    return entrant.attendance is not Attendance.WITHDRAWN and not tournament.is_finished


def _listings(tournament: Tournament, entrant: Entrant) -> list[Entrant]:
    """Latest first."""
    return [entrant, *reversed(tournament.earlier_listings.get(entrant.id, ()))]


def _gone(tournament: Tournament, payer: str) -> Account:
    kind, _, number = payer.partition("-")
    if kind == "person":
        return Account(payer, (int(number),), is_due=False)
    entrant = tournament.entrants.get(int(number)) or tournament.earlier_listings[int(number)][-1]
    return Account(
        payer, entrant.players, entrant.team_name, is_due=False, is_a_life=kind != "entrant"
    )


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
