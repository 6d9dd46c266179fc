"""The knockouts that `make` stores. All players are made up."""

from decimal import Decimal

from games.store.log import locks
from games.store.notices import fees, notices
from scoring.rules import EVERY_PRESET
from scoring.tournament import buy_backs, reversals
from scoring.tournament.match_plan import Leg, Length, MatchPlan
from scoring.tournament.plan import Format, SecondChance
from tests.games.store.tournaments.evening import Evening


def store():
    ciapano = MatchPlan((Leg(EVERY_PRESET["ciapano"]),))
    Evening(8, Format.KNOCKOUT, ciapano, entrant_size=1).play_to_the_end()
    for second_chance in SecondChance:
        Evening(6, Format.KNOCKOUT, second_chance=second_chance).play_to_the_end()
    Evening(4, Format.KNOCKOUT, lives=2, afresh=True, single_final=True).play_to_the_end()
    _with_a_reversed_result(reversals.replay_match)
    _with_a_reversed_result(reversals.uphold)
    _with_lives_to_buy()


def _with_a_reversed_result(settle):
    evening = Evening(4, Format.KNOCKOUT, lives=2, lengths=(Length(2, best_of=3, target=31),))
    first, _ = evening.draw()
    evening.play()
    evening.play()
    evening.score(first, 15, 21, reason="Sides swapped")
    evening.do(settle, reversals.doubts(evening.now)[0].match.id)


def _with_lives_to_buy():
    """One is given back, and another is paid for."""
    evening = Evening(5, Format.KNOCKOUT, buy_back_until=1)
    losers = [match.sides[1][0] for match in evening.draw()]
    evening.play()
    for loser in losers:
        evening.do(buy_backs.buy, loser)
    evening.do(buy_backs.give_back, losers[0])
    with locks.writing(evening.id):
        notices.change(evening.id, life_fee=Decimal("2.50"), consolation_prize="A salami")
        fees.tick(evening.id, f"life-{losers[1]}", Decimal("2.50"))
