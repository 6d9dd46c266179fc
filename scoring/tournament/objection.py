"""The one error that a tournament's decisions raise, and its reasons."""

from enum import StrEnum, auto


class Ground(StrEnum):
    # The plan
    OUT_OF_RANGE = auto()  # field, least, most
    TIE_BREAK_TWICE = auto()
    LEAGUE_FORMAT = auto()
    NO_FINAL = auto()
    CIAPANO_FORMAT = auto()
    GAME_NEEDS_PAIRS = auto()
    MIXED_GAMES = auto()
    EVENINGS_FORMAT = auto()
    LISTED_TWICE = auto()  # field
    WALKOVER_LOSES = auto()
    NO_POINTS_TO_ADD = auto()
    SECOND_CHANCES = auto()
    PLAN_FIXED = auto()  # field
    REOPEN_FIRST = auto()  # field
    # Entrants
    UNKNOWN_ENTRANT = auto()
    WRONG_SIZE = auto()  # size
    ALREADY_ENTERED = auto()  # person
    NOT_A_PLAYER = auto()  # entrant
    TOO_MANY_ENTRANTS = auto()  # most
    ENTRIES_CLOSED = auto()
    ALREADY_DRAWN = auto()  # entrant
    CHOICE_NEEDED = auto()  # entrant
    NO_LIFE_TO_BUY = auto()  # entrant
    LIFE_IN_USE = auto()  # entrant
    # Draws
    TOO_FEW_ENTRANTS = auto()  # least
    RESULTS_MISSING = auto()  # matches
    BRACKET_IN_DOUBT = auto()  # matches
    NO_MORE_ROUNDS = auto()
    ROUNDS_LEFT = auto()
    NO_DRAFT = auto()
    DRAFT_OUTDATED = auto()
    NOT_IN_DRAW = auto()  # entrant
    SWAP_FORBIDDEN = auto()
    NOT_THE_LAST_DRAW = auto()
    PLAY_BEGUN = auto()  # matches
    # Matches
    UNKNOWN_MATCH = auto()
    UNKNOWN_LEG = auto()
    UNKNOWN_SIDE = auto()
    NOT_OVER = auto()
    TABLE_TAKEN = auto()  # table
    FINISHED = auto()
    # What a table may not do without a referee
    GAME_REPLACED = auto()
    MATCH_DECIDED = auto()
    MATCH_CLOSED = auto()
    RESULT_CONFIRMED = auto()
    REFEREES_ENTRY = auto()
    WITHDRAWS_CLAIM = auto()
    INSERTS_DECLARATION = auto()
    REMOVES_FINDING = auto()
    RESULT_OVER_PLAY = auto()


class Objection(Exception):
    """A decision that the regulations do not allow. `facts` holds the ids that `why` lists."""

    def __init__(self, why: Ground, **facts: object) -> None:
        super().__init__(why, facts)
        self.why = why
        self.facts = facts


def require_range(field: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Objection(Ground.OUT_OF_RANGE, field=field, least=least, most=most)
