"""What holds for every game."""

import random
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from games.words.refusals import refusal_text
from scoring.game import Game
from scoring.parsing import read_entry
from scoring.record import read_record
from scoring.refusal import Refusal
from scoring.rules import PRESETS
from tests.scoring import notation as n
from tests.scoring.dealing import Deal, played_out
from tests.scoring.strategies import any_entry, state

rngs = st.integers(0, 10**6).map(random.Random)
seats = st.integers(2, 5)


@given(rngs, seats, st.sampled_from(["drop", "carry"]), st.integers(0, 1))
def test_thirds_are_conserved(rng, seats, thirds, last_trick):
    entries = Deal(rng, seats).entries()
    scored = n.play(*entries, seats=seats, thirds=thirds, last_trick=last_trick).hands[0]
    assert sum(scored.thirds) == 32 + 3 * last_trick
    dropped = [won - kept for won, kept in zip(scored.thirds, scored.cards, strict=True)]
    assert dropped == [won % 3 if thirds == "drop" else 0 for won in scored.thirds]


@given(rngs, st.integers(3, 5), st.sampled_from(sorted(PRESETS)), st.integers(1, 4))
def test_turning_the_table_turns_the_result(rng, seats, preset, by):
    def turned(value):
        if isinstance(value, dict):
            return {k: (v + by) % seats if k == "seat" else turned(v) for k, v in value.items()}
        return list(map(turned, value)) if isinstance(value, list) else value

    table = {"seats": seats, "sides": [[seat] for seat in range(seats)], "preset": preset}
    entries, game = played_out(rng, n.play(**table, target=11))
    other = n.play(*turned(entries), **table, target=11, first_dealer=(by - 1) % seats)
    assert set(other.outcome.winners) == {(side + by) % seats for side in game.outcome.winners}
    assert [other.total_thirds[(side + by) % seats] for side in range(seats)] == [
        *game.total_thirds
    ]


@given(rngs, seats)
def test_a_mistake_and_its_correction_equal_the_right_entry(rng, seats):
    entries, right = played_out(rng, n.play(seats=seats, target=1))
    place = rng.choice([at for at, entry in enumerate(entries) if entry["type"] == "trick"])
    slip = entries[place] | {"cards": rng.sample(entries[place]["cards"], seats)}
    mistaken = [*entries[:place], slip, *entries[place + 1 :]][: max(place + 1, len(entries) - 1)]
    wrong = Game.start(right.table).replay(read_entry(each, right.table) for each in mistaken)
    mended = n.then(wrong, n.correct({place + 1: entries[place]}))
    expected = n.play(*entries[: len(mistaken)], seats=seats, target=1)
    assert state(mended) == state(expected) | {"version": expected.version + 1}


@settings(max_examples=150)
@given(rngs, seats, st.sampled_from(["classic", "treseta"]))
def test_whatever_was_accepted_replays_to_the_same_state(rng, seats, preset):
    game, accepted = n.play(seats=seats, preset=preset), []
    for _ in range(30):
        with suppress(Refusal):
            entry = read_entry(any_entry(rng, game), game.table)
            game = game.record(entry)
            accepted.append(entry)
    assert state(Game.start(game.table).replay(accepted)) == state(game)


WORDS = [
    *("type", "seat", "cards", "kind", "rank", "suit", "points", "pile", "changes", "with"),
    *("entry", "before", "action", "reason", "signals", "players", "rules", "sides", "preset"),
]
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.integers(0, 4),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=8,
)


@settings(max_examples=400)
@given(rngs, st.sampled_from(WORDS), json_values)
def test_no_json_value_raises_anything_but_a_refusal(rng, field, value):
    game = n.play(n.hand(5, 6))
    entry = any_entry(rng, game)
    attempts = [
        lambda: n.then(game, value),
        lambda: n.then(game, entry | {field: value}),
        lambda: n.then(game, entry | {rng.choice(list(entry)): value}),
        lambda: read_record(value),
        lambda: read_record({"players": n.NAMES, field: value}),
    ]
    for attempt in attempts:
        try:
            attempt()
        except Refusal as refusal:
            assert refusal_text(refusal).isprintable()  # noqa: PT017 - either outcome is right
