"""Rate limits."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games.store.access import throttle
from games.store.access.models import Attempt
from tests.games.pages.club.phones import request

ONE = throttle.Limit("test", 1)


def allowed(limit, address="192.168.1.20"):
    try:
        throttle.count(request(address), limit)
    except throttle.TooManyAttemptsError:
        return False
    return True


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("192.168.1.20", "192.168.1.21", False),
        ("192.168.1.20", "::ffff:192.168.1.20", True),
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:1::1", False),
        ("", "", True),
    ],
)
def test_an_allowance_belongs_to_an_address(db, first, second, shared):
    assert allowed(ONE, first)
    assert allowed(ONE, second) != shared


def test_old_attempts_are_forgotten_and_refused_ones_never_stored(db):
    assert [allowed(ONE), allowed(ONE)] == [True, False]
    Attempt.objects.update(expires=timezone.now())
    assert allowed(ONE)
    assert Attempt.objects.count() == 1


def test_a_hall_of_256_tables_that_each_mistype_twice_gets_in(db):
    for _ in range(256):
        assert allowed(throttle.CODES)
        assert allowed(throttle.CODES)
        throttle.forgive(throttle.count(request(), throttle.CODES))


def test_guesses_sent_at_once_do_not_pass_the_limit(transactional_db):
    def guess(_):
        try:
            return allowed(throttle.Limit("test", 3))
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(guess, range(18))) == 3


def test_a_clock_that_is_set_back_does_not_lengthen_the_wait(db, monkeypatch):
    assert allowed(ONE)
    yesterday = timezone.now() - timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: yesterday)
    with pytest.raises(throttle.TooManyAttemptsError, match="in 10 minutes"):
        throttle.count(request(), ONE)
    monkeypatch.setattr(timezone, "now", lambda: yesterday + throttle.WINDOW)
    assert allowed(ONE)
