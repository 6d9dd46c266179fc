"""Starting from a ready regulation, an earlier tournament or a file, and reading it back."""

import json
from dataclasses import replace
from datetime import date, time

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils.translation import override

from games.files import regulation_file
from games.pages.desk.setup.ready_regulations import READY
from games.store.tournaments.models import TournamentRow
from scoring.rules import CHOICES, read_rules
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format, Session
from tests.games.pages.desk.pages import FormValues, text

CHOOSE, NEW = "/desk/regulations", "/desk/new"
SETS = regulation_file.write(READY["sets"].plan)


def saved(organiser, page, **choices):
    """Sends the set-up page as it stands, and gives the plan that was stored."""
    address = page.wsgi_request.get_full_path()
    answer = organiser.phone.post(address, FormValues(page, "hours").values | choices, follow=True)
    assert answer.status_code == 200, answer.context["problems"]
    organiser.id = TournamentRow.objects.latest("created").id
    return organiser.now.plan


def opened(organiser, content):
    file = SimpleUploadedFile("regulation.json", content)
    return organiser.phone.post(CHOOSE, {"file": file}, follow=True)


@pytest.mark.parametrize("key", READY)
def test_a_ready_regulation_passes_whole_through_every_page_and_a_file(organiser, key):
    plan = READY[key].plan
    assert f"?ready={key}" in organiser.phone.get(CHOOSE).text
    assert saved(organiser, organiser.phone.get(NEW, {"ready": key})) == plan
    organiser.set_up()
    organiser.post("legs", **FormValues(organiser.get("legs"), "sets").values)
    assert organiser.now.plan == plan
    assert saved(organiser, opened(organiser, organiser.get("regulation_file").content)) == plan


def test_names_and_dates_stay_behind(organiser):
    organiser.set_up(name="Coppa Rossi", format="knockout", day0="2031-05-06", at0="20:30")
    first, file = organiser.now.plan, organiser.get("regulation_file")
    assert first.schedule == (Session(date(2031, 5, 6), time(20, 30), knockout=True),)
    assert TournamentRow.objects.get().day == date(2031, 5, 6)
    assert not any(word in f"{file.headers}{file.text}" for word in ("ossi", "2031"))
    again = saved(organiser, organiser.phone.get(NEW, {"like": organiser.id}))
    assert again == replace(first, schedule=())


def test_a_league_opened_elsewhere_is_a_league_from_the_day_given(organiser):
    organiser.set_up(format="league", day="2031-05-06", days_between=14)
    page = opened(organiser, organiser.get("regulation_file").text.encode("utf-16"))
    assert saved(organiser, page, day="2032-01-01").day_of(2) == date(2032, 1, 15)


@pytest.mark.parametrize("indent", [None, 1])
def test_a_file_is_said_to_be_cut_short_wherever_the_cut_falls(indent):
    whole = json.dumps(SETS | {"odd": ['è "così"', -1.5e30, None]}, indent=indent)
    for length in range(1, len(whole)):
        with pytest.raises(regulation_file.NotARegulationError, match="is cut short"):
            regulation_file.read(whole[:length].encode())


@pytest.mark.parametrize(("content", "column"), [(b'{"kind" 1}', 9), (b"hello", 1)])
def test_a_slip_in_the_json_is_told_in_the_readers_language_alone(content, column):
    with override("it"), pytest.raises(regulation_file.NotARegulationError) as raised:
        regulation_file.read(content)
    assert str(raised.value).endswith(f"Questo non è JSON, alla colonna {column}.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(SETS)[:200], "cut short"),
        ("[" * 100_000, "nested too deeply"),
        ({"players": []}, "not a regulation"),
        ([SETS, SETS], "more than one"),
        (SETS | {"version": 2, "jokers": 2}, "newer release"),
        (SETS | {"jokers": 2}, "no field “jokers”"),
        (SETS | {"rounds": "4"}, "“rounds”"),
        (SETS | {"qualifiers": 9}, "“Qualifiers” must be between 1 and 4."),
        (SETS | {"tie_breaks": [["lot"]]}, "“tie_breaks” cannot be"),
        (SETS | {"match": {"games": [{"preset": "<b>"}]}}, "“preset” cannot be “<b>”"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_or_newer_file_gets_the_cause_and_changes_nothing(organiser, content, cause):
    sent = content if isinstance(content, str) else json.dumps(content)
    answer = opened(organiser, sent.encode())
    assert answer.status_code == 422
    assert any(words in answer.context["problems"][0] for words in cause.split("|"))
    assert "“<b>”" not in answer.text
    assert not TournamentRow.objects.exists()


@pytest.mark.parametrize("asked", ["ready", "like", "file"])
def test_a_damaged_address_does_not_pass_for_the_usual_regulation(organiser, asked):
    assert organiser.phone.get(reverse("desk:new"), {asked: "x"}).status_code == 404


def test_the_desk_reads_the_regulation_back_until_the_first_draw(evening_of):
    evening, organiser = evening_of(6, rounds=3, qualifiers=4)
    said = "3 rounds are played. Each round pairs those on the same score (Swiss). The best 4 go on"
    assert said in organiser.read("desk")
    evening.draw()
    assert said not in organiser.read("desk")
    assert said in organiser.read("regulation")


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ({"who0": "1", "day0": "2031-05-06"}, "This format has no groups."),
        ({"who0": "knockout", "day0": "2031-05-06"}, "This format has no knockout."),
        ({"round0": 9, "day0": "2031-05-06"}, "The last round is round 6."),
        ({"day0": "2031-05-06", "day1": "2031-05-07"}, "are for the same thing"),
        ({"at0": "20:00"}, "Give the day too"),
        ({"bye_winner": 5}, "Give both scores, or neither."),
        ({"bye_winner": 0, "bye_loser": 5}, "would put its winner behind"),
        ({"scheme": "by_score"}, "at least one final score"),
        ({"format": "swiss", "rounds": 3, "evenings": 30}, "That makes 90 rounds"),
    ],
)
def test_a_clause_that_cannot_hold_is_named(organiser, slip, message):
    assert message in organiser.set_up(**slip).context["problems"][0]
    assert not TournamentRow.objects.exists()


def test_a_slip_in_one_game_names_that_game(evening_of):
    _, organiser = evening_of(2)
    values = FormValues(organiser.get("legs"), "sets").values
    answer = organiser.post("legs", **values | {"leg2-preset": "briscola", "leg2-target": 0})
    assert answer.context["problems"][0].startswith("Game 2: ")


def test_a_league_can_gain_evenings_but_those_played_keep_their_rounds(evening_of):
    evening, organiser = evening_of(4, Format.SWISS, rounds=2, rounds_an_evening=1)
    for _ in range(2):
        evening.draw()
        evening.play()
    assert "too late to change “Rounds in an evening”" in text(organiser.set_up(rounds=2))
    organiser.set_up(evenings=5)
    assert (organiser.now.plan.rounds, organiser.now.plan.rounds_an_evening) == (5, 1)


def test_a_later_game_is_not_said_to_share_a_rule_that_only_the_first_has(evening_of):
    coins, plain = (Leg(read_rules({"first_lead": lead})) for lead in CHOICES["first_lead"][::-1])
    _, organiser = evening_of(2, match=MatchPlan((coins, plain)))
    said = organiser.read("regulation")
    assert (said.count("4 of coins"), said.count("as above")) == (1, 0)
