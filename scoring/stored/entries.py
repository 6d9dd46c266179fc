"""A stored entry.

A new type of entry gets a reader here; a new field is read with what its absence meant before.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from scoring import entries
from scoring.cards import CARDS, POINT, Card
from scoring.entries import Action, Change, Correctable, Correction, Entry, Pile, Signal
from scoring.stored.formats import UnknownFormatError
from scoring.stored.spelling import respelt

StoredJson = Mapping[str, Any]


def stored_entry(sent: StoredJson) -> Entry:
    sent = respelt(sent)
    if sent["type"] == "correction":
        return Correction(tuple(map(_change, sent["changes"])), _reason(sent))
    return _correctable(sent)


def _correctable(sent: StoredJson) -> Correctable:
    kind = sent["type"]
    if kind not in READERS:
        raise UnknownFormatError(f"an entry of the type “{kind}”")
    return READERS[kind](sent)


def _change(sent: StoredJson) -> Change:
    entry = None if sent["with"] is None else _correctable(sent["with"])
    inserts = sent.get("before") is not None
    return Change(sent["before" if inserts else "entry"], entry, inserts)


def _trick(sent: StoredJson) -> entries.Trick:
    signals = (Signal(each["seat"], each["kind"]) for each in sent.get("signals") or ())
    return entries.Trick(_cards(sent), sent.get("leader"), tuple(signals))


def _declaration(sent: StoredJson) -> entries.Declaration:
    of = sent["suit" if sent["kind"] == "napoletana" else "rank"]
    return entries.Declaration(sent["seat"], sent["kind"], of, sent.get("missing"))


def _totals(sent: StoredJson) -> entries.Totals:
    if sent.get("winner") is not None:
        return entries.Totals((), winner=sent["winner"])
    thirds = sent.get("thirds") or [points * POINT for points in sent["points"]]
    return entries.Totals(tuple(thirds), *_told(sent))


def _told(sent: StoredJson) -> tuple[int | None, int | None, bool]:
    return sent.get("last_trick"), sent.get("first"), bool(sent.get("cannot_say"))


def _claim(sent: StoredJson) -> entries.Claim:
    pile = _pile(sent["pile"]) if sent.get("pile") else None
    others = _piles(sent.get("other_piles", ()))
    cards = _cards(sent) if sent.get("cards") else ()
    return entries.Claim(sent["seat"], pile, others, bool(sent.get("cannot_say")), cards)


def _protest(sent: StoredJson) -> entries.Protest:
    play, piles = _played_out(sent.get("played_out")), _piles(sent.get("piles", ()))
    return entries.Protest(sent["seat"], _reason(sent), sent.get("hand"), play, piles)


def _ruling(sent: StoredJson) -> entries.Ruling:
    action = sent["action"]
    if action not in tuple(Action):
        raise UnknownFormatError(f"the ruling “{action}”")
    side, points = sent.get("side") or 0, sent.get("points") or 0
    assigned = tuple(sent.get("card_points") or ())
    hand, play = sent.get("hand"), _played_out(sent.get("played_out"))
    return entries.Ruling(
        Action(action), sent["reason"], side, points, hand, assigned, play, *_told(sent)
    )


def _played_out(sent: StoredJson | None) -> entries.PlayedOut | None:
    if sent is None:
        return None
    on_table = sent.get("on_table", 0)
    return entries.PlayedOut(sent["leader"], _cards(sent), on_table, sent.get("trump"))


def _piles(sent: Iterable[StoredJson]) -> tuple[tuple[int, Pile], ...]:
    return tuple((each["side"], _pile(each)) for each in sent)


def _pile(sent: StoredJson) -> Pile:
    return Pile(sent["aces"], sent["others"])


def _cards(sent: StoredJson) -> tuple[Card, ...]:
    return tuple(CARDS[card] for card in sent["cards"])


def _reason(sent: StoredJson) -> str | None:
    reason: str = sent.get("reason") or ""
    return reason if reason.strip() else None


READERS: dict[str, Callable[[StoredJson], Correctable]] = {
    "trick": _trick,
    "declaration": _declaration,
    "declared": lambda sent: entries.Declared(sent["side"], sent["points"]),
    "trump": lambda sent: entries.Trump(sent["suit"]),
    "partners": lambda sent: entries.Partners(tuple(sent["seats"])),
    "hand": _totals,
    "claim": _claim,
    "show": lambda sent: entries.Show(sent["seat"], _cards(sent)),
    "laydown": lambda sent: entries.Laydown(sent["seat"], _cards(sent)),
    "dealer": lambda sent: entries.Dealer(sent["seat"]),
    "redeal": lambda _sent: entries.Redeal(),
    "time": lambda _sent: entries.Time(),
    "result": lambda sent: entries.Result(tuple(sent["points"])),
    "protest": _protest,
    "ruling": _ruling,
}
