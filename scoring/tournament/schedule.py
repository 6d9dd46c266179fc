"""When each match is played. It is read from the plan, so a new date reaches matches drawn."""

from datetime import date, time

from scoring.tournament.plan import Session
from scoring.tournament.round import Pairing, Round, Stage
from scoring.tournament.state import Tournament


def session_of(tournament: Tournament, round: Round, pairing: Pairing) -> Session | None:
    """The latest session that the round has reached, its group's own before everybody's.

    A session's time is when its first round starts. A league's holds for its later rounds too,
    except on a day that was agreed for one fixture. The round may be a draft."""
    groups = (n for n, group in enumerate(round.groups) if set(group) & set(pairing.entrants))
    group = next(groups, None)
    number = round.number
    if round.stage is Stage.KNOCKOUT and tournament.layout.columns:
        number = tournament.layout.column(number).depth
    elif round.stage is Stage.KNOCKOUT:
        number -= len(tournament.rounds_of(Stage.MAIN))
    reached = [
        session
        for session in tournament.plan.schedule
        if session.knockout == (round.stage is Stage.KNOCKOUT)
        if session.round <= number and session.group in (None, group)
    ]
    session = max(reached, key=lambda one: (one.round, one.group is not None), default=None)
    if pairing.day and (session is None or session.day != pairing.day):
        match = tournament.matches.get(pairing.id)
        is_agreed = match is not None and match.has_own_day
        if session is None and round.stage is Stage.KNOCKOUT:
            main = (one for one in tournament.plan.schedule if not one.knockout)
            session = max(main, key=lambda one: one.round, default=None)
        return Session(pairing.day, session.at if session and not is_agreed else None)
    return session


def due_now(tournament: Tournament) -> list[Pairing]:
    """The unfinished matches that have a table or may take one. Where groups play apart, or a
    bracket has several days, each waits until the earlier sessions have been played."""
    matches = tournament.unfinished
    plan = tournament.plan
    if not (plan.groups_play_apart or (plan.schedule and tournament.layout.columns)):
        return [match.pairing for match in matches]
    starts = {
        match.id: start_of(
            session_of(tournament, tournament.rounds[match.round - 1], match.pairing)
        )
        for match in matches
    }
    now = min((starts[match.id] for match in matches if match.open_leg), default=None)
    return [match.pairing for match in matches if match.table or starts[match.id] == now]


def start_of(session: Session | None) -> tuple[date, time]:
    return (session.day, session.at or time.min) if session else (date.max, time.min)
