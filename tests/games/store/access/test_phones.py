"""The phones at a match."""

from uuid import uuid4

import pytest

from games.store.access import keys, phones
from games.store.access.models import Key
from games.store.access.roles import Role
from tests.games.pages.club.phones import open_link, request, role

pytestmark = pytest.mark.django_db

MATCH, NEXT_MATCH = uuid4(), uuid4()


def may_write(phone, match=MATCH):
    return keys.holder_of(phone, match).role == Role.TABLE


def test_a_second_phone_joins_freely_and_either_can_be_shut_out():
    first, second = request(), request()
    joined = [phones.join(phone, MATCH) for phone in (first, second, first)]
    assert list(phones.at([MATCH])) == joined[:2]
    phones.shut_out(joined[0])
    assert (may_write(first), may_write(second)) == (False, True)
    assert phones.key_of(first, MATCH).state == Key.State.SHUT_OUT


@pytest.mark.parametrize("same_phone", [True, False])
def test_after_a_shut_out_joining_that_match_needs_approval(same_phone):
    intruder = request()
    phones.shut_out(phones.join(intruder, MATCH))
    phone = intruder if same_phone else request()
    key = phones.join(phone, MATCH)
    assert (key.state, may_write(phone)) == (Key.State.WAITING, False)
    phones.approve(key)
    assert may_write(phone)
    assert phones.join(phone, NEXT_MATCH).state == Key.State.ACTIVE


def test_a_late_approval_does_not_undo_a_shut_out():
    phone = request()
    key = phones.join(phone, MATCH)
    phones.shut_out(key)
    phones.approve(key)
    assert not may_write(phone)


def test_a_link_is_no_way_round_the_desk():
    kept = keys.mint(MATCH, Role.TABLE)
    phones.shut_out(phones.join(request(), MATCH))
    later = keys.mint(MATCH, Role.TABLE)
    assert keys.holder(kept, MATCH).role == Role.STRANGER
    assert role(open_link(kept), MATCH) == role(open_link(later), MATCH) == Role.STRANGER
