"""Why an entry or a record is refused."""

from enum import Enum, auto


class Why(Enum):
    """The exact cause. `games.words` has a sentence for each."""

    NOT_AN_OBJECT = auto()
    MISSING_FIELD = auto()
    UNKNOWN_FIELD = auto()
    NOT_A_CHOICE = auto()
    NOT_A_NUMBER = auto()
    NOT_A_LIST = auto()
    WRONG_LENGTH = auto()
    NOT_TEXT = auto()
    TOO_LONG = auto()
    NOT_A_CARD = auto()
    REPEATED = auto()
    NEWER_FORMAT = auto()
    BAD_SIDES = auto()
    CIAPANO_ALONE = auto()
    NOT_TWO_PAIRS = auto()
    NOT_FOUR_OR_FIVE_ALONE = auto()
    NOT_TWO_SIDES = auto()
    NO_SUCH_ENTRY = auto()
    NO_SUCH_HAND = auto()
    CORRECTS_A_CORRECTION = auto()
    TWO_INSERTIONS = auto()
    WRONG_HOLDING = auto()
    CARD_TWICE = auto()
    UNEVEN_HANDS = auto()
    NOTHING_TO_PLAY = auto()
    SUIT_NOT_FOLLOWED = auto()

    CARD_ALREADY_PLAYED = auto()
    SHOWN_BY_ANOTHER = auto()
    NOT_AMONG_SHOWN = auto()
    WRONG_SUM = auto()
    BELOW_TRICKS = auto()
    NO_POINT_FOR_LAST_TRICK = auto()
    TOTALS_DO_NOT_FIT = auto()
    DECLARATIONS_OFF = auto()
    DECLARATION_TOO_LATE = auto()
    DUPLICATE_DECLARATION = auto()
    CLAIMS_OFF = auto()
    CLAIM_IN_EXTRA_HAND = auto()
    LAYDOWN_OFF = auto()
    STOCK_NOT_EMPTY = auto()
    NOT_ON_LEAD = auto()
    PILE_NEEDED = auto()
    LEAVES_CLAIM_UNCOUNTED = auto()
    IMPOSSIBLE_PILE = auto()
    IMPOSSIBLE_OTHER_PILE = auto()
    TRICK_RECORDED = auto()
    NEXT_HAND_BEGUN = auto()
    RESULT_GIVEN = auto()
    BREAKS_ENTRY = auto()
    MOVES_ENTRY = auto()
    CHANGES_DEALER = auto()
    GAME_OVER = auto()
    GAME_FULL = auto()
    NOT_IN_THIS_GAME = auto()
    NO_SURE_CARDS = auto()
    TRUMP_NEEDED = auto()
    TRUMP_DECLARED = auto()
    ONLY_TRUMPS_DECLARED = auto()
    PARTNERS_NEEDED = auto()


INVALID = "invalid"

# The public codes. Any other cause means that the input is malformed.
_CODES = {
    Why.CARD_ALREADY_PLAYED: "card_already_played",
    Why.SHOWN_BY_ANOTHER: "card_elsewhere",
    Why.NOT_AMONG_SHOWN: "card_elsewhere",
    Why.WRONG_SUM: "impossible_total",
    Why.BELOW_TRICKS: "impossible_total",
    Why.NO_POINT_FOR_LAST_TRICK: "impossible_total",
    Why.TOTALS_DO_NOT_FIT: "impossible_total",
    Why.DECLARATIONS_OFF: "declarations_off",
    Why.DECLARATION_TOO_LATE: "declaration_too_late",
    Why.DUPLICATE_DECLARATION: "duplicate_declaration",
    Why.CLAIMS_OFF: "claims_off",
    Why.CLAIM_IN_EXTRA_HAND: "claims_off",
    Why.LAYDOWN_OFF: "laydown_off",
    Why.STOCK_NOT_EMPTY: "laydown_off",
    Why.NOT_ON_LEAD: "not_on_lead",
    Why.PILE_NEEDED: "pile_needed",
    Why.LEAVES_CLAIM_UNCOUNTED: "pile_needed",
    Why.IMPOSSIBLE_PILE: "impossible_pile",
    Why.IMPOSSIBLE_OTHER_PILE: "impossible_pile",
    Why.TRICK_RECORDED: "too_late",
    Why.NEXT_HAND_BEGUN: "too_late",
    Why.RESULT_GIVEN: "too_late",
    Why.BREAKS_ENTRY: "correction_conflict",
    Why.MOVES_ENTRY: "correction_conflict",
    Why.CHANGES_DEALER: "correction_conflict",
    Why.GAME_OVER: "game_over",
    Why.GAME_FULL: "game_full",
    Why.NOT_IN_THIS_GAME: "not_in_this_game",
    Why.NO_SURE_CARDS: "not_in_this_game",
    Why.TRUMP_NEEDED: "trump_needed",
    Why.TRUMP_DECLARED: "too_late",
    Why.ONLY_TRUMPS_DECLARED: "declarations_off",
    Why.PARTNERS_NEEDED: "partners_needed",
}


class Refusal(Exception):
    """Something that cannot have happened or cannot count, with the facts that show it."""

    def __init__(self, why: Why, **facts: object) -> None:
        super().__init__(why, facts)
        self.why = why
        self.facts = facts

    @property
    def code(self) -> str:
        return _CODES.get(self.why, INVALID)
