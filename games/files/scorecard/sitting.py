"""A sitting's scorecard: the tally, a line a game and statistics, then each game's own card."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from django.utils.translation import gettext as _

from games.files.formats import pdf, spreadsheets
from games.files.formats.grids import Grid, dotted
from games.files.scorecard import printed, sheets, text
from games.files.scorecard.description import Scorecard
from games.files.scorecard.stored import scorecard_of
from games.reports.games.game_view import GameView
from games.reports.games.sitting import SittingReport, report_of
from games.reports.games.sitting_stats import StatsOfAKind, sitting_stats
from games.store.access.roles import Role
from games.store.games import store
from games.store.games.sittings import Sitting
from games.store.people.text import tidy
from games.words.player_stats import Figure
from games.words.sittings import LENGTHS, PARTNERS


@dataclass(frozen=True)
class SittingCard:
    occasion: str
    report: SittingReport
    stats: list[StatsOfAKind]
    cards: list[Scorecard]

    @property
    def title(self) -> str:
        return dotted(_("Sitting"), *(row.name for row in self.report.tally))


def sitting_card(sitting: Sitting, role: Role) -> SittingCard:
    cards = [scorecard_of(GameView(store.load(game.id), role)) for game in sitting.games]
    partners, best_of = sitting.terms
    occasion = dotted(cards[0].occasion, LENGTHS[best_of], PARTNERS[partners])
    numbered = [
        replace(card, occasion=dotted(_game_name(number), card.occasion))
        for number, card in enumerate(cards, 1)
    ]
    return SittingCard(occasion, report_of(sitting), sitting_stats(sitting), numbered)


def as_pdf(card: SittingCard) -> bytes:
    games = _games(card)
    summary = {
        "title": _("Sitting"),
        "occasion": card.occasion,
        "heading": _("Games won"),
        "tally": [row._asdict() for row in card.report.tally],
        "verdict": card.report.verdict,
        "header": games.header,
        "rows": [list(map(str, row)) for row in games.rows],
        "stats": [asdict(_stats(kind)) for kind in card.stats],
    }
    return pdf.typeset("sitting", card.title, printed.content_of(card.cards) | {"sitting": summary})


def as_workbook(card: SittingCard) -> bytes:
    won = [(row.name, row.wins) for row in card.report.tally]
    verdict = [(card.report.verdict, None)] if card.report.verdict else []
    grids = [Grid(_("Sitting"), [card.occasion, _("Games won")], [*won, *verdict]), _games(card)]
    grids += map(_stats, card.stats)
    for number, game in enumerate(card.cards, 1):
        grids += [replace(grid, title=dotted(number, grid.title)) for grid in sheets.as_grids(game)]
    return spreadsheets.workbook(grids)


def as_text(card: SittingCard) -> bytes:
    paragraphs: list[Sequence[str]] = [
        [dotted(_("Sitting"), card.occasion)],
        [_("Games won"), *(f"• {row.name}: {row.wins}" for row in card.report.tally)],
        [card.report.verdict],
        [
            dotted(
                _game_name(line.number),
                line.game,
                " – ".join(line.sides),
                line.score,
                line.result,
                line.resting and _("Resting: %(names)s") % {"names": line.resting},
            )
            for line in card.report.lines
        ],
        *(
            [dotted(kind.game, title), *(f"• {one.label}: {_with_basis(one)}" for one in figures)]
            for kind in card.stats
            for title, figures in kind.by_figure
        ),
    ]
    summary = "\n\n".join("\n".join(map(tidy, lines)) for lines in paragraphs if any(lines))
    return "\n\n".join([summary + "\n", *map(text.as_text, card.cards)]).encode()


def _games(card: SittingCard) -> Grid:
    lines = card.report.lines
    header = ["#", _("Game"), _("Players"), _("Score"), _("Result"), _("Resting")]
    width = len(header) if any(line.resting for line in lines) else len(header) - 1
    rows = [
        (line.number, line.game, " – ".join(line.sides), line.score, line.result, line.resting)
        for line in lines
    ]
    return Grid(_("Games"), header[:width], [row[:width] for row in rows])


def _stats(kind: StatsOfAKind) -> Grid:
    labels = [table.title for table in kind.by_figure]
    rows = []
    for name, figures in kind.by_rival:
        cells = {figure.label: _with_basis(figure) for figure in figures}
        rows.append([name, *(cells.get(label, "") for label in labels)])
    return Grid(dotted(_("Statistics"), kind.game), [_("Players"), *labels], rows)


def _with_basis(figure: Figure) -> str:
    return f"{figure.value} ({figure.basis})"


def _game_name(number: int) -> str:
    return _("Game %(number)d") % {"number": number}


SITTING_WRITERS = {"pdf": as_pdf, "xlsx": as_workbook, "txt": as_text}
