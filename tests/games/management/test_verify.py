"""The `verify` command, and the stored scores that it checks."""

from uuid import UUID

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from games.store import recording
from games.store.access.roles import Holder, Role
from games.store.games import store
from games.store.games.models import GameRow
from games.store.log.models import Event
from tests import triggers
from tests.games.pages.api.tables import Table
from tests.scoring.notation import hand, protest, trick

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    table = Table()
    table.play(hand(7, 4), protest(0, reason="too quick"), trick("3D AD 4D 5D"))
    return table


def complaint(capsys, *options):
    with pytest.raises(CommandError) as caught:
        call_command("verify", *options)
    assert caught.value.returncode == 1
    return capsys.readouterr().out


def test_a_sound_log_passes(table, capsys):
    call_command("verify")
    assert "Games: 1" in capsys.readouterr().out


def test_an_altered_event_is_a_broken_chain_that_rebuilding_does_not_hide(table, capsys):
    triggers.lift()
    Event.objects.filter(number=1).update(body='{"entry":{"points":[4,7],"type":"hand"}}')
    assert f"{table.id}: broken chain" in complaint(capsys, "--rebuild")


def test_a_lost_last_event_is_a_broken_chain(table, capsys):
    triggers.lift()
    Event.objects.filter(number=3).delete()
    assert "should end with entry 3" in complaint(capsys, "--rebuild")


def test_a_wrong_stored_score_is_told_apart_and_can_be_rebuilt(table, capsys):
    GameRow.objects.update(status="finished")
    assert "scored differently: the stored status is finished" in complaint(capsys)
    call_command("verify", "--rebuild")
    assert GameRow.objects.get().status == "playing"


def test_an_entry_that_was_rolled_back_is_forgotten(table):
    game_id = UUID(table.id)
    with transaction.atomic():
        recording.record(game_id, hand(6, 5), client_id="x", after=3, holder=Holder(Role.TABLE))
        transaction.set_rollback(True)
    assert store.load(game_id).game.version == 3
