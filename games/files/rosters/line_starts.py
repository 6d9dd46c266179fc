"""What stands before the names on a typed line: its sender, its number and a team's name."""

import re
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from games.files.rosters import cells, vocabulary
from games.store.people.text import tidy, words

# What a chat app puts before each message that is copied: "[25/12, 20:31] Ada: ".
_SENDER = re.compile(r"(?:\[[\d\s/.,:APM-]{5,30}\]|\d[\d/.]{4,9},? \d\d?:\d\d[\sAPM]*-) [^:]+:\s")
_PAIR_NUMBER = re.compile(rf"(?:{'|'.join(vocabulary.PAIR)}) ?\d+\b[\s:.),-]*", re.IGNORECASE)
_TEAM_NUMBER = re.compile(rf"(?:{'|'.join(vocabulary.TEAM)}) ?\d+\b[\s.),-]*", re.IGNORECASE)
# No team's name begins so. Others may: "4 Assi", "1° Maggio", "3-7".
_PLAINLY_A_MARKER = re.compile(r"\(?\w{1,3}\)|\d{1,3}(?:\.\s|\s+[–—-]\s|\W?\u20e3)|[^\w#]\s|[•·]")
_TEAM = re.compile(r"(.+?):\s*(?=[^\d\s])")


class LineStart(NamedTuple):
    marked: bool  # by a number or a bullet
    team: str
    rest: str


def read(texts: list[str]) -> list[LineStart]:
    """Lines are read together, since only its neighbours tell a line's number from a team's."""
    texts = list(map(without_sender, texts))
    numbered = _numbered(texts)
    return [_start(text, is_numbered=index in numbered) for index, text in enumerate(texts)]


def without_sender(text: str) -> str:
    sender = _SENDER.match(text := text.lstrip("\u200e\ufeff"))
    return text[sender.end() :] if sender else text


def _start(text: str, *, is_numbered: bool) -> LineStart:
    marker = _marker(text)
    is_plain = is_numbered or bool(_PLAINLY_A_MARKER.match(text) or _PAIR_NUMBER.match(text))
    if not is_plain and (labelled := _with_team(text)):
        return LineStart(False, *labelled)
    rest = text.removeprefix(marker)
    if labelled := _with_team(rest):
        return LineStart(bool(marker), *labelled)
    if numbered_team := _TEAM_NUMBER.match(rest):
        return LineStart(True, tidy(numbered_team[0]).rstrip(" .),-"), rest[numbered_team.end() :])
    is_a_date = not is_plain and cells.is_remark(text)  # "12 maggio 2026"
    return LineStart(text.isdigit() or (bool(marker) and not is_a_date), "", rest)


def _marker(text: str) -> str:
    pair_number = _PAIR_NUMBER.match(text)
    return pair_number[0] if pair_number else text.removesuffix(cells.unmarked(text))


def _with_team(text: str) -> tuple[str, str] | None:
    label = _TEAM.match(text)
    if not label:
        return None
    team, rest = tidy(label[1]), text[label.end() :]
    if "," in team and not cells.names_a_pair(rest, least_words=1):
        return None
    return "" if _is_a_heading(team) else team, rest


def _is_a_heading(label: str) -> bool:
    """As "Coppia" or "Player 3", but not "Squadra A" or "I Soci"."""
    first, *others = words(label) or [""]
    if first in vocabulary.PLAYER | vocabulary.NAME:
        return all(map(str.isdigit, others))
    return first in vocabulary.TEAM - {"tim"} and not others


def _numbered(texts: list[str]) -> set[int]:
    """The lines whose markers are alike and count upwards, or are all the same bullet."""
    styles: defaultdict[str, dict[int, int]] = defaultdict(dict)
    for index, marker in enumerate(map(_marker, texts)):
        if marker:
            digits = re.search(r"\d+", marker)
            styles[re.sub(r"\d+", "", marker)][index] = int(digits[0]) if digits else 0
    return {index for style in styles.values() if _count(list(style.values())) for index in style}


def _count(numbers: list[int]) -> bool:
    if not any(numbers):
        return len(numbers) > 1
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    return steps * 2 >= len(numbers) and (steps > 1 or 1 in numbers)
