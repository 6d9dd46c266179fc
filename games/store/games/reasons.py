"""Reasons may name people, so the log holds only a reference, and the text can be erased."""

import re
from collections.abc import Callable, Iterable, Mapping

from games.store.people import notes
from scoring.fields import Json
from scoring.stored.spelling import respelt

LONGEST_REASON = 500
UNKNOWN = "…"
PREFIX = "note:"
_REFERENCE = re.compile(PREFIX + r"([0-9]{1,18})")


def with_references(entry: Json) -> Json:
    """Stores each reason of a well-formed entry, and leaves its reference."""
    return rewritten(entry, lambda reason: f"{PREFIX}{notes.keep(reason)}")


def texts(references: Iterable[str]) -> dict[str, str]:
    """The text behind each of these reasons that is a reference."""
    ids = {
        int(found[1]): reference
        for reference in references
        if (found := _REFERENCE.fullmatch(reference))
    }
    return {ids[note]: text for note, text in notes.texts(ids).items()} if ids else {}


def texts_in(entries: Iterable[Json]) -> dict[str, str]:
    """The same for every reason of these stored entries."""
    return texts(reason for entry in entries for reason in _reasons(entry))


def with_texts(entries: list[Json], known: Mapping[str, str] | None = None) -> list[Json]:
    """Stored entries with their reasons as they read today, in one query unless `known`."""
    found = texts_in(entries) if known is None else known
    # A reason that is now empty must still be a reason, or its ruling would not replay.
    return [
        rewritten(entry, lambda reference: found.get(reference) or UNKNOWN) for entry in entries
    ]


def rewritten(entry: Json, rewrite: Callable[[str], str]) -> Json:
    """Every entry passes here on its way into the log and out of it, so it is respelt too."""
    result = respelt(entry)
    if (entry.get("reason") or "").strip():
        result["reason"] = rewrite(entry["reason"])
    if entry.get("changes"):
        result["changes"] = [
            {**change, "with": change["with"] and rewritten(change["with"], rewrite)}
            for change in result["changes"]
        ]
    return result


def _reasons(entry: Json) -> list[str]:
    inner = [change["with"] for change in entry.get("changes") or () if change["with"]]
    return [each["reason"] for each in (entry, *inner) if (each.get("reason") or "").strip()]
