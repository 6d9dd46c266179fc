"""The pages of a position: its form, and what each side is sure of."""

from collections.abc import Callable, Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.pages.playout import jobs
from games.pages.playout.forms import PositionForm
from games.pages.playout.search_runner import Query
from games.pages.playout.tricks import drawn_tricks
from games.pages.referee.exhibits import faces
from games.words.cards import points, the_card
from games.words.playouts import sure_text
from scoring.cards import PACK, Card
from scoring.fields import Json
from scoring.referee.playout.position import added


def is_answered(request: HttpRequest, form: PositionForm) -> bool:
    return "edit" not in request.GET and form.is_valid()


def form_page(request: HttpRequest, form: PositionForm, page: Json) -> HttpResponse:
    played = [card.code for card in PACK if card.bit & form.hand.played]
    context = page | {"form": form, "pack": faces(PACK), "played": played}
    is_refused = form.is_bound and "edit" not in request.GET
    return render(request, "playout/position.html", context, status=422 if is_refused else 200)


def query(
    form: PositionForm,
    before: Sequence[int | None],
    offer: Callable[[tuple[Card, ...]], Json] = lambda _line: {},
) -> Query:
    """`before` is each team's count without this hand's cards. `offer` adds to a best play."""
    (position, piles, tried), seat_names = form.situation, form.seat_names
    doubted, taken = position.play_all(tried)
    table, teams = seat_names.table, position.terms.sides

    def context(results: list[Json]) -> Json:
        sure, line = added(taken, results[-1]["sure"]), tried + jobs.cards_of(results[-1]["line"])
        sentences = []
        for team, name in enumerate(form.teams):
            in_hand = None if piles is None else table.rules.kept(piles[team] + sure[team])
            sentences.append(sure_text(name, len(teams[team]), sure[team], in_hand, before[team]))
        shown = {
            "sentences": [text for _, text in sorted(zip(sure, sentences, strict=True))][::-1],
            "tricks": drawn_tricks(position, line, seat_names, tried[-1] if tried else None),
            "may_doubt": True,
            "many_sides": len(teams) > 2,
            "lacks_piles": piles is None and any(count is not None for count in before),
            "lacks_odd_card": piles is None and table.seats == 3 and not table.odd_card_is_out,
        }
        if not tried:
            return shown | offer(line)
        doubter = seat_names.seat(position.play_all(tried[:-1])[0].turn)
        return shown | {
            "doubt": {"name": doubter, "card": the_card(tried[-1])},
            "at_best": list(zip(form.teams, map(points, results[0]["sure"]), strict=True)),
            "changes_nothing": tuple(results[0]["sure"]) == sure,
        }

    positions = [position, doubted] if tried else [position]
    return Query(jobs.to_play_out(*positions), "playout/parts/outcome.html", context)
