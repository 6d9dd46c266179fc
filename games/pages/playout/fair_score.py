"""After a revoke: the hand at best from just before it, beside the score at the table."""

from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from games.pages.playout import jobs
from games.pages.playout.assign_score import assigning, card_points, offer, preview_of
from games.pages.playout.search_runner import Query
from games.pages.playout.tricks import drawn_tricks
from games.pages.referee import rulings
from games.pages.referee.options import Option
from games.reports.games.game_view import GameView
from games.words.cards import points, the_card
from games.words.playouts import players_by_team
from scoring.cards import thirds_in
from scoring.count import ScoredHand
from scoring.entries import Action
from scoring.fields import Json
from scoring.referee.playout.fair import (
    Revoke,
    just_before,
    standing_of_the_innocent,
    table_score_stands,
)
from scoring.referee.playout.known import piles_after
from scoring.referee.playout.position import Position
from scoring.table import Counts


class Repair(NamedTuple):
    scored: ScoredHand
    number: int
    revoke: Revoke
    now: Position
    """A hand that the table did not finish counts as played at best from here."""
    replaces: int | None


def query(request: HttpRequest, game_view: GameView, repair: Repair) -> Query:
    scored, number, revoke, now, replaces = repair
    hand, rules, seat_names = scored.hand, scored.hand.table.rules, game_view.seat_names
    start, counted = just_before(revoke, hand, now), _as_counted(scored)

    def ending(position: Position, tricks: int, result: Json) -> Counts:
        piles = tuple(map(thirds_in, piles_after(hand, tricks)))
        return card_points(rules, piles, position, jobs.cards_of(result["line"]))

    def standing(entry: Json) -> int:
        outcome = preview_of(game_view, entry, replaces).after.outcome
        return standing_of_the_innocent(revoke, hand, outcome.winners if outcome else ())

    def context(results: list[Json]) -> Json:
        line = jobs.cards_of(results[0]["line"])
        at_best = ending(start, revoke.trick.number - 1, results[0])
        at_table = counted or ending(now, hand.tricks_played, results[1])
        best = assigning(game_view, number, at_best, start, line)
        if not counted:
            entry = assigning(game_view, number, at_table, now, jobs.cards_of(results[1]["line"]))
        elif scored.offenders or hand.assigned:
            entry = rulings.entry(Action.ASSIGN, number, 0, 0)
            entry["card_points"] = [thirds // rules.unit for thirds in at_table]
        else:
            entry = rulings.entry(Action.STANDS, number, 0, 0)
        gain = standing(entry) - standing(best)
        stands = gain > 0 if gain else table_score_stands(revoke, at_best, at_table)
        side = hand.table.side_of[revoke.seat]
        forfeit = rulings.entry(Action.FORFEIT_HAND, number, side, 0)
        chosen = f"?action=forfeit_hand&hand={number}&side={side}&seen={game_view.game.version}"
        page = reverse("referee:ruling", args=[game_view.stored.id])
        if replaces:
            page = reverse("referee:change", args=[game_view.stored.id, replaces])
        reason = _("A fair score after a revoke")
        names = players_by_team(start.terms.sides, seat_names)
        return {
            "name": seat_names.seat(revoke.seat),
            "card": the_card(revoke.trick.card_of(revoke.seat)),
            "trick": revoke.trick.number,
            "rows": list(zip(names, map(points, at_best), map(points, at_table), strict=True)),
            "stands": stands,
            "same": at_best == at_table and not gain,
            "decides_the_game": bool(gain),
            "unfinished": not counted,
            "tricks": drawn_tricks(start, line, seat_names),
            "offer": offer(request, game_view, entry if stands else best, reason, replaces),
            "option": Option(
                rulings.title(forfeit, seat_names),
                page + chosen,
                0,
                preview_of(game_view, forfeit, replaces),
                asks_for_card_points=False,
            ),
        }

    positions = [start] if counted else [start, now]
    return Query(jobs.to_play_out(*positions), "playout/parts/fair.html", context)


def _as_counted(scored: ScoredHand) -> Counts | None:
    """Each team's card points, if the table finished the hand."""
    hand = scored.hand
    if hand.tricks_played == hand.table.tricks:
        return tuple(map(hand.table.rules.kept, hand.pooled(scored.thirds)))
    if scored.complete and not scored.offenders and not hand.assigned:
        return tuple(scored.cards[team[0]] for team in hand.teams)
    return None
