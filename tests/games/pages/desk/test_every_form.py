"""Every writing form of the desk and the club, sent twice and sent from a stale page."""

import re

import pytest
from django.apps import apps
from django.test import RequestFactory
from django.urls import get_resolver, resolve

from games.pages.desk.decisions import DecisionForm
from games.store.people.models import Person
from games.store.receipts import Receipt
from games.store.tournaments.models import TableCode
from tests.games.pages.desk.buttons import button, buttons
from tests.games.pages.desk.form_cases import CASES, HAND, REST_ON_NOTHING
from tests.games.pages.desk.pages import text

WALKED_ELSEWHERE = {
    "desk:regulations": "only opens set-up; see test_regulation_files.py",
    "club:exchange": "stores only the sender's own key",
    "club:sign_in": "stores only the sender's own key",
    "club:sign_out": "takes only the sender's own key",
    "club:remove_referee": "means the same whatever has happened; see test_stale_pages.py",
    "club:erase": "names the mentions that it showed; see test_erasure.py",
    "club:restore": "looks for a club under the lock; see test_from_a_page.py",
}


def stored():
    """Everything but the tables' codes, which are made when a page first shows them."""
    models = (model for model in apps.get_models() if model not in (Receipt, TableCode))
    return {model: list(model.objects.order_by("pk").values()) for model in models}


def alarms(response):
    return re.findall(r'<p class="notice (?:error|warning)" role=.*|errorlist.*', response.text)


@pytest.fixture
def opened(request, evening_of):
    """The form as a page shows it, a way to send it as often as wanted, and its tournament."""
    _, opens, plan = CASES[request.param]
    evening, desk = evening_of(**plan)
    form = opens(evening, desk)
    address, fields = button(form.page, **form.button)
    assert "shown" in fields
    return form, lambda: desk.phone.post(address, fields | form.typed, follow=True), evening


@pytest.mark.parametrize("opened", CASES, indirect=True)
def test_a_form_sent_twice_acts_once_whatever_else_goes_on_and_alarms_nobody(opened):
    _, send, evening = opened
    Person.objects.filter(name="Bruno Neri4").update(name="Bruno Verdi")
    if (playing := evening.now.match_at(3)) and playing.open_leg:
        evening.record(playing, HAND)
    before = stored()
    first = send()
    after = stored()
    second = send()
    assert (first.status_code, alarms(first)) == (200, [])
    assert after != before
    assert (second.status_code, alarms(second)) == (200, [])
    assert stored() == after


@pytest.mark.parametrize("opened", sorted(CASES.keys() - set(REST_ON_NOTHING)), indirect=True)
def test_a_stale_form_says_what_has_changed_and_does_nothing(opened):
    form, send, _ = opened
    form.meanwhile()
    before = stored()
    answer = send()
    assert form.says in text(answer)
    assert "This has changed since the page was opened" in text(answer)
    assert stored() == before
    for name, typed in form.typed.items():
        if isinstance(typed, str) and typed != "on" and f'name="{name}"' in answer.text:
            assert typed in answer.text


def kinds_of(form):
    for kind in form.__subclasses__():
        if kind.action or not kind.__subclasses__():
            yield kind.__name__
        yield from kinds_of(kind)


def writing_routes():
    for namespace in ("desk", "club"):
        for route in get_resolver().namespace_dict[namespace][1].url_patterns:
            if "POST" in route.callback(RequestFactory().options("/"))["Allow"]:
                yield f"{namespace}:{route.name}"


def test_no_form_is_left_out(evening_of):
    covered = {covers for covers, _, _ in CASES.values()} | set(WALKED_ELSEWHERE)
    unmarked = set()
    for _, opens, plan in CASES.values():
        form = opens(*evening_of(**plan))
        covered.add(resolve(button(form.page, **form.button).address).view_name)
        unmarked |= {
            resolve(address).view_name
            for address, fields in buttons(form.page)
            if "shown" not in fields
        }
    assert {*writing_routes(), *kinds_of(DecisionForm)} - covered == set()
    assert unmarked <= set(WALKED_ELSEWHERE)
