"""What becomes of a page that a colleague, a table or its own first press has overtaken."""

from django.urls import reverse

from games.store.access import club, links
from games.store.access.roles import Role
from games.store.people.models import Person
from scoring.tournament import draws, entrants, results
from tests.games.pages.club.phones import open_link, role
from tests.games.pages.desk.buttons import button, buttons
from tests.games.pages.desk.pages import text


def press(organiser, pressed, **typed):
    return organiser.phone.post(pressed.address, pressed.fields | typed, follow=True)


def test_results_from_other_tables_hold_up_no_form(evening_of):
    evening, organiser = evening_of(8)
    mine, *others = evening.draw()
    score = button(organiser.get("match", mine.id), do="leg1")
    rest = [
        (button(organiser.get("desk"), do="call_time"), {}),
        (button(organiser.get("settings")), {"minutes": 40}),
        (button(organiser.get("match", mine.id), do="move"), {"table": 9}),
        (button(organiser.get("entrant", others[0].sides[0][0]), do="details"), {"seed": 1}),
        (button(organiser.preview("Carla Bo - Dino Re"), do="enter"), {}),
    ]
    evening.play(but=[mine])
    evening.enter()
    for pressed, typed in (*rest, (score, {"side0": 21, "side1": 15})):
        assert press(organiser, pressed, **typed).status_code == 200
    assert organiser.now.match(mine.id).is_finished


def test_settings_saved_again_keep_the_colleagues_change_and_what_was_typed(evening_of):
    _, organiser = evening_of(8)
    old = button(organiser.get("settings"))
    organiser.set_up(rounds=2, seeded="on", name="Saturday cup", **{"rules-target": 31})
    refused = press(organiser, old, minutes=40, rounds=3)
    assert "“Rounds” is now: 2." in text(refused)
    assert "The settings are saved." in text(press(organiser, button(refused)))
    plan = organiser.now.plan
    assert (plan.minutes, plan.rounds, plan.seeded) == (40, 3, True)
    assert plan.match.legs[0].target == 31
    assert "Saturday cup" in organiser.read("desk")


def test_games_saved_again_keep_the_one_that_a_colleague_added(evening_of):
    _, organiser = evening_of(2)
    old = button(organiser.get("legs"))
    added = {"leg2-preset": "classic", "leg2-target": 41}
    press(organiser, button(organiser.get("legs")), **added)
    press(organiser, button(press(organiser, old, **{"leg1-target": 31})))
    assert [leg.target for leg in organiser.now.plan.match.legs] == [31, 41]


def test_a_draw_holds_up_an_old_settings_page_only_if_it_changes_the_format(evening_of):
    evening, organiser = evening_of(8)
    old = button(organiser.get("settings"))
    evening.draw()
    assert "“Format” can no longer be changed." in text(press(organiser, old, format="knockout"))
    assert "The settings are saved." in text(press(organiser, old, minutes=40))


def test_a_form_sent_again_after_its_decision_was_taken_back_does_not_repeat_it(evening_of):
    evening, organiser = evening_of(2)
    [match] = evening.draw()
    forfeit = button(organiser.get("match", match.id), do="forfeit")
    press(organiser, forfeit, absent=0)
    evening.do(results.forfeit, match.id, [])
    assert "The match has no result." in text(press(organiser, forfeit, absent=0))
    assert not organiser.now.match(match.id).absent


def test_a_withdrawal_sent_again_leaves_the_new_draw(evening_of):
    evening, organiser = evening_of(4)
    evening.draw()
    withdraw = button(organiser.get("more"), do="withdraw")
    press(organiser, withdraw)
    evening.draw()
    assert "Another draw" in text(press(organiser, withdraw))
    assert len(organiser.now.rounds) == 1


def test_a_list_sent_again_doubles_no_pair_that_has_had_a_substitute(evening_of):
    evening, organiser = evening_of(0)
    accept = button(organiser.preview("Carla Bo - Dino Re"), do="enter")
    press(organiser, accept)
    for leaves in organiser.now.entrants[1].players:
        evening.do(entrants.substitute, 1, leaves, Person.objects.create(name=f"Ugo {leaves}").pk)
    assert "nothing was done" in text(press(organiser, accept))
    assert len(organiser.now.entrants) == 1


def test_a_score_that_the_table_has_just_sent_too_is_simply_saved(evening_of):
    evening, organiser = evening_of(2)
    [match] = evening.draw()
    score = button(organiser.get("match", match.id), do="leg1")
    evening.score(match, 21, 15)
    assert "Saved." in text(press(organiser, score, side0=21, side1=15))


def test_a_score_for_a_match_that_was_forfeited_meanwhile_is_read_back(evening_of):
    evening, organiser = evening_of(2)
    [match] = evening.draw()
    score = button(organiser.get("match", match.id), do="leg1")
    evening.do(results.forfeit, match.id, [0])
    answer = text(press(organiser, score, side0=21, side1=15))
    assert "Forfeit: 10–21. 21–15 was not saved." in answer


def test_a_draft_that_was_published_meanwhile_is_not_said_to_be_discarded(evening_of):
    evening, organiser = evening_of(4)
    evening.do(draws.draft, 1, evening.rng)
    discard = button(organiser.get("draw"), do="discard")
    evening.do(draws.publish, 1)
    assert "published: Round 1." in text(press(organiser, discard))


def test_the_clubs_settings_saved_again_keep_a_colleagues_choice(organiser):
    club.change(name="Bar Sport", open_to_strangers=True)
    old = button(organiser.phone.get(reverse("club:settings")))
    club.change(open_to_strangers=False)
    press(organiser, button(press(organiser, old, name="Centro")))
    assert (club.current().name, club.current().open_to_strangers) == ("Centro", False)


def test_an_invitation_sent_twice_shows_one_link_until_it_is_used(organiser):
    invite = button(organiser.phone.get(reverse("club:referees")))
    first, second = (press(organiser, invite, name="Pia Re").context["link"] for _ in range(2))
    assert first == second
    assert role(open_link(first.partition("#key=")[2])) is Role.REFEREE
    assert "has been used" in text(press(organiser, invite, name="Pia Re"))


def test_a_referee_who_accepted_after_the_page_was_drawn_is_removed(organiser):
    secrets = [links.invite(Role.REFEREE, "Pia Re") for _ in range(2)]
    remove = buttons(organiser.phone.get(reverse("club:referees")))[0]
    phones = [open_link(secret) for secret in secrets]
    for _tap in range(2):
        assert "Pia Re is no longer a referee." in text(press(organiser, remove))
    assert [role(phone) for phone in phones] == [Role.STRANGER, Role.REFEREE]
