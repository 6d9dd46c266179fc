"""The harness in full, on both databases: `python -m tests.faults [--kills N] [--bits N]`."""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.faults import bit_rot
from tests.faults.harness import CAN_FILL_DISK, Evening
from tests.postgres import Postgres
from tests.server import Server

KILLS_BETWEEN_OUTAGES = 10


def run(name, kills, postgres=None):
    url, workers = (postgres.new_database(), 2) if postgres else ("", 1)
    with tempfile.TemporaryDirectory() as data, Server(data, url, workers=workers) as server:
        with Evening(server, postgres, tables=8) as evening:
            for kill in range(kills):
                evening.kill_the_server()
                if kill % KILLS_BETWEEN_OUTAGES == 0:
                    if CAN_FILL_DISK:
                        evening.fill_the_disk()
                    if postgres:
                        evening.crash_postgresql()
        faults = evening.faults()

    entries = sum(table.entries for table in evening.tables)
    print(f"{name}: {kills} kills, {entries} entries acknowledged, {len(faults)} faults")
    print(f"  answers: {dict(sorted(evening.statuses.items()))}")
    print(f"  network: {dict(sorted(evening.mishaps.items()))}", *faults, sep="\n  ")
    return faults


def change_bits(times):
    with tempfile.TemporaryDirectory() as folder:
        outcomes, faults = bit_rot.run(Path(folder), times)
    print(f"One bit changed, {times} times: {dict(outcomes)}", *faults, sep="\n  ")
    return faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--bits", type=int, default=200)
    options = parser.parse_args()
    faults = change_bits(options.bits) if options.bits else []
    if options.kills:
        faults += run("SQLite", options.kills)
        with Postgres(durable=True) as postgres:
            faults += run("PostgreSQL", options.kills, postgres)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
