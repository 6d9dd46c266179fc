"""The whole tournament as a workbook, with one fact a row so that it can be sorted and summed."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.files.formats import spreadsheets
from games.files.formats.grids import FORMAT, Cell, Grid
from games.files.papers import members, played, rankings
from games.files.papers.paper_context import PaperContext
from games.files.scorecard.lines import score_lines
from games.files.scorecard.remarks import SENDERS
from games.reports.games.game_view import GameView
from games.reports.tournaments import days, history
from games.reports.tournaments.standings import evening_tables, tables
from games.store.access.roles import role_of
from games.words import ranking, terms
from scoring.tournament.match import Match
from scoring.tournament.round import Side


def workbook(context: PaperContext) -> bytes:
    board = context.board
    standings = [
        replace(rankings.standings_grid(table), title=table.name or _("Standings"))
        for table in tables(board)
    ]
    standings += map(rankings.standings_grid, evening_tables(board))
    standings.append(rankings.clubs_grid(board))
    optional = [rankings.places_grid(board), *standings, _results(context), _hands(context)]
    grids = [grid for grid in (*optional, _changes(context)) if grid.rows]
    return spreadsheets.workbook([*grids, _entrants(context), _about(context)])


def _entrants(context: PaperContext) -> Grid:
    listed: list[tuple[Cell, int, str]] = []
    for entrant in context.tournament.entrants.values():
        name, attendance = (
            str(context.board.names[entrant.id]),
            terms.ATTENDANCE[entrant.attendance],
        )
        listed += [(name, player, str(attendance)) for player in entrant.players]
        if entrant.reserve:
            listed.append((name, entrant.reserve, _("Reserve")))
    listed += [(None, one, _("Without a partner")) for one in context.tournament.singles]
    people = context.board.names.people
    rows = [
        [name, people[person].full, status, *members.cells(context.memberships[person])]
        for name, person, status in listed
    ]
    return Grid(_("Entrants"), [_("Name"), _("Player"), _("Status"), *members.headings()], rows)


def _results(context: PaperContext) -> Grid:
    header = [_("Round"), _("Table"), _("Date"), _("Name"), _("Opponents"), _("Status")]
    header += [_("Game"), pgettext("in a game", "Points"), _("Won"), _("Result")]
    tournament = context.tournament
    pairings = (pairing for round in tournament.rounds for pairing in round.pairings)
    rows = [row for one in pairings for row in _result_rows(context, tournament.matches[one.id])]
    if not any(match.plan.has_sets for match in tournament.matches.values()):
        return Grid(_("Results"), header, [row[:-1] for row in rows])
    return Grid(_("Results"), [*header, _("Set and game")], rows)


def _result_rows(context: PaperContext, match: Match) -> Iterator[list[Cell]]:
    status = str(terms.STATUSES[days.status(context.tournament, match)])
    session = days.session_of(context.tournament, match)
    day = session.day if session else None

    def who(side: Side, leg: int) -> list[Cell]:
        names = context.board.names.at(match, leg)
        opponents = names.sides(other for other in match.sides if other != side)
        return [match.round, match.table, day, names.side(side), opponents]

    for index, side in enumerate(match.sides):
        if not match.results:
            yield [*who(side, 1), status, None, None, None, None, None]
        for leg, result in match.course.decided.items():
            points = result.points[index] if result.points else None
            won = int(index in result.winners)
            how, position = str(terms.HOW[result.how]), terms.leg_title(match.plan, leg)
            yield [*who(side, leg), status, leg, points, won, how, position]


def _hands(context: PaperContext) -> Grid:
    header = [_("Round"), _("Table"), _("Game"), _("Hand"), _("Name"), _("Card points")]
    header += [_("Declarations"), _("Rulings"), _("Total")]

    def rows(match: Match, leg: int, game_view: GameView) -> list[list[Cell]]:
        names = context.board.names.at(match, leg)
        return [
            [match.round, match.table, leg, line.hand, names.side(side), *score[:4]]
            for line in score_lines(game_view.game, game_view.seat_names)
            if line.hand and line.counted
            for side, score in zip(match.sides, line.scores, strict=True)
        ]

    by_match = played.drawn(context.all_matches, rows).values()
    return Grid(_("Hands"), header, [row for games in by_match for game in games for row in game])


def _changes(context: PaperContext) -> Grid:
    header = [_("Round"), _("Match"), _("Before"), _("After")]
    header += [_("Recorded by"), _("When"), _("Reason")]
    rows: list[list[Cell]] = [
        [
            change.match.round,
            context.board.names.of_match(change.match),
            terms.leg_results(change.before, context.board.names.of_sides(change.match)),
            terms.leg_results(change.after, context.board.names.of_sides(change.match)),
            str(SENDERS.get(role_of(change.actor), "")),
            change.at,
            change.reason,
        ]
        for change in history.decisions(context.board.id)
        if context.board.names.keys() >= set(change.match.pairing.entrants)
    ]
    return Grid(_("Changed results"), header, rows)


def _about(context: PaperContext) -> Grid:
    plan = context.tournament.plan
    legs = enumerate(map(terms.leg_name, plan.match.legs), 1)
    regulation: list[tuple[Cell, Cell]] = [
        (_("Format"), str(terms.FORMATS[plan.format])),
        *((terms.leg_title(plan.match, number), leg) for number, leg in legs),
        (_("Standings"), " ".join(ranking.how_points_count(plan))),
    ]
    rows: list[tuple[Cell, Cell]] = [
        (_("Date"), context.board.row.day),
        *([] if context.board.row.has_only_places else regulation),
        (_("Version of this file's format"), FORMAT),
    ]
    return Grid(_("Tournament"), [_("Tournament"), context.board.title], rows)
