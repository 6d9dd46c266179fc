"""The `referee` command without `--json`."""

import json
from io import StringIO

from django.core.management import call_command

from tests.games.files.games import PLAYERS, hand


def test_it_prints_each_scorecard_and_why_an_entry_was_refused(tmp_path):
    records = [
        {"players": PLAYERS, "entries": [hand(7, 4), hand(7, 5), hand(8, 3)]},
        {"players": ["Elsa", "Fabio"]},
    ]
    file, output = tmp_path / "games.jsonl", StringIO()
    file.write_text("\n".join(map(json.dumps, records)))
    call_command("referee", str(file), stdout=output)
    first, second = output.getvalue().split("-" * 40)
    assert "Rossi / Verdi: 15" in first
    assert "Entry 2 of the record: These add up to 12, but a hand adds up to 11." in first
    assert "Elsa: 0" in second
    assert "Refused" not in second
