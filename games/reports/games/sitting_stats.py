"""A sitting's statistics. They need every game's replay, so the scoreboard does not carry them."""

from typing import NamedTuple

from games.reports.games.sitting import names_in, rivals_in
from games.store.games import store
from games.store.games.models import GameRow
from games.store.games.sittings import Sitting
from games.words.player_stats import Figure, FigureTable, figures, kind_name
from scoring.player_stats import GameKind, Stats, stats_of, summed


class StatsOfAKind(NamedTuple):
    game: str
    by_rival: list[FigureTable]
    """A table for each side, or for each player if partners change."""

    @property
    def by_figure(self) -> list[FigureTable]:
        """A table for each figure, in which the rivals can be compared."""
        lines: dict[str, list[Figure]] = {}
        for name, own in self.by_rival:
            for figure in own:
                lines.setdefault(figure.label, []).append(figure._replace(label=name))
        return [FigureTable(*each) for each in lines.items()]


def sitting_stats(sitting: Sitting) -> list[StatsOfAKind]:
    """From the games that count for its tally."""
    counted = [game.id for game in sitting.games[: sitting.tally(sitting.terms).counted]]
    rows = GameRow.objects.filter(pk__in=counted).order_by("created")
    games = (stored for stored, _events in store.load_many(rows))
    totals = summed(each for stored in games for each in stats_of(stored.game, stored.players))
    known = {(player, kind): stats for player, kind, stats in totals}
    names, rivals = names_in(sitting), rivals_in(sitting)

    def of(kind: GameKind) -> StatsOfAKind:
        tables = (
            FigureTable(names.of(side), list(figures(known.get((side[0], kind), Stats()))))
            for side in rivals
        )
        return StatsOfAKind(kind_name(kind), [table for table in tables if table.figures])

    return [each for each in map(of, dict.fromkeys(one.kind for one in totals)) if each.by_rival]
