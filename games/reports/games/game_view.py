"""A game as one reader may see it. Without a key, that is nothing of the open hand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.db.models import Q, QuerySet

# Before Python 3.12 the standard one has a lock, which every request would share while it queries.
from django.utils.functional import cached_property

from games.reports.games import tournament_state
from games.reports.games.forecast_figures import offers
from games.reports.games.history import HistoryRow, Sent, entries_before, history
from games.reports.games.json_lines import correction
from games.reports.games.sitting import sitting_state
from games.reports.games.state import state_of
from games.reports.games.state_types import LastEntry, State, Undo
from games.reports.games.undo import undoable
from games.store.access.roles import Holder, Role, role_of
from games.store.games import reasons
from games.store.games.metadata import Metadata
from games.store.games.models import GameRow
from games.store.games.store import StoredGame, load_many
from games.store.log import events as log
from games.store.log.events import Stored
from games.store.people.names import names_at_a_table, names_of
from games.store.recording import refuses_undo
from games.store.tournaments import store as tournaments
from games.store.tournaments.booking import is_a_table, referees_entries
from games.words.entries import entry_text
from games.words.seat_names import SeatNames
from scoring.entries import Correction, Protest, Ruling, Time
from scoring.fields import Json
from scoring.game import Game
from scoring.record import FORMAT
from scoring.tournament.state import Tournament


class ReadAhead(NamedTuple):
    """What a game would otherwise look up for itself."""

    events: list[Stored]
    names: dict[int, str]
    reasons: dict[str, str]


@dataclass(frozen=True)
class GameView:
    stored: StoredGame
    role: Role
    tournament: Tournament | None = None
    """The game's, if the caller knows how it stands."""
    ahead: ReadAhead | None = None

    @classmethod
    def many(cls, rows: QuerySet[GameRow], role: Role) -> Iterator["GameView"]:
        """These games, one at a time, in a fixed number of queries."""
        cites_texts = Q(number=0) | Q(body__contains=reasons.PREFIX)
        logs = log.read_many(rows.values_list("id", flat=True), cites_texts)
        bodies = [event.body for events in logs.values() for event in events]
        names = names_of(person for body in bodies for person in body.get("players", ()))
        texts = reasons.texts_in(body.get("entry", {}) for body in bodies)
        for stored, events in load_many(rows):
            yield cls(stored, role, ahead=ReadAhead(events, names, texts))

    @property
    def is_partial(self) -> bool:
        return self.role is Role.STRANGER and self.stored.game.outcome is None

    @cached_property
    def game(self) -> Game:
        return self.stored.game.without_the_open_hand() if self.is_partial else self.stored.game

    @cached_property
    def seat_names(self) -> SeatNames:
        if self.ahead:
            names = [self.ahead.names[person] for person in self.stored.players]
            return SeatNames.at(self.stored, names, self.ahead.reasons)
        entries = (line.entry for line in self.game.lines)
        references = [
            entry.reason
            for entry in entries
            if isinstance(entry, Protest | Ruling) and entry.reason
        ]
        return SeatNames.at(
            self.stored, names_at_a_table(self.stored.players), reasons.texts(references)
        )

    @cached_property
    def sent(self) -> list[Sent]:
        """Every entry, whoever is reading: for `history`, and for a writer who missed some."""
        events = (self.ahead or self.stored).events[1:]
        known = self.ahead.reasons if self.ahead else None
        entries = reasons.with_texts([event.body["entry"] for event in events], known)
        return [
            Sent(entry, role_of(event.actor), event.at, event.hash, Metadata.of(event.body))
            for entry, event in zip(entries, events, strict=True)
        ]

    @cached_property
    def history(self) -> list[HistoryRow]:
        rows = self._whole_history
        if not self.is_partial:
            return rows
        # Corrections and struck entries may quote the open hand, so only what stands is shown.
        by_number, ended = {row.number: row for row in rows}, len(self.game.hands)
        standing = (by_number[line.number] for line in self.game.lines if line.entry)
        return [self._as_it_stands(row) for row in standing if (row.hand or 0) <= ended]

    def state(self) -> State:
        stored, tournament = self.stored, self.tournament
        if stored.tournament_id and tournament is None:
            tournament = tournaments.load(stored.tournament_id)
        last, undone = self._undoable()
        state: State = {
            **state_of(self.game, self.seat_names),
            **sitting_state(stored),
            "id": str(stored.id),
            "head": stored.head.hash,
            "last": self._last(),
            "role": str(self.role),
            "lacks_names": self.seat_names.lacks_names,
            "unnamed_sides": sorted(self.seat_names.unnamed_sides),
            "claimants": [*map(self.seat_names.claimant, range(len(self.seat_names.seats)))],
            "tournament": tournament_state.describe(stored, tournament),
            "undo": self._undo(*last, tournament) if last else None,
            "undone": undone,
            "offers": offers(self.game),
        }
        if self.is_partial and stored.game.play.hand.played:
            state["leader"] = None
        return state

    def record(self) -> Json:
        """The game record, which the `referee` command replays to the same state."""
        table, entries = self.game.table, [sent.entry for sent in self.sent]
        if self.is_partial:
            entries = entries_before(len(self.game.hands) + 1, self._whole_history)
        return {
            "format": FORMAT,
            "rules": table.rules.as_json(),
            "players": list(self.seat_names.players),
            "sides": [list(seats) for seats in table.sides],
            "dealer": table.dealer,
            "entries": entries,
            "fingerprint": self.stored.head.hash,
        }

    @cached_property
    def _whole_history(self) -> list[HistoryRow]:
        return history(self.stored.game, self.sent, replace(self.seat_names, reasons={}))

    def _last(self) -> LastEntry | None:
        """With this a phone extends its copy of the entries, and need not fetch them."""
        stored = self.stored
        is_logged = 0 < stored.game.version == stored.head.number  # a preview's is not
        if self.role is Role.STRANGER or not is_logged:
            return None
        entry = stored.last.body["entry"]
        known = None if "changes" in entry else self.seat_names.reasons  # it has those of the lines
        (entry,) = reasons.with_texts([entry], known)
        return {"entry": entry, "follows": stored.follows}

    def _undoable(self) -> tuple[tuple[int, str, list[Json]] | None, str | None]:
        """What Undo would take back, and what it has just taken back."""
        if self.role is Role.STRANGER:
            return None, None
        is_corrected = any(isinstance(entry, Correction) for entry in self.game.interventions)
        if is_corrected or Metadata.of(self.stored.last.body).continues:
            (last, undone), seat_names = undoable(self.sent), replace(self.seat_names, reasons={})
            said = undone.text(seat_names) if undone else None
            if (
                not last
                or self._is_the_desks_call(last.number)
                or self._needs_a_referee(last.inverse)
            ):
                return None, said
            return (last.number, last.text(seat_names), last.inverse), said
        # Most games have no correction, and so need not be read again.
        number, entry, _ = self.game.lines[-1] if self.game.lines else (0, None, None)
        if entry is None or self._is_the_desks_call(number) or self._last_needs_a_referee:
            return None, None
        return (number, entry_text(entry, self.seat_names), [{"entry": number, "with": None}]), None

    def _undo(self, entry: int, text: str, changes: list[Json], at: Tournament | None) -> Undo:
        """One that is refused is still named, because the page's receipt says what was saved."""
        is_refused = refuses_undo(self.stored, correction(*changes), Holder(self.role), at)
        return Undo(entry=entry, text=text, changes=changes, is_refused=is_refused)

    @property
    def _is_under_a_referee(self) -> bool:
        return self.role < Role.REFEREE and self.stored.tournament_id is not None

    @property
    def _last_needs_a_referee(self) -> bool:
        # A preview's last entry is the reader's own, and is not in the log.
        is_preview = self.game.version > self.stored.head.number
        return self._is_under_a_referee and not is_preview and not is_a_table(self.stored.actor)

    def _needs_a_referee(self, changes: list[Json]) -> bool:
        if not self._is_under_a_referee:
            return False
        return not referees_entries(self.stored).isdisjoint(each["entry"] for each in changes)

    def _is_the_desks_call(self, number: int) -> bool:
        """It is not the table's to undo, and undoing the hand before it would make that hand the
        last. The history can still correct it in its place."""
        lines = self.game.lines if self.stored.tournament_id else ()
        return any(line.number == number and isinstance(line.entry, Time) for line in lines)

    def _as_it_stands(self, row: HistoryRow) -> HistoryRow:
        line = next(line for line in self.game.lines if line.number == row.number)
        assert line.entry
        assert row.current
        text = entry_text(line.entry, self.seat_names) if row.is_correction else row.text
        sent = row.sent._replace(entry=row.current)
        return replace(row, sent=sent, text=text, is_correction=False, corrected_by=[])
