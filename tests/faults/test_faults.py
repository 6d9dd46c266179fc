"""A short run of the harness. `python -m tests.faults` is the full one."""

from tests.faults import bit_rot
from tests.faults.harness import CAN_FILL_DISK, Evening
from tests.faults.network import MISHAPS
from tests.server import Server


def test_no_acknowledged_entry_is_lost_or_doubled_on_sqlite(tmp_path):
    with Server(tmp_path) as server:
        with Evening(server) as evening:
            for _ in range(3):
                evening.kill_the_server()
            if CAN_FILL_DISK:
                evening.fill_the_disk()

        assert evening.faults() == []
    assert set(evening.mishaps) == set(MISHAPS)
    assert evening.statuses[200], "no retry ever met an entry that had already arrived"


def test_no_acknowledged_entry_is_lost_or_doubled_on_postgresql(tmp_path, postgres):
    with Server(tmp_path, postgres.new_database(), workers=2) as server:
        with Evening(server, postgres) as evening:
            evening.kill_the_server()
            evening.crash_postgresql()
            if CAN_FILL_DISK:
                evening.fill_the_disk()

        assert evening.faults() == []


def test_the_harness_notices_a_server_that_forgets(tmp_path):
    with Server(tmp_path) as server:
        with Evening(server, tables=1) as evening:
            server.run("backup", tmp_path / "earlier.zip")
            evening.play_on()
        server.kill()
        server.run("restore", tmp_path / "earlier.zip", "--replace")
        server.start()

        assert "stored are not the same" in evening.faults()[0]


def test_one_changed_bit_is_harmless_or_leads_to_a_backup_that_restores(tmp_path):
    outcomes, faults = bit_rot.run(tmp_path, times=12)

    assert faults == []
    assert outcomes["refused to start"] + outcomes["told the desk"]
