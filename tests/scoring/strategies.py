"""Random entries, and a game's state for comparing."""

from games.reports.games.state import state_of
from games.words.seat_names import SeatNames
from scoring.cards import CARDS
from scoring.entries import Action
from tests.scoring import notation as n


def state(game):
    return state_of(game, SeatNames.of(game.table, n.NAMES[: game.table.seats]))


def any_entry(rng, game, may_correct=True):
    table = game.table
    seat, side = rng.randrange(table.seats), rng.randrange(len(table.sides))
    unplayed = [code for code, card in CARDS.items() if not card.bit & game.play.hand.played]
    points = [0] * len(table.sides)
    for _ in range(11):
        points[rng.randrange(len(points))] += 1
    where = rng.choice([{}, {"hand": rng.randint(1, game.play.within_reach)}])
    action = rng.choice(list(Action))
    terms = {"card_points": points} if action is Action.ASSIGN else {"points": rng.randint(-9, 9)}
    choices = [
        *[n.hand(*points)] * 4,
        *[n.trick(" ".join(rng.sample(unplayed, table.seats)), volo=seat)] * 2,
        *[n.ruling(action, side=side, **terms, **where)] * 3,
        n.three(seat, "A"),
        n.claim(seat, rng.randint(0, 4), 4),
        n.show(seat, rng.choice(unplayed)),
        n.laydown(game.play.hand.leader, " ".join(rng.sample(unplayed, game.play.hand.held))),
        n.protest(seat, **where),
        rng.choice([n.dealer(seat), n.REDEAL, n.TIME, n.result(*points)]),
    ]
    if may_correct and game.lines and rng.random() < 0.35:
        number, new = rng.choice(game.lines).number, any_entry(rng, game, may_correct=False)
        return rng.choice(
            [n.correct({number: None}), n.correct({number: new}), n.insert(number, new)]
        )
    return rng.choice(choices)
