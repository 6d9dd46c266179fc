"""A short search is done at once. A long one runs in a child, for as long as its phone waits."""

import json
import threading
from collections.abc import Callable, Iterator
from typing import NamedTuple

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from games import host
from games.pages.playout import jobs
from games.store.access import keys
from games.store.access.roles import Role
from scoring.fields import Json
from scoring.referee.playout.budget import Budget, OverBudget

NODES_AT_ONCE = 2_000


class Allowance:
    """Long searches in one server process. Each holds one of its request threads."""

    def __init__(self, places: int, nodes: int) -> None:
        self.places, self.nodes = places, nodes
        self.free = threading.Semaphore(places)


# Apart, so that no stranger keeps a referee waiting.
FOR_THE_PUBLIC, FOR_OFFICIALS = Allowance(1, 2_000_000), Allowance(1, 10_000_000)


class Query(NamedTuple):
    """A job, and the part of a page that shows its results."""

    job: Json
    template: str
    context: Callable[[list[Json]], Json]
    shows_partial_results: bool = False

    def drawn(self, request: HttpRequest, results: list[Json], finished: bool) -> str:
        if not finished and not (results and self.shows_partial_results):
            return ""
        return render_to_string(self.template, self.context(results), request)


def answer(request: HttpRequest, query: Query, page: Json) -> HttpResponseBase:
    """The page, or with `X-Search` the lines that its script asks for while it is unfinished."""
    is_official = keys.holder_of(request).role >= Role.REFEREE
    allowance = FOR_OFFICIALS if is_official else FOR_THE_PUBLIC
    if "X-Search" in request.headers:
        lines = (
            json.dumps(news) + "\n" if news else "" for news in _news(request, query, allowance)
        )
        headers = {"X-Accel-Buffering": "no"}
        return StreamingHttpResponse(lines, content_type="application/x-ndjson", headers=headers)
    results, finished = _at_once(query.job)
    drawn = query.drawn(request, results, finished)
    context = {"drawn": drawn, "finished": finished, "budget": allowance.nodes}
    return render(request, "playout/answer.html", page | context)


def _at_once(job: Json) -> tuple[list[Json], bool]:
    results: list[Json] = []
    try:
        results.extend(jobs.results(job, Budget(NODES_AT_ONCE)))
    except OverBudget:
        return results, False
    return results, True


def _news(request: HttpRequest, query: Query, allowance: Allowance) -> Iterator[Json]:
    if not allowance.free.acquire(blocking=False):
        yield {"state": "waiting"}
        return
    gone: threading.Event = request.META.get("arbitro.gone") or threading.Event()
    results: list[Json] = []
    try:
        shown = _at_once(query.job)[0] if query.shows_partial_results else []
        asked = json.dumps({"job": query.job, "nodes": allowance.nodes}).encode()
        with host.current().lines_from(jobs.__name__, asked, gone) as lines:
            for line in lines:
                if not line:
                    yield {}  # to a host that cannot wait for the next
                    continue
                news = json.loads(line)
                if "finished" in news:
                    yield {"state": "finished", "html": query.drawn(request, results, True)}
                    return
                if "spent" in news:
                    yield {"state": "searching", "spent": news["spent"]}
                    continue
                results.append(news["result"])
                if len(results) > len(shown):
                    yield {"state": "searching", "html": query.drawn(request, results, False)}
            is_over_budget = not gone.is_set()
        if is_over_budget:
            yield {"state": "stopped"}
    finally:
        allowance.free.release()
