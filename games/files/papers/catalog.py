"""Every paper of a tournament: its file, who may have it, and when there is one."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from games import host
from games.files.papers import bracket, cards, pairings, played, rankings
from games.files.papers.paper_context import PaperContext
from games.files.papers.record import record
from games.files.papers.regulations import house_rules
from games.files.papers.score_sheets import score_sheets
from games.files.papers.workbook import workbook
from games.reports.tournaments.days import of_groups
from games.store.access.roles import Role

MOST_SCORECARDS = 300
"""In one PDF, which is made in memory. A larger tournament prints them round by round."""


@dataclass(frozen=True)
class Paper:
    file: str
    title: Promise
    line: Promise
    make: Callable[[PaperContext], bytes]
    exists: Callable[[PaperContext], object] = lambda context: True
    needs: Role = Role.STRANGER
    """Papers that replay every game, or show an open hand, are for referees; keys need more."""

    @property
    def extension(self) -> str:
        return self.file.partition(".")[2]


BEFORE_PLAY = (
    Paper(
        "table-cards.pdf",
        _("Table cards"),
        _("Four to a page. Whoever holds one can score at that table."),
        cards.table_cards,
        exists=lambda context: (
            host.current().has_other_phones
            and context.tournament.entrants
            and not context.tournament.plan.is_league
        ),
        needs=Role.ORGANISER,
    ),
    Paper(
        "fixture-cards.pdf",
        _("Fixture cards"),
        _("One for each fixture still to play. Whoever holds it can score that match."),
        cards.fixture_cards,
        exists=lambda context: (
            host.current().has_other_phones
            and context.tournament.plan.is_league
            and context.tournament.unfinished
        ),
        needs=Role.ORGANISER,
    ),
    Paper(
        "fixtures.pdf",
        _("Fixtures"),
        _("Every match, by date."),
        pairings.calendar,
        exists=lambda context: (
            context.round and (context.tournament.plan.is_league or of_groups(context.tournament))
        ),
    ),
    Paper("house-rules.pdf", _("House rules"), _("One page for the wall."), house_rules),
)
FOR_A_ROUND = (
    Paper(
        "pairings.pdf",
        _("Pairings by table"),
        _("With room to write the results."),
        pairings.by_table,
        exists=lambda context: context.round,
    ),
    Paper(
        "surnames.pdf",
        _("Pairings by surname"),
        _("Where each player sits."),
        pairings.by_player,
        exists=lambda context: context.round,
    ),
    Paper(
        "score-sheets.pdf",
        _("Score sheets"),
        _("With the names filled in, for tables without a phone."),
        score_sheets,
        exists=lambda context: context.matches,
        needs=Role.REFEREE,
    ),
    Paper(
        "round-scorecards.pdf",
        _("Scorecards"),
        _("Every game of this round."),
        played.scorecards_of_the_round,
        exists=lambda context: played.count(context.matches),
        needs=Role.REFEREE,
    ),
)
RESULTS = (
    Paper(
        "standings.pdf",
        _("Standings"),
        _("With the tie-breaks."),
        rankings.standings,
        exists=lambda context: context.board.has_standings,
    ),
    Paper(
        "cross-table.pdf",
        _("Cross-table"),
        _("Who met whom, and the scores."),
        rankings.cross_table,
        exists=lambda context: any(context.board.standings),
    ),
    Paper(
        "bracket.pdf",
        _("Bracket"),
        _("For the wall, on sheets of A4 to join. With room to write in who goes through."),
        bracket.on_a4,
        exists=lambda context: context.board.has_bracket,
    ),
    Paper(
        "bracket-a3.pdf",
        _("Bracket on A3"),
        _("The same, for a larger printer."),
        bracket.on_a3,
        exists=lambda context: context.board.has_bracket,
    ),
)
TO_KEEP = (
    Paper(
        "scorecards.pdf",
        _("All the scorecards"),
        _("Every game, in one file."),
        played.scorecards,
        exists=lambda context: 0 < played.count(context.all_matches) <= MOST_SCORECARDS,
        needs=Role.REFEREE,
    ),
    Paper(
        "tournament.xlsx",
        _("Workbook"),
        _("Standings, results and hands, for Excel."),
        workbook,
        needs=Role.REFEREE,
    ),
    Paper(
        "tournament.json",
        _("Tournament record"),
        _("Everything, for other programs."),
        record,
        needs=Role.REFEREE,
    ),
)
BY_FILE = {paper.file: paper for paper in (*BEFORE_PLAY, *FOR_A_ROUND, *RESULTS, *TO_KEEP)}
