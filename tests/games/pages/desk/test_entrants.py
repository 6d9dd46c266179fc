"""Entering, checking in, leaving and substituting."""

from django.core.files.uploadedfile import SimpleUploadedFile

from games.store.notices.models import Notice
from games.store.people.models import Person
from games.store.people.names import names_of
from scoring.tournament.plan import Format
from scoring.tournament.score_line import Fate
from scoring.tournament.standings import standings
from tests.games.pages.desk.pages import FormValues, pairs, text


def member(name):
    return Person.objects.create(name=name, member=True).pk


def players(organiser):
    return [entrant.players for entrant in organiser.now.entrants.values()]


def test_32_pasted_lines_are_previewed_then_stored_and_a_member_is_recognised(organiser):
    known = member("ROSSIAB Anna")
    organiser.set_up()
    preview = organiser.preview(pairs(32))
    assert "64 players" in text(preview)
    assert "Anna Rossiab Member" in text(preview)
    assert (Person.objects.count(), players(organiser)) == (1, [])

    assert "32 entrants" in text(organiser.accept(preview))
    assert Person.objects.count() == 64
    assert players(organiser)[0][0] == known


def test_accepting_twice_or_pasting_the_list_again_adds_only_the_new_lines(organiser):
    organiser.set_up()
    preview = organiser.preview(pairs(3))
    organiser.accept(preview)
    organiser.accept(preview)
    again = organiser.preview(pairs(4))
    assert text(again).count("Already on the list") == 3
    organiser.accept(again)
    assert (len(players(organiser)), Person.objects.count()) == (4, 8)


def test_the_organiser_is_asked_which_mario_rossi_and_both_can_play(organiser):
    first, second = member("Mario Rossi"), member("Mario Rossi")
    organiser.set_up()
    preview = organiser.preview("Mario Rossi - Anna Neri\nMario Rossi - Bruno Conti")
    assert text(preview).count("Which Mario Rossi is this?") == 2
    assert organiser.accept(preview).status_code == 422

    same = organiser.accept(preview, **{"who-0-0": first, "who-1-0": first})
    assert "Mario Rossi is already playing" in text(same)
    assert Person.objects.count() == 2

    organiser.accept(preview, **{"who-0-0": second, "who-1-0": first})
    assert [pair[0] for pair in players(organiser)] == [second, first]


def test_namesakes_are_told_apart_by_whom_they_last_played_with(evening_of, organiser):
    evening, _ = evening_of(2, rounds=1)
    evening.play_to_the_end()
    Person.objects.filter(name__startswith="Anna").update(name="Mario Rossi")
    organiser.set_up()
    page = text(organiser.preview("Mario Rossi - Carla Bo"))
    assert "Mario Rossi, who played with Bruno Neri2 in “Friday cup”" in page


def test_a_newcomer_with_a_members_name_can_be_kept_apart(organiser):
    known = member("Mario Rossi")
    organiser.set_up()
    answers = {"who-0-0": "new", "name-0-0": "Mario Rossi (Bar Sport)"}
    organiser.accept(organiser.preview("Mario Rossi - Anna Neri"), **answers)
    [(mario, _)] = players(organiser)
    assert mario != known
    assert names_of([mario])[mario] == "Mario Rossi (Bar Sport)"


def test_a_line_whose_player_is_already_playing_is_asked_about_and_can_be_left_out(organiser):
    organiser.set_up()
    organiser.enter("Mario Rossi - Anna Neri")
    preview = organiser.preview("Mario Rossi - Carla Bo\nDino Re - Elsa Riva")
    assert "already playing in this tournament" in text(preview)
    organiser.accept(preview, **{"who-0-0": "out"})
    assert (len(players(organiser)), Person.objects.count()) == (2, 4)


def test_an_uploaded_file_keeps_its_team_names_and_accents_as_text(organiser):
    organiser.set_up()
    rows = "Squadra;Giocatore 1;Giocatore 2\r\n<b>Assi;Niccolò D'Amico;Ivo Šimic\r\n"
    file = SimpleUploadedFile("iscritti.csv", rows.encode("cp1252"))
    organiser.accept(organiser.post("add", do="read", file=file))
    assert "&lt;b&gt;Assi" in organiser.get("entrants").text
    assert "Niccolò D'Amico Ivo Šimic" in organiser.read("entrants")


def test_an_unreadable_list_names_its_line_and_is_kept(organiser):
    organiser.set_up()
    response = organiser.preview("Anna Neri - Bruno Conti\nCarla Bo\nDino Re - Elsa Riva")
    assert response.status_code == 422
    assert "Line 2" in text(response)
    assert "Dino Re - Elsa Riva</textarea>" in response.text


def test_going_back_from_the_preview_keeps_what_was_typed(organiser):
    organiser.set_up()
    values = FormValues(organiser.preview("Anna Neri - Bruno Conti"), "list").values
    assert "Anna Neri - Bruno Conti</textarea>" in organiser.post("add", do="back", **values).text


def test_only_those_checked_in_are_drawn(organiser):
    organiser.set_up()
    organiser.accept(organiser.preview(pairs(5)), present="")
    assert "Checked in: 0 of 5" in organiser.read("entrants")
    organiser.post("entrants", do="check_in", present="true")
    organiser.post("entrants", do="check_in", entrant=5, present="false")
    assert "1 entrant is not checked in" in organiser.read("desk")
    organiser.draw()
    assert organiser.now.rounds[0].entrants == {1, 2, 3, 4}


def test_pair_33_arrives_after_round_1(evening_of):
    evening, organiser = evening_of(32)
    organiser.draw()
    evening.play()
    organiser.enter("Carla Bo - Dino Re")
    assert len(organiser.draw()) == 16
    assert "Bye" in organiser.read("desk")
    [late] = [row for row in standings(organiser.now)[0] if row.entrant == 33]
    assert late.lines[0].fate is Fate.ABSENT


def test_a_pair_that_leaves_after_the_draw_may_forfeit(evening_of):
    evening, organiser = evening_of(4)
    won, _ = organiser.draw()
    evening.play()
    [leaver] = won.sides[0]
    organiser.draw()
    assert "Choose a forfeit or a new draw" in text(organiser.post("entrant", leaver, do="leave"))
    assert "Withdrawn" in text(organiser.post("entrant", leaver, do="leave", leaving="forfeit"))
    assert "Forfeit" in organiser.read("desk")
    evening.play()
    organiser.draw()
    assert leaver not in organiser.now.rounds[2].entrants
    assert organiser.now.match(won.id).winners == (0,)


def test_after_a_pair_leaves_the_round_is_drawn_again_without_it(evening_of):
    _, organiser = evening_of(5)
    [leaver] = organiser.draw()[0].sides[0]
    organiser.post("entrant", leaver, do="leave", leaving="new_draw")
    assert "Draw round 1" in organiser.read("desk")
    organiser.draw()
    assert organiser.now.rounds[0].entrants == {1, 2, 3, 4, 5} - {leaver}


def test_a_qualifier_who_leaves_changes_nothing_in_the_finished_stage(evening_of):
    evening, organiser = evening_of(4, Format.ROUND_ROBIN, qualifiers=2)
    for _ in range(3):
        organiser.draw()
        evening.play()
    before = [(row.entrant, row.points) for row in standings(organiser.now)[0]]
    organiser.post("entrant", before[0][0], do="leave")
    [final] = organiser.draw()
    assert set(final.pairing.entrants) == {before[1][0], before[2][0]}
    assert [(row.entrant, row.points) for row in standings(organiser.now)[0]] == before


def test_an_entrant_never_drawn_is_removed_and_a_second_press_is_harmless(evening_of):
    _, organiser = evening_of(3)
    for _ in range(2):
        assert organiser.post("entrant", 3, do="leave").status_code == 200
    assert list(organiser.now.entrants) == [1, 2]


def test_a_pair_keeps_table_1(evening_of):
    evening, organiser = evening_of(8)
    organiser.post("entrant", 6, do="details", team="Gli Assi", table=1, seed=2)
    assert "Gli Assi Anna Rossi6 Bruno Neri6 Seed 2 Always at table 1" in organiser.read("entrants")
    assert "Table 1 is taken." in text(organiser.post("entrant", 7, do="details", table=1))
    for _ in range(3):
        assert 6 in organiser.draw()[0].pairing.entrants
        evening.play()


def test_earlier_scorecards_keep_the_first_name_and_later_ones_show_the_second(evening_of):
    evening, organiser = evening_of(2)
    [first] = organiser.draw()
    evening.play()
    leaves = organiser.now.entrants[1].players[0]
    organiser.post("entrant", 1, do="substitute", leaves=leaves, joins="Carla Bo")
    [second] = organiser.draw()
    before, after = (names_of(evening.game(match).players).values() for match in (first, second))
    assert set(before) - set(after) == {"Anna Rossi1"}
    assert set(after) - set(before) == {"Carla Bo"}


def test_a_substitute_with_a_namesake_is_asked_about(evening_of):
    _, organiser = evening_of(2)
    _, second = member("Mario Rossi"), member("Mario Rossi")
    fields = {"leaves": organiser.now.entrants[1].players[0], "joins": "mario rossi"}
    asked = organiser.post("entrant", 1, do="substitute", **fields)
    assert "Which mario rossi is this?" in text(asked)
    organiser.post("entrant", 1, do="substitute", who=second, **fields)
    assert organiser.now.entrants[1].players[0] == second


def test_the_desk_is_told_when_it_enters_more_than_the_notice_has_room_for(evening_of):
    evening, organiser = evening_of(2)
    Notice.objects.create(tournament_id=evening.id, most=2)
    assert "has room for" not in organiser.read("desk")
    said = "That makes 3 entered, and the notice has room for 2."
    assert said in text(organiser.preview("Carla Bo - Dino Re"))
    assert said in text(organiser.enter("Carla Bo - Dino Re"))
    assert said in organiser.read("entrants")
