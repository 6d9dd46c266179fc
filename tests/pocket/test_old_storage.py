"""What each release kept in a phone still opens, to the same scores. All players are made up."""

import pytest
from django.core.management import call_command

from tests.formats import pocket
from tests.formats.scores import scores, stored_scores
from tests.server import ROOT

RELEASES = sorted(file.parent for file in ROOT.glob(f"tests/formats/v*/{pocket.FIXTURE}"))


@pytest.mark.parametrize("kept", RELEASES, ids=[kept.name for kept in RELEASES])
def test_its_club_and_its_outbox_open(phone, kept, no_server, tmp_path):
    game = pocket.put_on(phone, kept)
    phone.open(f"/games/{game}")
    phone.sees("Saved")
    phone.open("/club/")
    (tmp_path / "phone.zip").write_bytes(phone.download("Download a backup"))

    call_command("restore", tmp_path / "phone.zip")
    call_command("verify")
    opened = stored_scores()
    hands = opened["games"].pop(game)["hands"]
    assert [points[0] for points in hands if points] == [pocket.SAVED, pocket.IN_THE_OUTBOX]
    assert opened == scores(kept)
