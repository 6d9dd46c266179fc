"""Turns a text file's bytes into text, whichever encoding it was saved in.

General detectors need more text than a few names, so this one scores each candidate by the
letters that names in our languages have.
"""

import codecs
import re
from contextlib import suppress

from games.files.rosters.roster import not_a_list

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = "àáâäçèéêëìíîïñòóôöùúûüœßšž"
_CROATIAN = "čćđšžäéöü"
# The likeliest comes first, and wins a tie.
_ALPHABETS = {
    "cp1252": _WESTERN,
    "cp1250": _CROATIAN,
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "iso8859_15": _WESTERN,
    "iso8859_2": _CROATIAN,
}
# A capital inside a word, an è where only the č with the same byte would stand, a last ï, or
# a quotation mark inside a word, where a Mac has a letter.
_UNLIKELY = re.compile(r"[a-z][À-ÞŠŽČĆĐ]|[èÈ][aeiouk]|(?:iè|ï)\b|(?i:graè)|[a-z][“‘]")
_BINARY = re.compile(r"[\x00-\x08]|^%PDF|^\{\\rtf")
_SAMPLE = 50_000


def decode(content: bytes) -> str:
    try:
        text = _decode(content).rstrip("\x00\x1a")
    except UnicodeDecodeError:
        raise not_a_list() from None
    if _BINARY.search(text):
        raise not_a_list()
    return text


def _decode(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    for encoding, high_bytes in (("utf-16-le", content[1::2]), ("utf-16-be", content[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return content.decode(encoding)
    content = content.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeDecodeError):
        return _unscrambled(content.decode())
    # Line by line, because a list that two people have added to may be in two encodings.
    lines = content.splitlines(keepends=True)
    sample = b"".join(line for line in lines if not _is_utf8(line))[:_SAMPLE]
    legacy = max(_ALPHABETS, key=lambda encoding: _likelihood(sample, encoding))
    return "".join(line.decode("utf-8" if _is_utf8(line) else legacy, "replace") for line in lines)


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _likelihood(sample: bytes, encoding: str) -> int:
    text = sample.decode(encoding, "replace")
    expected = _ALPHABETS[encoding] + "’‘“”–—€°•\xa0"
    strange = sum(not letter.isascii() and letter.lower() not in expected for letter in text)
    return -strange - len(_UNLIKELY.findall(text))


def _unscrambled(text: str) -> str:
    """Undoes "NiccolÃ²", which Excel makes of UTF-8 that it opens and saves again."""
    for misread_as in ("cp1252", "latin-1"):
        with suppress(UnicodeError):
            return text.encode(misread_as).decode()
    return text
