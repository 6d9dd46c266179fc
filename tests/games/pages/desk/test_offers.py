"""The desk opens on what is due, and offers only what it will carry out."""

from datetime import timedelta

from django.utils import timezone

from scoring.tournament.plan import Format
from tests.games.pages.desk.pages import FormValues, text


def league(evening_of, days_ago):
    first_day = timezone.localdate() - timedelta(days=days_ago)
    evening, organiser = evening_of(4, Format.ROUND_ROBIN, first_day=first_day)
    return evening, organiser, organiser.draw()


def on_the_desk(organiser):
    overview = organiser.get("desk").context["overview"]
    return overview.title, [
        tile.match.id for section in overview.sections for tile in section.tiles
    ]


def test_a_postponed_fixture_does_not_keep_the_desk_on_its_round(evening_of):
    evening, organiser, (played, postponed) = league(evening_of, days_ago=7)
    evening.score(played, 21, 15)
    later = timezone.localdate() + timedelta(days=60)
    organiser.post("match", postponed.id, do="reschedule", day=later)
    today = [match.id for match in organiser.now.matches_in(organiser.now.rounds[1])]
    assert on_the_desk(organiser) == ("Round 2", today)


def test_fixtures_that_are_overdue_or_brought_forward_are_shown_with_todays(evening_of):
    evening, organiser, (played, overdue) = league(evening_of, days_ago=7)
    evening.score(played, 21, 15)
    early, _ = organiser.now.matches_in(organiser.now.rounds[2])
    organiser.post("match", early.id, do="reschedule", day=timezone.localdate())
    title, shown = on_the_desk(organiser)
    assert (title, shown[:2], len(shown)) == ("Round 2", [overdue.id, early.id], 4)


def test_a_new_draw_is_offered_for_a_leaver_only_until_play_has_begun(evening_of):
    evening, organiser, (match, _) = league(evening_of, days_ago=0)
    leaver = match.pairing.entrants[0]
    assert 'value="new_draw"' in organiser.get("entrant", leaver).text
    evening.score(match, 21, 15)
    page = organiser.get("entrant", leaver)
    assert 'value="new_draw"' not in page.text
    assert "Withdrawn" in text(
        organiser.post("entrant", leaver, do="leave", **FormValues(page, "leaving").values)
    )


def test_no_list_is_asked_for_once_a_knockout_is_drawn(evening_of):
    _, organiser = evening_of(4, Format.KNOCKOUT)
    assert organiser.url("add") in organiser.get("entrants").text
    organiser.draw()
    assert organiser.url("add") not in organiser.get("entrants").text
    assert "Check the list" not in organiser.read("add")
    typed = organiser.preview("Carla Bo - Dino Re")
    assert "Carla Bo - Dino Re</textarea>" in typed.text
    assert "Add 1 pair" not in text(typed)


def test_a_knockouts_later_round_offers_no_swap_and_no_change_of_the_standings(evening_of):
    evening, organiser = evening_of(8, Format.KNOCKOUT)
    organiser.draw()
    evening.play()
    assert "Swap" not in text(organiser.post("desk", do="draw", round=2))
    assert "win" not in FormValues(organiser.get("settings"), "hours").values
    assert "The settings are saved." in text(organiser.set_up(minutes=30))


def test_finishing_early_is_offered_once_every_result_is_in(evening_of):
    evening, organiser = evening_of(4)
    organiser.draw()
    assert 'value="finish"' not in organiser.get("more").text
    assert "Results are missing" in organiser.read("more")
    evening.play()
    assert 'value="finish"' in organiser.get("more").text


def test_a_pair_whose_player_sits_in_elsewhere_is_not_offered_a_return(evening_of):
    _, organiser = evening_of(4)
    organiser.draw()
    organiser.post("entrant", 1, do="leave", leaving="forfeit")
    assert "Bring them back" in organiser.read("entrant", 1)
    leaves = organiser.now.entrants[2].players[0]
    organiser.post("entrant", 2, do="substitute", leaves=leaves, joins="Anna Rossi1")
    assert "Bring them back" not in organiser.read("entrant", 1)
