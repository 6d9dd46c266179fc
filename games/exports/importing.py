"""A game record becomes a friendly game, entry by entry, by the road that every entry takes."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.access.roles import Holder
from games.people.names import clean_name
from games.tables import recording
from games.tables.record_files import NotARecordError, read_records
from games.tables.refereed import Refused, referee
from games.tables.store import StoredGame
from games.wording.refusals import refusal_text
from scoring.record import Record
from scoring.refusal import Refusal

# Lower than a game's own limits, since an import holds SQLite's one lock from start to end.
LARGEST_FILE = 512 * 1024
MOST_ENTRIES = 400
MOST_CORRECTIONS = 40


def checked(content: bytes) -> Record:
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
    # Later refusals mostly follow from the first, so they would only mislead.
    if refused := referee(record).refused:
        raise ValidationError(str(refused[0]))
    return record


def record_entries(stored: StoredGame, record: Record, holder: Holder) -> None:
    """Call it inside `locks.writing`, so that a ValidationError leaves nothing stored."""
    for after, entry in enumerate(record.entries):
        try:
            client_id = f"import:{after}"
            recording.record(stored.id, entry, client_id=client_id, after=after, holder=holder)
        except Refusal as refusal:
            refused = Refused(after + 1, refusal.code, refusal_text(refusal))
            raise ValidationError(str(refused)) from None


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
