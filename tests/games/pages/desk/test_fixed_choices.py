"""Choices that the tournament has closed are not on the page."""

from scoring.tournament.plan import Format

SWAP = "Swap the two ticked"


def test_a_round_robin_offers_a_swap_only_in_its_first_draw(evening_of):
    evening, organiser = evening_of(6, Format.ROUND_ROBIN)
    organiser.post("desk", do="draw", round=1)
    assert SWAP in organiser.read("draw")
    organiser.draw()
    evening.play()
    organiser.post("desk", do="draw", round=2)
    page = organiser.read("draw")
    assert "Publish the draw" in page
    assert SWAP not in page


def test_people_who_entered_alone_cannot_be_made_into_pairs(evening_of):
    _, organiser = evening_of(4, Format.SWISS, entrant_size=1)
    page = organiser.get("settings").text
    assert '<option value="individual"' in page
    assert '<option value="pairs"' not in page
