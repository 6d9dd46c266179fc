"""Which sign-ups go with an erased member. The players and their numbers are made up."""

from games.store.notices import sign_ups
from games.store.people.models import Note, Person
from tests.games.store.people.erase_page import ErasePage


def numbers():
    return sorted(Note.objects.filter(text__contains="555").values_list("text", flat=True))


def namesakes(announced):
    """One is accepted, and two more in the same name wait."""
    cup = announced()
    for partner, last in (("Ivo Lupo", 0), ("Ada Bo", 1), ("Eva Fo", 2)):
        cup.sign_up("Pia Re", partner, f"000 555 010{last}")
    cup.answer(0)
    return cup, ErasePage(Person.objects.get(name="Pia Re"))


def test_a_namesakes_sign_up_stays_unless_it_is_ticked(announced):
    cup, page = namesakes(announced)
    page.erase()
    assert [str(one) for one in sign_ups.of(cup.id)] == ["Pia Re / Ada Bo", "Pia Re / Eva Fo"]
    assert numbers() == ["000 555 0101", "000 555 0102"]


def test_each_sign_up_in_the_name_has_a_tick_of_its_own(announced):
    _cup, page = namesakes(announced)
    assert len(page.boxes) == 2
    page.erase("Pia Re / Ada Bo 000 555 0101")
    assert numbers() == ["000 555 0102"]


def test_a_sign_up_accepted_after_the_page_was_shown_stops_the_erasure(announced):
    cup = announced()
    member = Person.objects.create(name="Pia Re", member=True)
    page = ErasePage(member)
    cup.sign_up("Pia Re")
    cup.answer(0)
    assert page.erase().status_code == 409
    assert numbers() == ["000 555 0100"]
