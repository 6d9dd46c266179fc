"""Makes typed text safe to store, and comparable however it was spelled."""

import re
import unicodedata

# Control codes, lone surrogates and non-characters break databases and workbooks; the rest are
# invisible marks that chat apps add, and that would make two equal names differ.
_UNWANTED = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    r"\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Unicode does not count the stroke of đ as an accent, but people without that key do.
_PLAIN = str.maketrans("đłøı’‘ʼ`´", "dloi'''''")


def tidy(text: str) -> str:
    """The text on one line, with single spaces, composed accents and nothing invisible."""
    return unicodedata.normalize("NFC", " ".join(_UNWANTED.sub("", text).split()))


def fold(text: str) -> str:
    """The text without case or accents, for searching, sorting and comparing."""
    letters = unicodedata.normalize("NFD", text.casefold().translate(_PLAIN))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words(text: str) -> list[str]:
    """The folded words and numbers of the text, without punctuation."""
    return re.findall(r"[^\W_]+", fold(text))
