"""A table merges its unsent entries with those that it missed."""

from random import Random

import pytest
from django.db import connection

from games.store.games import store
from games.store.log import locks
from scoring import corrections
from tests.games.pages.api.tables import Table, seated
from tests.games.store.tournaments.evening import REFEREE, Evening
from tests.scoring.notation import claim, correct, hand, insert, napoletana, ruling, trick

pytestmark = pytest.mark.django_db

TRICKS = [trick("3D 4D 5D 6D"), trick("3C 4C 5C 6C")]


class Parted:
    """A phone that saw `after` entries. "s2 u1" is stored line 2, then unsent line 1."""

    def __init__(self, table, after, *unsent):
        self.table = table
        self.body = {"after": after, "unsent": [{"entry": entry} for entry in unsent]}
        self.look()

    def look(self):
        answer = self._post("/merge/preview").json()
        self.body["version"], self.lines = answer["version"], answer["lines"]

    def preview(self, order):
        return self._post("/merge/preview", order=self._keys(order)).json()

    def accept(self, order):
        return self._post("/merge", order=self._keys(order), id="merge")

    def _keys(self, order):
        return [{"s": "stored:", "u": "unsent:"}[key[0]] + key[1:] for key in order.split()]

    def _post(self, path, **fields):
        return self.table.post(self.table.url + path, self.body | fields, self.table.key)


def standing(table):
    rows = {
        row["number"]: row["current"] for row in table.get("/entries", table.key).json()["entries"]
    }
    lines = store.load(table.get().json()["id"]).game.lines
    return [rows[line.number] for line in lines if line.entry]


def table_with(*entries, **record):
    table = Table(**record)
    table.play(*entries)
    return table


def test_both_lists_are_shown_whole_with_the_score_of_a_choice_and_nothing_is_stored():
    table = table_with(hand(1, 10))
    phone = Parted(table, 0, hand(9, 2), hand(1, 10))
    assert [(line["key"], line["entry"]) for line in phone.lines] == [
        ("stored:1", hand(1, 10)),
        ("unsent:1", hand(9, 2)),
        ("unsent:2", hand(1, 10)),
    ]
    assert phone.preview("u1 s1")["state"]["totals"] == [10, 12]
    assert standing(table) == [hand(1, 10)]


def test_offline_hands_go_before_the_hand_that_ended_the_game():
    table = table_with(hand(5, 6), hand(4, 7), hand(3, 8))
    phone = Parted(table, 2, hand(8, 3), hand(7, 4))
    refusal = phone.preview("s3 u3 u4")["refusal"]
    assert (refusal["key"], refusal["code"]) == ("unsent:3", "game_over")
    state = phone.accept("u3 u4 s3").json()["state"]
    assert (state["winners"], state["totals"], len(state["uncounted_hands"])) == ([0], [24, 20], 1)


def test_tricks_can_go_behind_a_hand_that_changes_their_dealer():
    table = table_with(*TRICKS)
    assert Parted(table, 0, hand(7, 4)).accept("u1 s1 s2").status_code == 201
    assert standing(table) == [hand(7, 4), *TRICKS]
    rows = table.get("/entries", table.key).json()["entries"]
    assert [row["moved_from"] for row in rows[-2:]] == [1, 2]


def test_a_merge_with_an_entry_that_does_not_fit_stores_none_of_it():
    table = table_with(hand(9, 2))
    response = Parted(table, 0, *TRICKS, TRICKS[0]).accept("u1 u2 u3")
    assert (response.status_code, response.json()["code"]) == (422, "card_already_played")
    assert table.get().json()["version"] == 1


def test_a_failure_half_way_through_stores_none_of_it(monkeypatch):
    table = table_with(hand(9, 2))
    phone, append = Parted(table, 0, hand(6, 5), hand(7, 4)), store.append

    def fail_at_the_last(stored, *args, **options):
        if stored.game.version == 3:
            raise store.OutOfStepError
        return append(stored, *args, **options)

    monkeypatch.setattr(store, "append", fail_at_the_last)
    assert phone.accept("u1 u2").status_code == 409
    assert standing(table) == [hand(9, 2)]


def test_a_retry_adds_nothing_even_after_the_game_has_gone_on():
    table = table_with(hand(6, 5))
    phone = Parted(table, 0, hand(5, 6))
    first = phone.accept("u1 s1")
    table.send(hand(1, 10), after=2)
    again = phone.accept("u1 s1")
    assert (first.status_code, again.status_code) == (201, 200)
    assert again.json()["added"] == first.json()["added"]
    assert standing(table) == [hand(5, 6), hand(6, 5), hand(1, 10)]
    assert phone.accept("s1 u1").status_code == 409


@pytest.mark.parametrize("order", ["s1", "u1", "u1 s1"])
def test_a_choice_among_lists_that_have_changed_since_is_not_taken(order):
    table = table_with(hand(6, 5))
    phone = Parted(table, 0, hand(5, 6))
    table.play(hand(1, 10))
    assert phone.accept(order).status_code == 409
    assert "state" not in phone.preview(order)
    assert standing(table) == [hand(6, 5), hand(1, 10)]


@pytest.mark.parametrize("order", ["s1 s1", "s7", "s1 u1 u2"])
def test_an_order_that_names_a_line_twice_or_an_unknown_one_is_malformed(order):
    assert Parted(table_with(hand(6, 5)), 0, hand(5, 6)).accept(order).status_code == 400


def test_an_unsent_correction_of_an_unsent_entry_is_shown_as_what_it_left():
    table = table_with(hand(6, 5))
    unsent = hand(7, 4), hand(2, 9), correct({2: None}), insert(1, napoletana(0, "D"))
    phone = Parted(table, 0, *unsent)
    assert [line["key"] for line in phone.lines] == ["stored:1", "unsent:4", "unsent:1"]
    phone.accept("s1 u4 u1")
    assert standing(table) == [hand(6, 5), napoletana(0, "D"), hand(7, 4)]


def test_of_two_different_corrections_of_one_entry_only_one_can_stand():
    table = table_with(hand(6, 5), correct({1: hand(7, 4)}))
    phone = Parted(table, 1, correct({1: hand(8, 3)}))
    assert phone.preview("s1 u1")["refusal"]["code"] == "correction_conflict"
    totals = [phone.preview(order)["state"]["totals"] for order in ("s1", "u1", "")]
    assert totals == [[7, 4], [8, 3], [6, 5]]


def test_a_table_puts_its_hand_before_a_ruling_but_cannot_leave_the_ruling_out():
    penalty = ruling("points", side=1, points=2)
    table = table_with(hand(6, 5), penalty)
    phone = Parted(table, 0, hand(7, 4))
    assert [line["locked"] for line in phone.lines] == [False, True, False]
    assert phone.preview("u1 s1")["refusal"]["code"] == "referee_needed"
    assert phone.accept("u1 s1").status_code == 403
    state = phone.accept("u1 s1 s2").json()["state"]
    assert [each["ruled_thirds"] for each in state["hands"]] == [[0, 0], [0, 6]]


def test_a_tournament_books_the_merged_result():
    evening = Evening()
    match = evening.draw()[0]
    evening.record(match, hand(5, 6), hand(4, 7), hand(3, 8))
    assert (
        Parted(seated(evening, match), 2, hand(8, 3), hand(7, 4)).accept("u3 u4").status_code == 201
    )
    assert evening.fresh(match).bookings[1].result.winners == (0,)


def test_in_a_tournament_a_merge_withdraws_no_claim_and_no_referees_entry():
    evening = Evening()
    match = evening.draw()[0]
    evening.record(match, hand(6, 5), holder=REFEREE)
    evening.record(match, claim(0, 1, 1))
    phone = Parted(seated(evening, match), 0, hand(7, 4))
    assert [line["locked"] for line in phone.lines] == [True, False, False]
    assert [phone.accept(order).status_code for order in ("u1 s2", "s1 u1")] == [403, 403]
    assert phone.accept("u1 s1 s2").status_code == 201


def test_in_a_tournament_an_offline_declaration_goes_before_the_other_phones_hand():
    evening = Evening()
    match = evening.draw()[0]
    evening.record(match, hand(6, 5))
    phone = Parted(seated(evening, match), 0, napoletana(0, "D"), hand(6, 5))
    assert phone.accept("u1 s1").json()["state"]["totals"] == [9, 5]


@pytest.mark.parametrize("seed", range(20))
def test_the_game_stands_on_any_choice_of_hands_in_any_order(seed):
    rng = Random(seed)

    def hands(most):
        return [hand(n, 11 - n) for n in rng.choices([5, 6, 7], k=rng.randint(1, most))]

    shared = hands(2)
    table = table_with(*shared, *hands(4), rules={"target": 101})
    phone = Parted(table, len(shared), *hands(12))
    chosen = rng.sample(phone.lines, rng.randint(0, len(phone.lines)))
    order = " ".join(line["key"][0] + line["key"].partition(":")[2] for line in chosen)
    assert phone.accept(order).status_code < 300
    assert standing(table) == shared + [line["entry"] for line in chosen]


def test_a_missed_entry_is_as_old_as_its_tap_and_not_as_its_arrival():
    table = Table()
    table.send(hand(6, 5), age=600)
    (age,) = table.send(hand(6, 5), after=0).json()["ages"]
    assert 600 <= age < 900


@pytest.mark.parametrize("order", ["s1", "u1"])
def test_keeping_either_copy_of_an_entry_leaves_the_stored_one_alone(order):
    table = table_with(hand(7, 4))
    answer = Parted(table, 0, hand(7, 4)).accept(order)
    assert (answer.status_code, answer.json()["state"]["version"]) == (200, 1)


def test_keeping_one_phones_list_strikes_out_only_what_it_lacks():
    table = table_with(hand(7, 4), hand(9, 2), insert(1, napoletana(0, "D")))
    Parted(table, 0, napoletana(0, "D"), hand(7, 4), hand(7, 4)).accept("u1 u2 u3")
    rows = table.get("/entries", table.key).json()["entries"]
    assert [row["number"] for row in rows if row["struck"]] == [2]
    assert standing(table) == [napoletana(0, "D"), hand(7, 4), hand(7, 4)]


def test_keeping_this_phones_copy_of_an_insertion_leaves_the_stored_one_alone():
    missed = insert(1, napoletana(0, "D"))
    table = table_with(hand(7, 4), missed)
    assert Parted(table, 1, missed).accept("u2").json()["added"] == []


def test_a_merge_that_its_own_retry_overtakes_is_stored_once(monkeypatch):
    table = table_with(hand(6, 5))
    phone, writing, statuses = Parted(table, 0, hand(5, 6)), locks.writing, []

    def after_the_retry(owner):
        monkeypatch.undo()
        statuses.append(phone.accept("s1 u1").status_code)
        return writing(owner)

    monkeypatch.setattr(locks, "writing", after_the_retry)
    statuses.append(phone.accept("s1 u1").status_code)
    assert statuses == [201, 200]


@pytest.mark.parametrize("path", ["/merge", "/merge/preview"])
@pytest.mark.parametrize(
    ("after", "entry"), [(3, hand(5, 6)), (2, correct({9: None})), (2, correct({2: hand(5, 6)}))]
)
def test_unsent_entries_are_refused_as_a_single_entry_would_be(path, after, entry):
    table = table_with(hand(6, 5), correct({1: hand(7, 4)}))
    body = {"id": "m", "after": after, "unsent": [{"entry": entry}], "version": 2, "order": []}
    merged, single = table.post(table.url + path, body, table.key), table.send(entry, after=after)
    assert merged.status_code == single.status_code >= 400
    assert merged.json() == single.json()


def test_nothing_is_judged_while_other_tables_wait(monkeypatch):
    table = table_with(hand(6, 5), hand(5, 6))
    phone, outside = Parted(table, 1, hand(7, 4), hand(4, 7)), len(connection.savepoint_ids)
    record, depths = corrections.check, set()

    def noting(*args):
        depths.add(len(connection.savepoint_ids))
        return record(*args)

    monkeypatch.setattr(corrections, "check", noting)
    assert phone.accept("u2 u3 s2").status_code == 201
    assert depths == {outside}


def test_a_reason_that_was_merged_is_read_back():
    table = table_with(hand(6, 5))
    protest = {"type": "protest", "seat": 0, "reason": "He looked"}
    state = Parted(table, 0, protest, hand(5, 6)).accept("s1 u1 u2").json()["state"]
    assert "He looked" in state["findings"][0]["text"]


@pytest.mark.parametrize("order", ["u2 u3 s2", "s2 u2 u3", "u3 u2"])
def test_undo_takes_back_a_whole_merge_and_says_so(order):
    table = table_with(hand(1, 10), hand(9, 2), rules={"target": 41})
    merged = Parted(table, 1, hand(7, 4), hand(3, 8)).accept(order).json()["state"]
    undo, sent = merged["undo"], {"after": merged["version"], "undo": True}
    state = table.send({"type": "correction", "changes": undo["changes"]}, **sent).json()
    assert standing(table) == [hand(1, 10), hand(9, 2)]
    assert "whole merge" in undo["text"] == state["undone"]
    assert state["undo"]["entry"] == 2
