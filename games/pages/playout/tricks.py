"""A line of play, laid out trick by trick to be drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from games.pages.playout.jobs import codes
from games.pages.referee.exhibits import Face, faces
from games.words.cards import card_name, points
from games.words.seat_names import SeatNames
from scoring.cards import Card
from scoring.referee.playout.position import Position


class OtherCards(NamedTuple):
    """What a player could have played in its place, each with the whole play that tries it."""

    player: str
    cards: list[tuple[Face, str]]


class DrawnTrick(NamedTuple):
    faces: list[Face]
    winner: str
    taking: str
    points: str
    others: list[OtherCards]


def drawn_tricks(
    position: Position, line: Sequence[Card], seat_names: SeatNames, marked: Card | None = None
) -> list[DrawnTrick]:
    tricks: list[DrawnTrick] = []
    others: list[OtherCards] = []
    for index, card in enumerate(line):
        if legal := faces(each for each in position.legal_cards if each is not card):
            so_far = "".join(codes(line[:index]))
            tries = [(face, so_far + face.code) for face in legal]
            others.append(OtherCards(seat_names.seat(position.turn), tries))
        after, taken = position.play(card)
        if not after.trick:
            cards, seats = (*position.trick, card), position.terms.seats
            played = [
                Face(each.code, card_name(each), each is marked, seat_names.seat(turn % seats))
                for turn, each in enumerate(cards, position.leader)
            ]
            taking = position.terms.best_card(cards).code
            winner = seat_names.seat(after.leader)
            tricks.append(DrawnTrick(played, winner, taking, points(sum(taken)), others))
            others = []
        position = after
    return tricks
