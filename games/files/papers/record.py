"""The whole tournament as JSON, with each game's record. It holds no key and no table code."""

from collections.abc import Sequence

from games.files.formats.downloads import json_file
from games.files.formats.grids import FORMAT
from games.files.papers import played
from games.files.papers.paper_context import PaperContext
from games.reports.tournaments import days, history
from games.reports.tournaments.clubs import club_table
from games.reports.tournaments.standings import evening_tables
from games.store.access.roles import role_of
from scoring.fields import Json
from scoring.tournament.clubs import ClubRow
from scoring.tournament.codec import write_event
from scoring.tournament.events import Planned
from scoring.tournament.match import Match
from scoring.tournament.result import LegResult
from scoring.tournament.standings import Row


def record(context: PaperContext) -> bytes:
    board, tournament = context.board, context.tournament
    games = played.drawn(
        context.all_matches,
        lambda _match, leg, game_view: {"leg": leg, "record": game_view.record()},
    )
    rounds = [
        {
            "number": round.number,
            "stage": round.stage,
            "matches": [
                _match(context, one, games[one.id]) for one in tournament.matches_in(round)
            ],
            "byes": round.byes,
        }
        for round in tournament.rounds
    ]
    return json_file(
        {
            "format": FORMAT,
            "name": board.title,
            "day": board.row.day.isoformat(),
            "plan": None
            if board.row.has_only_places
            else write_event(Planned(tournament.plan))["plan"],
            "entrants": [_entrant(context, entrant) for entrant in tournament.entrants],
            "rounds": rounds,
            "changes": [_change(change) for change in history.changes(board.id)],
            "standings": [[_standing(row) for row in table] for table in board.standings],
            "evenings": [
                [_standing(one.row) for one in table.standings] for table in evening_tables(board)
            ],
            "clubs": [_club(club.row) for club in club_table(board)],
            "singles": [board.names.people[person].stored for person in tournament.singles],
            "places": [{"entrant": one.entrant, "place": one.place} for one in tournament.places],
        }
    )


def _entrant(context: PaperContext, entrant: int) -> Json:
    name, listed = context.board.names[entrant], context.tournament.entrants[entrant]
    return {
        "id": entrant,
        "players": name.as_stored,
        "clubs": [context.memberships[one].club or None for one in listed.players],
        "card_numbers": [context.memberships[one].card_number or None for one in listed.players],
        "reserve": context.board.names.people[listed.reserve].stored if listed.reserve else None,
        "team": name.team,
        "attendance": listed.attendance,
    }


def _match(context: PaperContext, match: Match, games: Sequence[object]) -> Json:
    session, names = days.session_of(context.tournament, match), context.board.names.at(match)
    return {
        "id": str(match.id),
        "table": match.table,
        "day": session.day.isoformat() if session else None,
        "time": session.at.isoformat("minutes") if session and session.at else None,
        "sides": match.sides,
        "players": [
            [name for one in side for name in names[one].as_stored] for side in match.sides
        ],
        "third_place": match.pairing.third_place,
        "status": match.status,
        "winners": match.winners,
        "results": [_result(result) for result in match.results],
        "legs": list(match.course.decided),
        "score": match.course.score,
        "sets": match.set_scores,
        "games": games,
    }


def _result(result: LegResult) -> Json:
    return {"winners": result.winners, "how": result.how, "points": result.points}


def _change(change: history.ResultChange) -> Json:
    return {
        "match": str(change.match.id),
        "before": [_result(result) for result in change.before],
        "after": [_result(result) for result in change.after],
        "by": role_of(change.actor),
        "at": change.at.isoformat(),
        "reason": change.reason,
    }


def _club(row: ClubRow) -> Json:
    counted = [one.entrant for one in row.counted]
    return {"place": row.place, "club": row.club, "points": row.points, "entrants": counted}


def _standing(row: Row) -> Json:
    return {
        "place": row.place,
        "entrant": row.entrant,
        "points": row.points,
        "dropped": [{"round": part.line.round, "points": part.value} for part in row.dropped],
        "played": row.played,
        "won": row.won,
        "drawn": row.drawn,
        "lost": row.lost,
        "tie_breaks": {term.tie_break: term.value for term in row.terms},
        "decided_by": row.decided_by,
    }
