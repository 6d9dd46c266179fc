"""`verify` with the fingerprint that a scorecard carries."""

import pytest
from django.core.management import CommandError, call_command

from games.store.games import store
from games.store.log.models import Event
from tests import triggers
from tests.games.pages.referee.bench import Bench
from tests.scoring.notation import hand

pytestmark = pytest.mark.django_db


@pytest.fixture
def bench():
    return Bench(hand(7, 4), hand(6, 5))


@pytest.fixture
def printed(bench):
    return store.load(bench.id).head.hash


def refusal(*arguments):
    with pytest.raises(CommandError) as caught:
        call_command("verify", *arguments)
    return caught.value.returncode, str(caught.value)


def test_it_names_the_game_with_its_score_then_and_since(bench, printed, capsys):
    bench.record(hand(1, 10))
    call_command("verify", printed)
    assert capsys.readouterr().out.splitlines() == [
        f"Game {bench.id} is unaltered up to entry 2: Anna / Carla 13, Bruno / Dario 9.",
        "Entries made since: 1. They give Anna / Carla 14, Bruno / Dario 19.",
    ]


def test_its_beginning_is_enough_in_capitals_and_groups(printed, capsys):
    call_command("verify", printed[:8].upper(), printed[8:16])
    assert "unaltered up to entry 2" in capsys.readouterr().out


def test_a_log_that_was_cut_short_does_not_have_it(printed):
    triggers.lift()
    Event.objects.filter(number=2).delete()
    code, said = refusal(printed)
    assert (code, said[:29]) == (1, "No game has this fingerprint.")


def test_an_entry_altered_under_its_old_hash_is_found(printed):
    triggers.lift()
    Event.objects.filter(number=1).update(body='{"entry":{"points":[4,7],"type":"hand"}}')
    code, said = refusal(printed)
    assert code == 1
    assert "event 1 does not match its hash" in said


@pytest.mark.parametrize("typed", ["abc", "o" * 64, "a" * 65])
def test_what_is_no_fingerprint_is_told_apart_from_a_mismatch(typed):
    assert refusal(typed)[0] == 2
