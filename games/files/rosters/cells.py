"""Finds the names in one cell or one typed line, and writes each in the usual way."""

import re
import unicodedata

from games.files.rosters import vocabulary
from games.store.people.names import surname, without_epithet
from games.store.people.text import tidy, words

_MARKER = re.compile(
    r"(?:[#(]?\d{1,4}(?:\s*[.):°ºª\u20e3\ufe0f–—-]+|\s)|[-–—*•·▪◦>]+\s|[•·-]|[a-z]\))\s*"
)
# From the surest way of joining two names to the least sure.
_JOINTS = (
    re.compile(r"\s[-+/&]+\s|[–—;\t]|\s-(?=\w)|(?<=\w)-\s|(?<![<\d=])[/&+\\](?![\d>])"),
    re.compile(rf"\s(?:{'|'.join(vocabulary.AND)})\s", re.IGNORECASE),
)
# These part two names only if each side has two words: not "Jean-Luc" or "Ada  Villa".
_LOOSE_JOINTS = (re.compile(r"\n|\s{2,}"), re.compile("-"))
_FIGURES = re.compile(r"[\d\s.,:/+()€$£%°#'-]*")
_PHONE = re.compile(r"\s\(?\+?\d[\d ./-]{6,20}\)?$")
_EMAIL = re.compile(r"[\w.+-]+@[\w.-]+")
_LOOSE_END = re.compile(r" (?:-|e|et|and|i)$")
_ASIDE = re.compile(r"\s?\(([^()]*)\)$")
_PLAIN_NAME = re.compile(r"(?:[^\W\d_]|[ '.-])+")
_DATE = re.compile(r"\b(?:19|20)\d\d\b|\d[/.:]\d")
_BIRTH_YEAR = re.compile(r"(.+) (?:19\d|20[01])\d")
_CARD = re.compile(
    rf"(.+) \(?(?:{'|'.join(vocabulary.CARD)})[.: ]+(?:n[or]?[.°º ]+)?([a-z]*\d[\w/-]*)\)?",
    re.IGNORECASE,
)


def without_card(name: str) -> tuple[str, str]:
    """The name, which is public, and a card number that was typed after it, which is not."""
    found = _CARD.fullmatch(name)
    if not found or (has_birth_year(name) and " " not in found[1]):
        return name, ""
    return found[1], found[2]


def unmarked(text: str) -> str:
    """The text without the number or bullet that a list puts before it."""
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def hyphenated_surnames(names: tuple[str, ...]) -> tuple[str, ...]:
    """The two in a lone "De Rosa-Neri". There are none in "Jean-Luc Roy"."""
    parts = tuple(names[0].split("-")) if len(names) == 1 else ()
    return parts if len(parts) == 2 and all(one and surname(one) == one for one in parts) else ()


def split(text: str) -> list[str]:
    """The parts that a dash, a slash or an "and" joins, leaving out fees and phone numbers."""
    if is_no_name(text):
        return []
    for joint in _JOINTS:
        if len(parts := _name_like(joint.split(text))) > 1:
            return parts
        text = parts[0] if parts else ""
    for joint in _LOOSE_JOINTS:
        parts = _name_like(joint.split(text))
        if len(parts) > 1 and "," not in text and all(len(part.split()) > 1 for part in parts):
            return parts
    return _name_like([text])


def split_at_commas(text: str) -> list[str]:
    return _name_like(re.split(r",(?!\s*[JjSs]r\b)", text))


def full_names(text: str, turned: bool) -> list[str]:
    """One name from "Rossi, Mario", but two from "Ada Villa, Ugo Neri"."""
    parts = list(map(spelled, typed := split_at_commas(text)))
    if len(parts) == 2 and any(surname(part) == part for part in parts):
        return [joined(parts[1], parts[0])]
    return list(map(surname_last, typed)) if turned else parts


def joined(given: str, last: str) -> str:
    """What tells namesakes apart goes to the end: "Mario Rossi (Bar Sport)"."""
    bare = without_epithet(given)
    return f"{bare} {last}{given.removeprefix(bare)}".strip()


def spelled(text: str) -> str:
    """The name without decoration, and with capitals where it was typed in one case."""
    name = _undecorated(text)
    if (bare := without_epithet(name)) != name:
        return spelled(bare) + name.removeprefix(bare)
    if not _PLAIN_NAME.fullmatch(name):
        return name
    if name.isupper() or name.islower():
        return name.title()
    # Capitals mark the surname, wherever it stands: "MOREL Gisèle".
    capitals = [word for word in name.split() if word.isupper() and "." not in word]
    if not any(len(word) > 3 for word in capitals):
        return name
    given = [word for word in name.split() if word not in capitals]
    return " ".join([*given, *map(str.title, capitals)])


def surname_last(text: str) -> str:
    """Turns "De Santis Luca" round. A comma or capitals, where there are any, have done so."""
    name = spelled(text)
    if "," in name or name.casefold() != _undecorated(text).casefold():
        return name
    parts = re.findall(r"\S+(?: \(.*\))?", name)
    for cut in range(len(without_epithet(name).split()) - 1, 0, -1):
        if parts[cut:] and surname(last := " ".join(parts[:cut])) == without_epithet(last):
            return joined(" ".join(parts[cut:]), last)
    return name


def is_no_name(text: str) -> bool:
    """A number, a tick, an address or a stand-in such as "?"."""
    found = words(text)
    letters = {word for word in found if not word.isdigit()}
    if not letters:
        return not found or bool(_FIGURES.fullmatch(text))
    if _EMAIL.fullmatch(text) or found in (["n", "a"], ["n", "d"]):
        return True
    return is_bye(text) or (
        letters != {"a"} and (letters <= vocabulary.TICK or letters <= vocabulary.NOBODY)
    )


def is_bye(text: str) -> bool:
    """As "Bye", "Bye 2" or "Coppia fantasma"."""
    letters = {word for word in words(text) if not word.isdigit()}
    letters -= vocabulary.TEAM | vocabulary.PLAYER | {"turno", "di"}
    return bool(letters) and letters <= vocabulary.BYE


def share_a_word(one: str, other: str) -> bool:
    return any(len(word) > 2 for word in set(words(one)).intersection(words(other)))


def names_a_pair(text: str, least_words: int) -> bool:
    parts = split(text)
    if len(parts) == 1:
        parts = split_at_commas(parts[0])
    return len(parts) == 2 and all(looks_like_a_name(spelled(one), least_words) for one in parts)


def is_comment(text: str) -> bool:
    """A spreadsheet's "#REF!" or "#N/A" opens none: the names after it still count."""
    return bool(re.match(r"#(?![A-Z]+[/!?])", text))


def is_remark(text: str) -> bool:
    """A title, a greeting or a total, by its words, its date or its punctuation."""
    bare = _ASIDE.sub("", _PHONE.sub("", text))
    found = words(bare)
    return (
        is_comment(text)
        or text.startswith("//")
        or text.rstrip("*_ ").endswith((":", "!"))
        or bool(_DATE.search(bare))
        or not vocabulary.TITLE.isdisjoint(found)
        or not vocabulary.OPENS_A_TITLE.isdisjoint(found[:1])
    )


def has_birth_year(text: str) -> bool:
    """As "Mario Rossi 1950", which tells namesakes apart. Some titles look the same."""
    dated = _BIRTH_YEAR.fullmatch(spelled(text))
    return bool(dated and looks_like_a_name(dated[1], least_words=2) and not is_remark(dated[1]))


def looks_like_a_name(text: str, least_words: int = 1) -> bool:
    parts = text.split()
    if not least_words <= len(parts) <= 4 or not _PLAIN_NAME.fullmatch(text):
        return False
    return parts[0][0].isupper() and parts[-1][0].isupper() and not is_no_name(text)


def _name_like(parts: list[str]) -> list[str]:
    return [part.strip() for part in parts if not is_no_name(_undecorated(part))]


def _undecorated(text: str) -> str:
    name = tidy("".join(letter for letter in text if not _is_emoji(letter)))
    name = re.sub("[’‘ʼ´`]", "'", name).strip("*_~, ").removeprefix("@")
    if quoted := re.fullmatch(r"""=?"([^"]*)"|'(.*)'|“(.*)”|«(.*)»|'([=+@-].*)""", name):
        name = "".join(filter(None, quoted.groups()))
    name = " ".join(word for word in name.split() if not _EMAIL.fullmatch(word))
    name = _LOOSE_END.sub("", _PHONE.sub("", name))
    if (aside := _ASIDE.search(name)) and is_no_name(aside[1]) and not aside[1].isdigit():
        name = name[: aside.start()]
    return re.sub(r"(?<=\w{3})\.$", "", name).strip()


def _is_emoji(letter: str) -> bool:
    is_symbol = letter > "\u2000" and unicodedata.category(letter) in ("So", "Sk", "Me")
    return (is_symbol and letter != "\ufffd") or letter in "\ufe0f\u200d"
