"""Makes typed text safe to store, and comparable however it was spelled."""

import re
import unicodedata
from itertools import filterfalse

# Control codes, lone surrogates and non-characters break databases and workbooks; the rest are
# invisible marks that chat apps add, and that would make two equal names differ.
_UNWANTED = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060-\u206f\ud800-\udfff\ufeff\ufff0-\ufffc\ufffe\uffff\U000e0080-\U000e00ff"
    r"\U000e01f0-\U000e0fff]"
)
# Unicode counts these as letters or symbols, but they are drawn as spaces.
_BLANKS = re.compile(r"[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
_NOTHING_BY_ITSELF = ("Cf", "Me", "Mn", "Zs")  # joiners, accents and spaces
# Unicode does not count the stroke of đ as an accent, but people without that key do.
_PLAIN = str.maketrans("đłøı’‘ʼ`´", "dloi'''''")


def tidy(text: str) -> str:
    """The text on one line, with single spaces, composed accents and nothing invisible."""
    line = " ".join(_BLANKS.sub(" ", _UNWANTED.sub("", text)).split())
    if all(unicodedata.category(letter) in _NOTHING_BY_ITSELF for letter in line):
        return ""
    return unicodedata.normalize("NFC", line)


def fold(text: str) -> str:
    """The text without case or accents, for searching, sorting and comparing."""
    letters = unicodedata.normalize("NFD", text.casefold().translate(_PLAIN))
    return "".join(filterfalse(unicodedata.combining, letters))


def searchable(text: str) -> list[str]:
    """The words as a search compares them. People without an đ type either d or dj."""
    return [word.replace("dj", "d") for word in words(text)]


def words(text: str) -> list[str]:
    """The folded words and numbers of the text, without punctuation."""
    return re.findall(r"[^\W_]+", fold(text))
