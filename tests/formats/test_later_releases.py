"""What is stored outlasts changed presets, defaults and rules. All players are made up."""

import json
from dataclasses import replace
from pathlib import Path
from uuid import UUID, uuid4

import pytest
from django.core.management import CommandError, call_command

from games.files.records import importing
from games.reports.games.game_view import GameView
from games.reports.games.refereed import referee
from games.store.access import keys
from games.store.access.roles import Role
from games.store.games import store as games
from games.store.log import events as log
from games.store.tournaments import store as tournaments
from scoring import parsing, rules
from scoring.record import read_record
from scoring.rules import HouseRules
from scoring.sheet import Sheet
from scoring.tournament.plan import Format, MatchPoints
from tests.formats.scores import score_of, scores, stored_scores
from tests.games.pages.api.tables import Table
from tests.games.pages.referee.bench import link, phone, send
from tests.games.store.tournaments.evening import REFEREE, Evening
from tests.scoring.notation import TIME, claim, correct, hand, protest, ruling, trick

V1 = Path(__file__).parent / "v1"


def restart():
    games._replays._known.clear()
    tournaments._replays._known.clear()


def complaint(capsys):
    with pytest.raises(CommandError):
        call_command("verify")
    return capsys.readouterr().out


def test_changed_presets_defaults_and_limits_rescore_nothing(no_server, monkeypatch):
    call_command("restore", V1 / "backup.zip")
    changed = HouseRules(target=5, hands=1, last_trick=0, both_over="higher")
    monkeypatch.setattr(HouseRules.__init__, "__defaults__", tuple(changed.as_json().values()))
    monkeypatch.setattr(MatchPoints.__init__, "__defaults__", (3, 2, 1, 0, True))
    for name in list(rules.PRESETS):
        monkeypatch.setitem(rules.PRESETS, name, replace(changed, preset=name))
    monkeypatch.delitem(rules.PRESETS, "treseta")
    monkeypatch.setitem(rules.NUMBERS, "target", (1, 5))
    monkeypatch.setattr(parsing, "LARGEST", 1)
    restart()
    assert stored_scores() == scores(V1)
    call_command("verify")
    for game in scores(V1)["games"]:
        assert Table().client.get(f"/api/v1/games/{game}/scorecard.txt").status_code == 200


def append_from_a_newer_release(stream, body):
    with pytest.MonkeyPatch.context() as newer:
        newer.setattr(log, "FORMAT", log.FORMAT + 1)
        newer.setattr(log, "check_format", lambda _format: None)
        log.append(stream, body, after=log.head(stream), actor="table", client_id=str(uuid4()))


def test_a_game_with_an_event_of_a_newer_format_is_refused_with_the_remedy(db, capsys):
    table = Table()
    append_from_a_newer_release(UUID(table.id), {"entry": hand(6, 5)})
    table.client.raise_request_exception = False
    for response in (table.get(), table.send(hand(6, 5)), table.client.get(f"/games/{table.id}")):
        assert (response.status_code, "newer Arbitro" in response.text) == (503, True)
    assert "an event of format 2" in complaint(capsys)


def test_a_tournament_with_an_event_of_a_newer_format_is_refused(db, capsys):
    append_from_a_newer_release(Evening().id, {"type": "clock_set", "ends": None})
    assert "Upgrade Arbitro" in complaint(capsys)


def assert_its_record_opens_whole(game_id):
    reading = GameView(games.load(game_id), Role.REFEREE)
    record = reading.record()
    assert score_of(referee(read_record(record)).state()) == score_of(reading.state())
    assert importing.checked(json.dumps(record).encode()).game.version == reading.game.version
    del record["fingerprint"]
    assert referee(read_record(record)).refused


def test_a_game_that_todays_rules_would_refuse_still_opens(db):
    table = Table()
    table.play(hand(10, 1), hand(10, 1), trick("3C AC 5C 6C"), claim(0))
    stream = UUID(table.id)
    body = {"entry": correct({3: None})}
    log.append(stream, body, after=log.head(stream), actor="table", client_id="struck")
    state = table.get(key=table.key).json()
    assert (state["version"], state["question"]["kind"]) == (5, "pile")
    assert_its_record_opens_whole(stream)


@pytest.fixture
def rescored(db):
    """A finished tournament whose final went on after a redeal, though time had been called."""

    def forgetting_time(sheet, index):
        return sheet._recounted(list(sheet.hands[:index]), sheet.last_hand)

    evening = Evening(2, Format.KNOCKOUT)
    (final,) = evening.draw()
    with pytest.MonkeyPatch.context() as earlier:
        earlier.setattr(Sheet, "without", forgetting_time)
        entries = hand(6, 5), TIME, ruling("redeal"), hand(7, 4), hand(1, 10)
        evening.record(final, *entries, holder=REFEREE)
        evening.play_to_the_end()
    restart()
    return evening, final


def test_the_record_of_a_game_played_on_after_its_end_opens_whole(rescored):
    evening, final = rescored
    assert_its_record_opens_whole(evening.game(final).id)


def test_verify_says_what_is_scored_differently_and_what_to_do(rescored, capsys):
    said = complaint(capsys)
    assert "is listed as won by Rossi" in said
    assert "of “Friday cup” is booked as won by" in said
    assert said.count("at 8–14, but this release scores it as won by") == 2
    assert "verify --rebuild" in said
    assert f"/games/{rescored[0].game(rescored[1]).id}/referee" in said


def test_a_protest_and_its_answer_leave_the_champion_until_the_game_is_awarded(rescored):
    evening, final = rescored
    places = evening.now.places
    evening.record(final, ruling("stands"), holder=REFEREE)
    assert evening.now.places == places
    evening.record(final, protest(0), ruling("stands"), holder=REFEREE)
    assert evening.play_to_the_end().places == places
    evening.record(final, ruling("award", side=0), holder=REFEREE)
    assert evening.fresh(final).winners == (0,)


def test_the_referees_page_can_book_the_winner_that_this_release_finds(rescored):
    evening, final = rescored
    referee = phone(keys.CLUB, Role.REFEREE)
    game = evening.game(final)
    (winner,) = game.game.outcome.winners
    assert evening.fresh(final).winners != (winner,)
    award = f"Award the game to {GameView(game, Role.REFEREE).seat_names.side(winner)}"
    page = referee.get(link(referee.get(f"/games/{game.id}/referee"), award))
    send(referee, page, own="Scored anew")
    assert evening.fresh(final).winners == (winner,)
