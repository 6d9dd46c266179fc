"""Bytes to text, in the encodings that clubs' computers save."""

import codecs

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")


def encoding_of(content: bytes, legacy: tuple[str, ...] = ("cp1252", "cp1250")) -> str | None:
    """Python's name for it, or None if this is not text. A few names may fit more than one."""
    import chardet  # slow to load, and seldom needed

    found = chardet.detect(content, include_encodings=_UNICODE + legacy, max_bytes=len(content) + 1)
    return found["encoding"] and codecs.lookup(found["encoding"]).name
