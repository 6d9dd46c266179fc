"""A tournament's objections, put into words."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.reports.tournaments.names import Names, entrant_names
from games.store.people.names import names_of
from games.store.tournaments import store
from scoring.tournament.match import Match
from scoring.tournament.objection import Ground, Objection

MOST_MATCHES_NAMED = 6

FIELDS = {
    "format": _("Format"),
    "is_league": _("League"),
    "changes_partners": _("Game"),
    "knocks_out_by_tables": _("Game"),
    "entrant_size": _("Pairs or singles"),
    "legs": _("Games in a match"),
    "rounds": _("Rounds"),
    "double": _("Meet twice"),
    "first_day": _("Year"),
    "days_between": _("Days between rounds"),
    "group_size": _("Group size"),
    "qualifiers": _("Qualifiers"),
    "third_place": _("Third-place match"),
    "seeded": _("Seeded draw"),
    "seed": _("Seed"),
    "table": _("Table"),
    "tables": _("Tables"),
    "table_size": _("Players at a table"),
    "minutes": _("Minutes"),
    "points": _("Match points"),
    "tie_breaks": _("Tie-breaks"),
    "by_total_points": _("Total points"),
    "club_table": _("A table of clubs or districts"),
    "rounds_dropped": _("Worst rounds dropped"),
    "counted_for_a_club": _("Best entrants counted for a club"),
    "groups_play_apart": _("A day for each group"),
    "rounds_an_evening": _("Rounds in an evening"),
    "schedule": _("Days of play"),
    "lives": _("Whoever loses…"),
    "second_chance": _("Whoever loses…"),
    "is_drawn_afresh": _("Draw each round afresh"),
    "single_final": _("A single final"),
    "buy_back_until": _("Last round in which a life can be bought"),
    "lengths": _("Longer matches in the knockout"),
    "target": _("Target"),
    "walkover": _("Score for a bye or a forfeit"),
}

SENTENCES = {
    Ground.OUT_OF_RANGE: _("“%(field)s” must be between %(least)d and %(most)d."),
    Ground.TIE_BREAK_TWICE: _("Choose each tie-break only once."),
    Ground.LEAGUE_FORMAT: _("Only a round robin can be played as a league with dates."),
    Ground.NO_FINAL: _("This format cannot be followed by a knockout."),
    Ground.CIAPANO_FORMAT: _(
        "Ciapanò and Chiamatre need the individual format, and no other game in the match. "
        "Ciapanò can also be a knockout of single players."
    ),
    Ground.GAME_NEEDS_PAIRS: _("One of these games cannot be played one against one."),
    Ground.MIXED_GAMES: _("If the lowest count wins one game of a match, it must win them all."),
    Ground.EVENINGS_FORMAT: _("A league of evenings needs the Swiss or the individual format."),
    Ground.LISTED_TWICE: _("Two lines of “%(field)s” are for the same thing."),
    Ground.WALKOVER_LOSES: _("The score for a bye or a forfeit would put its winner behind."),
    Ground.SECOND_CHANCES: _("A play-off or a consolation needs a bracket, and a single life."),
    Ground.NO_LIFE_TO_BUY: _("%(entrant)s cannot buy a life now."),
    Ground.LIFE_IN_USE: _("%(entrant)s: the bought life is already in use."),
    Ground.NO_POINTS_TO_ADD: _("A game that has only a winner gives no points to add up."),
    Ground.PLAN_FIXED: _("It is too late to change “%(field)s”."),
    Ground.REOPEN_FIRST: _("The tournament is over. To change “%(field)s”, reopen it first."),
    Ground.UNKNOWN_ENTRANT: _("That entrant is not in this tournament."),
    Ground.WRONG_SIZE: _("Players needed for each entrant: %(size)d."),
    Ground.ALREADY_ENTERED: _("%(person)s is already playing in this tournament."),
    Ground.NOT_A_PLAYER: _("That player does not play for %(entrant)s."),
    Ground.TOO_MANY_ENTRANTS: _("There are too many entrants: the limit is %(most)d."),
    Ground.ENTRIES_CLOSED: _(
        "Nobody can enter once the knockout is drawn or the tournament is over."
    ),
    Ground.ALREADY_DRAWN: _("%(entrant)s cannot be removed after a draw. Withdraw them instead."),
    Ground.CHOICE_NEEDED: _(
        "%(entrant)s: a match is still to play. Choose a forfeit or a new draw."
    ),
    Ground.TOO_FEW_ENTRANTS: _("Too few entrants are checked in: the least is %(least)d."),
    Ground.RESULTS_MISSING: _("Results are missing: %(matches)s."),
    Ground.BRACKET_IN_DOUBT: _("First decide who plays in: %(matches)s."),
    Ground.NO_MORE_ROUNDS: _("Every round has been drawn."),
    Ground.ROUNDS_LEFT: _("There are still rounds to play."),
    Ground.NO_DRAFT: _("Make the draw first."),
    Ground.DRAFT_OUTDATED: _("Entrants or results have changed since this draw. Draw again."),
    Ground.NOT_IN_DRAW: _("This draw does not include %(entrant)s."),
    Ground.SWAP_FORBIDDEN: _("That change would break the bracket or the schedule."),
    Ground.NOT_THE_LAST_DRAW: _("Only the last draw can be withdrawn."),
    Ground.PLAY_BEGUN: _("Play has begun in this draw: %(matches)s."),
    Ground.UNKNOWN_MATCH: _("That match is no longer in the draw."),
    Ground.UNKNOWN_LEG: _("That game is not due in this match."),
    Ground.UNKNOWN_SIDE: _("That side is not in this match."),
    Ground.NOT_OVER: _("The match is not finished yet."),
    Ground.TABLE_TAKEN: _("Table %(table)d is taken."),
    Ground.FINISHED: _("The tournament is over."),
    Ground.GAME_REPLACED: _("The draw or the players have changed. Scan the table's code again."),
    Ground.MATCH_DECIDED: _("This match was decided without this game. Call the referee."),
    Ground.MATCH_CLOSED: _("The tournament has moved on, so only a referee can reopen this match."),
    Ground.RESULT_CONFIRMED: _("Only a referee can change a confirmed result."),
    Ground.REFEREES_ENTRY: _("Only a referee can correct what the desk or a referee entered."),
    Ground.WITHDRAWS_CLAIM: _("Only a referee can withdraw a claim."),
    Ground.INSERTS_DECLARATION: _("Only a referee can insert a declaration."),
    Ground.REMOVES_FINDING: _("Only a referee can make a correction that removes a finding."),
    Ground.RESULT_OVER_PLAY: _("Only a referee can put a paper result over recorded play."),
}


def explain(objection: Objection, tournament_id: UUID | None = None) -> str:
    """The objection as a sentence. Any that names entrants or matches needs the tournament."""
    facts: dict[str, Any] = dict(objection.facts)
    if "field" in facts:
        facts["field"] = FIELDS[facts["field"]]
    if "person" in facts:
        facts["person"] = names_of([facts["person"]])[facts["person"]]
    if tournament_id and facts.keys() & {"entrant", "matches"}:
        tournament = store.load(tournament_id)
        names = entrant_names(tournament)
        matches = filter(None, map(tournament.matches.get, facts.get("matches", ())))
        facts["matches"] = _list_of([_describe(match, names) for match in matches])
        facts["entrant"] = names.get(facts.get("entrant", 0), "")
    return str(SENTENCES[objection.why]) % facts


def _describe(match: Match, names: Names) -> str:
    sides = names.sides(match.sides)
    if match.table is None:
        return sides
    return gettext("table %(table)d (%(sides)s)") % {"table": match.table, "sides": sides}


def _list_of(items: list[str]) -> str:
    shown = items[:MOST_MATCHES_NAMED]
    return "; ".join(shown if shown == items else [*shown, "…"])
