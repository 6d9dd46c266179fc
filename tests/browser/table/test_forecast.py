"""The page's preview of an unsent entry, against the rules themselves."""

from random import Random

import pytest

from scoring.cards import CARDS, SUITS
from scoring.totals import possible_sums
from tests.browser.table.scorer import Game
from tests.scoring import notation as n

_FORECAST = """async (cases) => {
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const address = loaded.find((name) => name.includes("/forecast."));
  const { scoresOf, takingPlace } = await import(address);
  return cases.map(({ cards, trump, totals, partners }) => [
    takingPlace(cards, trump),
    scoresOf(totals, partners),
  ]);
}"""


def random_case(rng, preset):
    """What the page is given, and what the rules make of it."""
    game = n.play(preset=preset)
    table, variant = game.table, game.table.rules.variant
    trump = rng.choice(SUITS) if variant.has_trumps else None
    partners = rng.sample(range(4), rng.randint(1, 2)) if variant.has_partners else None
    if partners:
        game = n.then(game, {"type": "partners", "seats": partners})
    whole = max(possible_sums(table))
    count = table.totals_in_a_hand - 1
    cuts = sorted(rng.choice([0, whole // 2, rng.randint(0, whole)]) for _ in range(count))
    totals = n.hand(*(high - low for low, high in zip([0, *cuts], [*cuts, whole], strict=True)))
    cards = rng.sample(sorted(CARDS), 4)
    place = variant.taking_place([CARDS[code] for code in cards], trump)
    case = {"cards": cards, "trump": trump, "totals": totals, "partners": partners}
    return case, [place, list(n.then(game, totals).total_thirds)]


@pytest.mark.parametrize("preset", ["classic", "ciapano", "marafone", "chiamatre", "briscola"])
def test_the_forecast_agrees_with_the_rules_on_random_hands(page, server, preset):
    rng = Random(preset)
    cases, expected = zip(*(random_case(rng, preset) for _ in range(200)), strict=True)
    Game(server, rules={"preset": preset}).open(page)
    assert page.evaluate(_FORECAST, list(cases)) == list(expected)
