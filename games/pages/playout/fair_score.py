"""After a revoke: the hand at best from just before it, beside the score at the table."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from games.pages.playout import jobs
from games.pages.playout.assigning import assigning, card_points, offer
from games.pages.playout.jobs import Json
from games.pages.playout.searching import Query
from games.pages.playout.tricks import drawn_tricks
from games.pages.referee import rulings
from games.pages.referee.previews import Preview
from games.reports.games.seen import SeenGame
from games.words.cards import points, the_card
from games.words.playouts import team_names
from scoring.cards import thirds_in
from scoring.count import ScoredHand
from scoring.entries import Action
from scoring.referee.playout.fair import Revoke, just_before, table_score_stands
from scoring.referee.playout.known import piles_after
from scoring.referee.playout.position import Position
from scoring.table import Counts


def query(
    request: HttpRequest, seen: SeenGame, number: int, revoke: Revoke, now: Position
) -> Query:
    """A hand that the table did not finish counts as played at best from `now`."""
    scored, cast = seen.game.hands_within_reach[number - 1], seen.cast
    hand, rules = scored.hand, scored.hand.table.rules
    start, counted = just_before(revoke, hand, now), _as_counted(scored)

    def ending(position: Position, tricks: int, result: Json) -> Counts:
        piles = tuple(map(thirds_in, piles_after(hand, tricks)))
        return card_points(rules, piles, position, jobs.cards_of(result["line"]))

    def context(results: list[Json]) -> Json:
        line = jobs.cards_of(results[0]["line"])
        at_best = ending(start, revoke.trick.number - 1, results[0])
        at_table = counted or ending(now, hand.tricks_played, results[1])
        stands = table_score_stands(revoke, at_best, at_table)
        if not stands:
            entry = assigning(seen, number, at_best, start, line)
        elif not counted:
            entry = assigning(seen, number, at_table, now, jobs.cards_of(results[1]["line"]))
        elif scored.offenders or hand.assigned:
            entry = rulings.entry(Action.ASSIGN, number, 0, 0)
            entry["card_points"] = [thirds // rules.unit for thirds in at_table]
        else:  # Assigning the same points would take away a cappotto.
            entry = rulings.entry(Action.STANDS, number, 0, 0)
        side = hand.table.side_of[revoke.seat]
        forfeit = rulings.entry(Action.FORFEIT_HAND, number, side, 0)
        chosen = f"?action=forfeit_hand&hand={number}&side={side}&seen={seen.game.version}"
        names = team_names(start.terms.sides, cast)
        return {
            "name": cast.seat(revoke.seat),
            "card": the_card(revoke.trick.card_of(revoke.seat)),
            "trick": revoke.trick.number,
            "rows": list(zip(names, map(points, at_best), map(points, at_table), strict=True)),
            "stands": stands,
            "same": at_best == at_table,
            "unfinished": not counted,
            "tricks": drawn_tricks(start, line, cast),
            "offer": offer(request, seen, entry, _("A fair score after a revoke")),
            "option": rulings.Option(
                rulings.title(forfeit, cast),
                reverse("referee:ruling", args=[seen.stored.id]) + chosen,
                0,
                Preview(seen, forfeit),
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
