"""The laptop dies in mid-tournament, and the evening goes on from the last backup."""

from django.core.management import call_command

from games.store.backups import automatic, backup_folder
from games.store.tournaments import codes
from scoring.tournament.standings import standings
from tests.games.store.backups.helpers import everything
from tests.games.store.tournaments.evening import REFEREE, Evening

RULING = {"type": "ruling", "action": "points", "side": 0, "points": 2, "reason": "Table talk"}


def test_the_backup_from_round_three_has_the_same_standings_rulings_and_codes(
    no_server, settings, tmp_path
):
    settings.DATA_DIR = tmp_path
    evening = Evening(8, rounds=4)
    ruled, *_ = evening.draw()
    evening.record(ruled, RULING, holder=REFEREE)
    evening.play(but=[ruled])
    evening.record(ruled, *[{"type": "hand", "points": [0, 11]}] * 2)
    evening.draw()
    evening.play()
    codes.table_cards(evening.id, evening.now)
    evening.draw()
    automatic.catch_up()
    rows, table = everything(), standings(evening.now)
    assert rows["TableCode"]

    call_command("flush", interactive=False)
    call_command("restore", backup_folder.newest().path)

    assert everything() == rows
    assert standings(evening.now) == table
    evening.play_to_the_end()
    call_command("verify")
