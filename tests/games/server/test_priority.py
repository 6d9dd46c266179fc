"""Requests take turns, the background pauses for them, and neither waits without limit."""

import asyncio
import threading

import httpx
import pytest

from games.server import priority
from games.server.front_door import FrontDoor

NEVER = 3600


@pytest.fixture(autouse=True)
def _no_limit_is_reached(monkeypatch):
    for limit in ("LONGEST_TURN", "LONGEST_BACKGROUND_TURN", "LONGEST_PAUSE"):
        monkeypatch.setattr(priority, limit, NEVER)
    monkeypatch.setattr(priority, "_patience", priority.Patience())


def run(scenario):
    asyncio.run(asyncio.wait_for(scenario(), timeout=20))


def draw_a_page():
    with priority.in_the_background():
        return "drawn"


def test_requests_run_a_few_at_a_time_in_the_order_that_they_came():
    running, most, began = set(), [], []

    async def request(turns, number):
        async with turns.one():
            began.append(number)
            running.add(number)
            await asyncio.sleep(0)
            most.append(len(running))
            running.remove(number)

    async def scenario():
        turns = priority.Turns()
        await asyncio.gather(*(request(turns, number) for number in range(10)))

    run(scenario)
    assert (max(most), began) == (priority.TURNS_AT_ONCE, list(range(10)))


def test_slow_requests_hold_up_neither_the_next_nor_the_background(monkeypatch):
    monkeypatch.setattr(priority, "LONGEST_TURN", 0.001)

    async def scenario():
        turns = priority.Turns()
        async with turns.one(), turns.one(), turns.one():
            assert await asyncio.to_thread(draw_a_page) == "drawn"

    run(scenario)


def test_a_request_that_fails_passes_its_turn_on():
    async def scenario():
        turns = priority.Turns()
        for _ in range(priority.TURNS_AT_ONCE + 1):
            with pytest.raises(KeyError):
                async with turns.one():
                    raise KeyError

    run(scenario)


def test_only_the_background_pauses_for_a_request():
    async def scenario():
        async with priority.Turns().one():
            await asyncio.to_thread(priority.give_way)
            page = asyncio.create_task(asyncio.to_thread(draw_a_page))
            done, _ = await asyncio.wait([page], timeout=0.1)
            assert not done
        assert await page == "drawn"

    run(scenario)


def test_a_server_that_is_never_quiet_still_draws_its_pages(monkeypatch):
    monkeypatch.setattr(priority, "LONGEST_PAUSE", 0.01)
    monkeypatch.setattr(priority, "LONGEST_BACKGROUND_TURN", 0.001)

    async def scenario():
        with priority.urgent(), priority.in_the_background():
            assert await asyncio.to_thread(draw_a_page) == "drawn"

    run(scenario)


def test_the_background_pauses_in_proportion_to_its_work_however_many_its_rows(monkeypatch):
    class Busy:
        """A server that is never quiet, and its clock."""

        paused = 0

        def wait(self, seconds):
            self.paused += seconds

    busy = Busy()
    monkeypatch.setattr(priority, "monotonic", lambda: busy.paused)
    monkeypatch.setattr(priority, "LONGEST_PAUSE", 0.3)
    patience = priority.Patience()

    for _row in range(10_000):
        patience.earn(worked=0.0001)
        patience.wait_for(busy)

    assert busy.paused == pytest.approx(0.3 + priority.PAUSE_FOR_EACH_SECOND_OF_WORK, abs=0.01)


def test_at_the_front_door_a_page_that_can_wait_does_so_for_a_request():
    served = []

    async def scenario():
        loop, entry_began, may_end = asyncio.get_running_loop(), asyncio.Event(), threading.Event()

        def django(environ, start_response):
            if environ["PATH_INFO"] == "/entry":
                loop.call_soon_threadsafe(entry_began.set)
                may_end.wait(20)
            served.append(environ["PATH_INFO"])
            start_response("200 OK", [])
            return []

        door = httpx.ASGITransport(FrontDoor(django, {}))
        async with httpx.AsyncClient(transport=door, base_url="http://localhost") as phone:
            entry = asyncio.create_task(phone.get("/entry"))
            await entry_began.wait()
            page = asyncio.create_task(phone.get("/page", headers={"X-Can-Wait": "1"}))
            await asyncio.wait([page], timeout=0.1)
            may_end.set()
            await asyncio.gather(entry, page)

    run(scenario)
    assert served == ["/entry", "/page"]
