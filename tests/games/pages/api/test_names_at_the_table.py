"""Friends are called what was typed for them."""

import pytest

from tests.games.pages.api.tables import Table


@pytest.mark.django_db
def test_a_double_first_name_is_not_cut_to_a_surname():
    table = Table(["Maria Grazia", "Gian Luca", "Pia", "Pia"])
    state = table.client.get(f"/api/v1/games/{table.id}").json()
    assert state["short_names"] == ["Maria Grazia", "Gian Luca", "Pia 1", "Pia 2"]
