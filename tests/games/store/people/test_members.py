"""Recognising members in an entry list, and the pages that find and rename them."""

import pytest
from django.urls import reverse

from games.store.people import members
from games.store.people.models import Person
from tests.games.pages.club.phones import organiser

pytestmark = pytest.mark.django_db


def member(name):
    return Person.objects.create(name=name, member=True)


def recognise(*names):
    return members.recognise([names])[0]


@pytest.mark.parametrize("typed", ["ĐURO D'ALÒ", "D’Alo\u0300 Đuro", "Duro D'Alo'"])
def test_a_member_is_known_whatever_the_case_accents_or_order(typed):
    known = member("Đuro D'Alò")
    [found] = recognise(typed)
    assert (found.status, found.person) == ("known", known)


def test_a_name_from_a_friendly_game_is_not_a_member():
    Person.objects.create(name="Pia Re")
    assert recognise("Pia Re")[0].status == "new"


@pytest.mark.parametrize("second", ["Mario Rossi", "Mario Rossi (Bar Sport)"])
def test_two_members_with_one_name_are_both_offered(second):
    namesakes = (member("Mario Rossi"), member(second))
    [found] = recognise("Mario Rossi")
    assert (found.status, found.person, found.candidates) == ("ambiguous", None, namesakes)


def test_namesakes_who_are_told_apart_in_the_list_need_no_question():
    namesakes = [member("Mario Rossi"), member("Mario Rossi jr")]
    assert [found.person for found in recognise("Mario Rossi", "Mario Rossi jr")] == namesakes


def test_a_name_twice_in_one_list_is_ambiguous_both_times():
    found = members.recognise([["Mario Rossi", "Pia Re"], ["Rossi Mario", "Luc Roy"]])
    assert [[one.status for one in pair] for pair in found] == [["ambiguous", "new"]] * 2


def test_a_whole_list_is_recognised_in_one_query(django_assert_num_queries):
    entrants = [[member(f"Pia Re{n}").name, f"Luc Roy{n}"] for n in range(32)]
    with django_assert_num_queries(1):
        found = members.recognise(entrants)
    assert [[one.status for one in pair] for pair in found] == [["known", "new"]] * 32


def test_the_list_is_by_surname_and_search_ignores_accents():
    for name in ["Ante Žužul", "Zoe Šarić", "Ugo Bassi", "Ada Tosi"]:
        member(name)
    assert [p.name for p in members.search()] == [
        "Ugo Bassi",
        "Zoe Šarić",
        "Ada Tosi",
        "Ante Žužul",
    ]
    page = organiser().get(reverse("club:members"), {"q": "saric z"})
    assert [person.name for person in page.context["members"]] == ["Zoe Šarić"]


@pytest.mark.parametrize("rows", [1, 30])
def test_the_lists_queries_do_not_grow_with_its_rows(rows, django_assert_max_num_queries):
    phone = organiser()
    for _ in range(rows):
        member("<b>")
    with django_assert_max_num_queries(3):
        assert phone.get(reverse("club:members")).text.count("&lt;b&gt;") == rows


def test_a_member_is_renamed():
    person = member("Pia Er")
    organiser().post(reverse("club:member", args=[person.pk]), {"name": " Pia  Re "})
    assert Person.objects.get().name == "Pia Re"


def test_a_refused_name_stays_in_the_form():
    person = member("Pia Re")
    page = organiser().post(reverse("club:member", args=[person.pk]), {"name": "x" * 61})
    assert page.status_code == 422
    assert "x" * 61 in page.text
    assert Person.objects.get().name == "Pia Re"
