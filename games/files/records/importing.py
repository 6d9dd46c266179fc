"""A game record becomes a friendly game, whole or not at all."""

from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.files.records.reader import NotARecordError, read_records
from games.reports.games.refereed import Refused
from games.store import recording
from games.store.access.roles import Role
from games.store.games import limits
from games.store.games.store import StoredGame
from games.store.people.names import clean_name
from games.words.refusals import refusal_text
from games.words.seat_names import SeatNames
from scoring.game import Game
from scoring.parsing import read_entry
from scoring.record import Record
from scoring.refusal import Refusal
from scoring.stored.legacy_records import record_as_before

# Lower than a game's own limits, since one request does the work of them all.
LARGEST_FILE = 512 * 1024
MOST_ENTRIES = 400
MOST_CORRECTIONS = 40


class Checked(NamedTuple):
    record: Record
    game: Game
    hands: list[int | None]
    """The hand that each entry concerned, if it is a ruling or a protest."""


def checked(content: bytes) -> Checked:
    """The file's one game, judged with no lock held. Raises ValidationError."""
    record = _read(content)
    for name in record.players:
        clean_name(name)
    if len(record.entries) > MOST_ENTRIES:
        sentence = _("A record to import may have at most %(limit)d entries.")
        raise ValidationError(sentence % {"limit": MOST_ENTRIES})
    if sum(isinstance(e, dict) and "changes" in e for e in record.entries) > MOST_CORRECTIONS:
        sentence = _("A record to import may have at most %(limit)d corrections.")
        raise ValidationError(sentence % {"limit": MOST_CORRECTIONS})
    game, hands = Game.start(record.table), []
    judge = record_as_before if record.is_exported else Game.record
    for place, sent in enumerate(record.entries, 1):
        try:
            entry = read_entry(sent, record.table)
            limits.check_length(sent)
            hands.append(recording.hand_concerned(game, entry))
            game = limits.record_within(game, entry, Role.REFEREE, judge)
        except Refusal as refusal:
            cause = refusal_text(refusal, SeatNames.of(record.table, record.players))
            raise ValidationError(str(Refused(place, refusal.code, cause))) from None
    _findings = game.findings  # worked out when first asked for, so not under the lock
    return Checked(record, game, hands)


def store_entries(stored: StoredGame, judged: Checked, actor: str) -> None:
    """In the transaction that made the game. It judges nothing, so other tables hardly wait."""
    entries = list(zip(judged.record.entries, judged.hands, strict=True))
    recording.record_whole(stored, entries, judged.game, actor=actor)


def _read(content: bytes) -> Record:
    if len(content) > LARGEST_FILE:
        sentence = _("The most that can be sent at once is %(size)s kB.")
        raise ValidationError(sentence % {"size": LARGEST_FILE // 1024})
    try:
        record, *others = read_records(content)
    except NotARecordError as error:
        raise ValidationError(str(error)) from None
    if others:
        raise ValidationError(_("This holds more than one game. Import them one at a time."))
    return record
