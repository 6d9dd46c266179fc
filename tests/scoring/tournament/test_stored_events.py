"""Events are stored for ever, so their JSON is pinned: change no line of stored_events.jsonl."""

import json
from pathlib import Path

from scoring.tournament.codec import EVENT_OF, read_event, write_event
from scoring.tournament.evolve import replay
from scoring.tournament.standings import standings
from scoring.tournament.state import Tournament

LINES = Path(__file__).with_name("stored_events.jsonl").read_text(encoding="ascii").splitlines()
STORED = [json.loads(line) for line in LINES]


def with_later_rules(stored):
    later = {"first_lead": "after_dealer", "level_deal": "nobody", "wins": "highest"}
    return later | stored if "preset" in stored else stored


def test_every_type_of_event_is_pinned_and_still_reads_field_for_field():
    assert {body["type"] for body in STORED} == EVENT_OF.keys()
    spelt_out = [json.loads(line, object_hook=with_later_rules) for line in LINES]
    assert [write_event(read_event(body)) for body in STORED] == spelt_out


def test_the_stored_tournament_still_has_the_same_standings_and_winner():
    events = [read_event(body) for body in STORED]
    end = replay(Tournament(events[0].plan), events)
    table = [(row.entrant, row.points, row.scored) for row in standings(end)[0]]
    assert table == [(3, 2, 41), (1, 2, 41), (2, 0, 30), (4, 0, 20)]
    assert [place.entrant for place in end.places] == [2, 3, 1, 4]


def test_replay_passes_over_events_about_matches_that_it_does_not_know():
    events = [read_event(body) for body in STORED if body["type"] != "drawn"]
    assert not replay(Tournament(events[0].plan), events).matches
