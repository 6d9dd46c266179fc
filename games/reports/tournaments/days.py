"""When matches are played, in words, for a tournament that spreads over several days."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils import timezone
from django.utils.formats import date_format, time_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.words import terms
from scoring.tournament import schedule
from scoring.tournament.match import Match, Status
from scoring.tournament.plan import Session
from scoring.tournament.round import Round, Stage
from scoring.tournament.state import Tournament


class GroupDay(NamedTuple):
    """The matches that one group plays at one sitting."""

    title: str
    when: str
    matches: list[Match]

    @property
    def is_played(self) -> bool:
        return all(match.is_finished for match in self.matches)


def in_words(session: Session | None) -> str:
    """A session may hold several rounds, so its time is only when play begins."""
    if session is None:
        return ""
    form = "MONTH_DAY_FORMAT" if session.day.year == timezone.localdate().year else "DATE_FORMAT"
    day = f"{capfirst(date_format(session.day, 'l'))}, {date_format(session.day, form)}"
    if session.at is None:
        return day
    return _("%(day)s, from %(time)s") % {"day": day, "time": time_format(session.at)}


def session_of(tournament: Tournament, match: Match) -> Session | None:
    return schedule.session_of(tournament, tournament.rounds[match.round - 1], match.pairing)


def of_match(tournament: Tournament, match: Match) -> str:
    return in_words(session_of(tournament, match))


def of_round(tournament: Tournament, round: Round) -> str:
    """Empty unless all its matches share a day. A league's fixtures carry their own."""
    sessions = (schedule.session_of(tournament, round, pairing) for pairing in round.contests)
    said = set(map(in_words, sessions))
    return said.pop() if len(said) == 1 and not tournament.plan.is_league else ""


def status(tournament: Tournament, match: Match) -> Status:
    """A match that is drawn days ahead is not waiting for a table."""
    is_drawn_ahead = tournament.plan.groups_play_apart and match.stage is Stage.MAIN
    if match.is_fed and match.status is Status.QUEUED and tournament.plan.schedule:
        is_drawn_ahead = match.pairing not in schedule.due_now(tournament)
    return Status.NOT_BEGUN if is_drawn_ahead and match.status is Status.QUEUED else match.status


def of_groups(tournament: Tournament) -> list[GroupDay]:
    """While groups play on days of their own: each of those days, the finished ones last."""
    if not tournament.plan.groups_play_apart or tournament.rounds_of(Stage.KNOCKOUT):
        return []
    group_of = {one: index for index, group in enumerate(tournament.groups) for one in group}
    found: dict[tuple[Session | None, int], list[Match]] = {}
    for round in tournament.rounds:
        for match in tournament.matches_in(round):
            group = group_of[match.pairing.entrants[0]]
            found.setdefault((session_of(tournament, match), group), []).append(match)
    days = (
        GroupDay(terms.group_name(group), in_words(session), found[session, group])
        for session, group in sorted(found, key=lambda key: (schedule.start_of(key[0]), key[1]))
    )
    return sorted(days, key=lambda day: day.is_played)


def to_come(tournament: Tournament) -> list[tuple[str, str]]:
    """The days of the rounds that are not drawn yet, each after what is played on it."""
    if tournament.is_finished:
        return []
    main, knockout = (len(tournament.rounds_of(stage)) for stage in (Stage.MAIN, Stage.KNOCKOUT))
    sessions: Iterable[Session] = (
        session
        for session in tournament.plan.schedule
        if (session.round > knockout if session.knockout else session.round > main and not knockout)
    )
    return [
        (_played_in(tournament, one), in_words(one))
        for one in sorted(sessions, key=schedule.start_of)
    ]


def _played_in(tournament: Tournament, session: Session) -> str:
    if session.knockout:
        return _("Knockout, round %(number)d") % {"number": session.round}
    round = terms.round_name(tournament, session.round)
    if session.group is None:
        return round
    group = terms.group_name(session.group)
    return group if session.round == 1 else f"{group} · {round}"
