"""A bracket in play: whom each match sends on, and which slots can be filled."""

from collections.abc import Iterator
from typing import NamedTuple

from scoring.tournament.layout import Feed, Position, Slot, Takes, Wing
from scoring.tournament.match import Match
from scoring.tournament.state import Tournament


class Outcome(NamedTuple):
    """Nobody loses a bye. If neither side comes, both are out."""

    winner: int | None = None
    loser: int | None = None


def outcome(tournament: Tournament, match: Match) -> Outcome:
    """As the bracket has it: a later match that was let stand overrules a reversed result."""
    if not match.winners:
        return Outcome()
    (winner,) = match.sides[match.winners[0]]
    loser = next(iter(match.opponents_of(winner)), None)
    for takes, slot in tournament.layout.onward[match.position]:
        later = tournament.by_position.get(slot.position)
        due, other = (winner, loser) if takes is Takes.WINNER else (loser, winner)
        playing = later.pairing.entrants if later and later.upheld else ()
        if other in playing and due not in playing:
            return Outcome(loser, winner)
    return Outcome(winner, loser)


def is_known(tournament: Tournament, feed: Feed) -> bool:
    source = tournament.by_position.get(feed.source)
    return source is not None and source.is_finished


def sent(tournament: Tournament, slot: Slot, feed: Feed) -> int | None:
    """Who has earned this side of a slot, whether or not still present."""
    source = tournament.by_position.get(feed.source)
    if source is None:
        return None
    winner, loser = outcome(tournament, source)
    if feed.takes is Takes.WINNER:
        return winner
    if loser is None or (slot.third_place and source.absent):
        return None
    if feed.takes is Takes.FIRST_TIME_LOSER:
        earlier = (one for one in tournament.matches_of(loser) if one.round == source.round - 1)
        return None if any(one.pairing.is_contest for one in earlier) else loser
    return loser


def due(tournament: Tournament, slot: Slot) -> tuple[int, ...] | None:
    """Who has earned a slot after the first round. None while a result that leads to it is open."""
    if not all(is_known(tournament, feed) for feed in slot.feeds):
        return None
    earned = (sent(tournament, slot, feed) for feed in slot.feeds)
    return tuple(dict.fromkeys(filter(None, earned)))


def is_needless(tournament: Tournament, slot: Slot) -> bool:
    """The final is played again only if its loser came to it unbeaten."""
    if not slot.if_needed or not is_known(tournament, slot.feeds[0]):
        return False
    final = tournament.layout.slots[slot.feeds[0].source]
    loser = outcome(tournament, tournament.by_position[final.position]).loser
    return loser is None or loser != sent(tournament, final, final.feeds[0])


def empty_slots(tournament: Tournament) -> list[Slot]:
    """Those that are still to be filled, earliest first."""
    return [
        slot
        for position, slot in tournament.layout.slots.items()
        if position not in tournament.by_position and not is_needless(tournament, slot)
    ]


def awaited(tournament: Tournament) -> dict[int, Slot]:
    """Each entrant that has earned a side of an empty slot, with that slot."""
    return {
        entrant: slot
        for slot in empty_slots(tournament)
        for feed in slot.feeds
        if (entrant := sent(tournament, slot, feed))
    }


def resting_on(tournament: Tournament, position: Position) -> Iterator[Match]:
    """The drawn matches that this one leads to, however far on."""
    reached, to_follow = set(), [position]
    while to_follow:
        for _, slot in tournament.layout.onward[to_follow.pop()]:
            if slot.position in tournament.by_position and slot.position not in reached:
                reached.add(slot.position)
                to_follow.append(slot.position)
                yield tournament.by_position[slot.position]


def consolation_winner(tournament: Tournament) -> int | None:
    for last in tournament.layout.columns[-1:]:
        final = tournament.by_position.get(last.slots[0].position)
        if final and last.wing is Wing.CONSOLATION:
            return outcome(tournament, final).winner
    return None
