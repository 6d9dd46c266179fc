"""The `verify` command: checks every stored log and score."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.reports.audit import fingerprints
from games.reports.audit import tournaments as audit
from games.reports.audit.games import score_faults
from games.store import start
from games.store.backups import snapshot
from games.store.careers import upkeep
from games.store.database.outages import DamageError
from games.store.games import store
from games.store.games.models import GameRow
from games.store.log import chain, locks
from games.store.log import events as log
from games.store.tournaments.models import TournamentRow
from scoring.stored.formats import UnknownFormatError


class Command(BaseCommand):
    help = "Replay every stored log, and check its hash chain and every stored score."

    def add_arguments(self, parser: CommandParser) -> None:
        purpose = "store each game's score and every rating anew from the log; no result changes"
        parser.add_argument("--rebuild", action="store_true", help=purpose)
        purpose = "check only the game whose scorecard has this fingerprint"
        parser.add_argument("fingerprint", nargs="*", metavar="FINGERPRINT", help=purpose)

    def handle(self, *args: Any, **options: Any) -> None:
        start.check_prepared()
        if not options["fingerprint"]:
            self._check_everything(options["rebuild"])
        elif options["rebuild"]:
            raise CommandError("Give a fingerprint or --rebuild, not both.", returncode=2)
        else:
            self._check_fingerprint(" ".join(options["fingerprint"]))

    def _check_fingerprint(self, typed: str) -> None:
        try:
            fingerprint = fingerprints.read(typed)
        except ValueError as error:
            raise CommandError(error, returncode=2) from None
        try:
            with snapshot.one_moment():
                self.stdout.write("\n".join(fingerprints.check(fingerprint)))
        except (fingerprints.MismatchError, UnknownFormatError) as error:
            raise CommandError(error) from None

    def _check_everything(self, rebuild: bool) -> None:
        with snapshot.one_moment():
            streams = set(log.streams())
            games = dict(GameRow.objects.values_list("id", "tournament_id"))
            tournaments = set(TournamentRow.objects.values_list("id", flat=True))
        faults = 0
        for stream in sorted({*streams, *games, *tournaments}):
            # At one moment, so that an entry arriving meanwhile is not taken for a fault.
            with snapshot.one_moment():
                found = list(_faults(stream, rebuild=False))
            if found and rebuild:
                with locks.writing(games.get(stream) or stream):
                    found = list(_faults(stream, rebuild=True))
            faults += len(found)
            for fault in found:
                self.stdout.write(f"{stream}: {fault}")
        if rebuild and not any(map(_is_broken, tournaments)):
            upkeep.rebuild()
        if faults:
            raise CommandError(f"Differences found: {faults}.")
        self.stdout.write(f"All sound. Games: {len(games)}. Tournaments: {len(tournaments)}.")


def _is_broken(stream: UUID) -> bool:
    try:
        return bool(chain.faults(stream)) or log.head(stream) is None
    except UnknownFormatError:
        return True


def _faults(stream: UUID, rebuild: bool) -> Iterator[str]:
    try:
        yield from _stream_faults(stream, rebuild)
    except (UnknownFormatError, DamageError) as error:  # a tournament's game may be broken
        yield str(error)


def _stream_faults(stream: UUID, rebuild: bool) -> Iterator[str]:
    if broken := chain.faults(stream):
        yield from (f"broken chain: {fault}" for fault in broken)
    elif log.head(stream) is None:
        yield "broken chain: it has a stored score, but no events"
    elif row := GameRow.objects.filter(pk=stream).first():
        yield from _game_faults(row, rebuild)
    elif TournamentRow.objects.filter(pk=stream).exists():
        yield from audit.faults(stream)
    else:
        yield "it has events, but is neither a stored game nor a stored tournament"


def _game_faults(row: GameRow, rebuild: bool) -> Iterator[str]:
    replayed = store.replayed(row.id, None, log.read(row.id))
    if (row.version, row.head) != (replayed.game.version, replayed.head.hash):
        yield f"broken chain: it should end with entry {row.version}, hash {row.head}"
    elif rebuild:
        GameRow.objects.filter(pk=row.id).update(**store.summary(replayed))
    else:
        yield from score_faults(row, replayed)
