"""Everything on a game's referee page."""

from games.pages.referee import disputes, options, rulings
from games.pages.referee.previews import SideScore, booked_scores, scores
from games.pages.referee.timeline import Timeline
from games.reports.games import tournament_state
from games.reports.games.game_view import GameView
from games.store.tournaments import booking
from games.words.entries import entry_text, settled
from games.words.house_rules import GAME_NAMES, rules_in_words
from games.words.verdicts import winners_text
from games.words.why_won import why_won
from scoring.entries import Ruling
from scoring.fields import Json


def standing(game_view: GameView) -> Json:
    """Which game it is and how it stands, for the top of each page."""
    game, seat_names = game_view.game, game_view.seat_names
    return {
        "id": game_view.stored.id,
        "game": game,
        "game_name": GAME_NAMES[game.table.rules.variant.name],
        "sides": [seat_names.in_short(side) for side in range(len(game.table.sides))],
        "scores": scores(game, seat_names),
        "winners": winners_text(game, seat_names),
        "how": why_won(game, seat_names),
        "tournament": tournament_state.describe(game_view.stored),
    }


def overview(game_view: GameView) -> Json:
    game, seat_names, timeline = game_view.game, game_view.seat_names, Timeline(game_view)
    hand, found = rulings.hand_in_dispute(game), disputes.disputes(game, seat_names)
    # What names somebody comes first: it often explains a contradiction that blames nobody.
    still_open = [dispute for dispute in found if not dispute.closed_by]
    still_open.sort(key=lambda dispute: not dispute.who)
    made = [
        (number, timeline.hand_of(number), entry_text(entry, seat_names), timeline.stamp(number))
        for number, entry, _ in game.lines
        if isinstance(entry, Ruling)
    ]
    return {
        **standing(game_view),
        **options.on_offer(game_view, hand),
        "booked": _booked(game_view),
        "settled": settled(game.hands_within_reach[hand - 1], seat_names),
        "open": still_open,
        "closed": [dispute for dispute in found if dispute.closed_by],
        "unanswered": disputes.unanswered(game, seat_names),
        "claims": disputes.claims(game, seat_names),
        "laydowns": disputes.laydowns(game, seat_names),
        "rulings": made,
        "timeline": timeline,
        "moments": timeline.moments(hand),
        "house_rules": rules_in_words(game.table.rules),
    }


def _booked(game_view: GameView) -> list[SideScore]:
    place = booking.place_of(game_view.stored) if game_view.stored.tournament_id else None
    return booked_scores(place.match.bookings.get(place.leg), game_view.seat_names) if place else []
