"""A club's whole evening in Italian, on phones, from the first link to the printed papers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.rehearsal.organiser import Organiser
from tests.browser.rehearsal.phone import Phone
from tests.browser.rehearsal.players import Referee, Table
from tests.browser.table.scorer import ALL_TO_THE_LEADER
from tests.games.files.readers import squeezed
from tests.server import Server

# The players are made up.
CHAT = """Torneo di venerdì, chi c'è? 🃏
1. Anna Rossi - Bruno Conti
2. Carla Bo e Dino Re
3) Gli Assi: Elsa Riva - Fabio Greco
4. Gina Sala / Ivo Šimić
5. Lucia Dell'Acqua - Marco De Santis 👍
6. Nicolò Mastrangelo - Olga Castiglione
7. Piero Esposito & Rita Colombo
8. Sergio Ferrari - Teresa Bianchi
9. Ugo Marino - Vera Lombardi
10. Walter Gallo - Zita Fontana
11. Aldo Moretti - Bice Barbieri
"""
LATE = "Ciro Pellegrini - Dora Caruso"
PROJECTOR = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}


@pytest.fixture
def club(tmp_path):
    with Server(tmp_path) as server:
        yield server


def test_an_evening_of_three_swiss_rounds_and_a_final(club, new_phone):
    def phone(**options):
        return new_phone(base_url=club.url, locale="it-IT", **options)

    organiser, referee = Organiser(phone()), Referee(phone())
    first, second = Table(phone()), Table(phone())
    organiser.founds_the_club(re.search(r"http://\S*#key=\S+", club.output)[0])
    referee.page.goto(organiser.invites_a_referee("Pia Vitale"))
    referee.press("Usalo qui")
    referee.inspect("empty queue", "Nessun tavolo in attesa.")
    codes = eleven_pairs_enter(organiser)

    organiser.draws(1)
    organiser.inspect("draw", "Turno libero")
    organiser.publishes()
    a_player_finds_her_table(Phone(phone()))
    a_false_declaration_is_proved_trick_by_trick(first, codes[0], referee, organiser)
    the_wifi_drops_and_a_claim_is_one_third_short(second, codes[1])
    _taken_for_winners, true_winners = organiser.sides_at(3)
    organiser.types_results({3: (21, 15), 4: (9, 22), 5: (23, 20)})

    a_pair_arrives_late(organiser)
    organiser.draws(2)
    organiser.publishes()
    first.inspect("next table", "Turno 2")
    the_server_is_killed_in_mid_game(first, codes[0], club, organiser)
    the_losers_protest(first, referee)
    organiser.types_results(dict.fromkeys(range(2, 7), (21, 12)))

    organiser.draws(3)
    organiser.publishes()
    organiser.changes_a_result(1, 3, (15, 21), "Punteggi invertiti sul foglio")
    organiser.goes_to_the_desk()
    organiser.page.get_by_role("link", name="Turno 1", exact=True).click()
    expect(organiser.tile(3).locator(".winner")).to_contain_text(true_winners)
    organiser.goes_to_the_desk()
    organiser.types_results(dict.fromkeys(range(1, 7), (17, 22)))

    organiser.draws("a eliminazione")
    organiser.publishes()
    champions, _runners_up = organiser.sides_at(1)
    organiser.types_results({1: (21, 19)})
    organiser.press("Concludi il torneo")
    organiser.inspect("podium", "Classifica finale")
    expect(organiser.page.locator(".podium li").first).to_have_text(f"1 {champions}")
    the_hall_sees_the_end(first, Phone(phone(**PROJECTOR)), champions)
    the_papers_are_printed(organiser, champions)

    verified = club.run("verify")
    assert verified.stdout == "All sound. Games: 18. Tournaments: 1.\n", verified.stderr
    assert "Traceback" not in club.output


def eleven_pairs_enter(organiser):
    """Returns the codes on the printed table cards."""
    organiser.sets_up_a_swiss("Coppa del Venerdì", pairs=11, rounds=3, finalists=2)
    organiser.pastes(CHAT)
    organiser.inspect("preview", "Righe saltate")
    organiser.press("Aggiungi 11 coppie")
    organiser.inspect("desk before the draw", "Sorteggia il turno 1")
    organiser.press("Stampa i cartellini")
    cards = organiser.prints("Cartellini dei tavoli")
    return re.findall(r"/join([A-Z0-9]{6})", squeezed(cards))


def a_player_finds_her_table(player):
    player.page.goto("/")
    player.inspect("home", "Coppa del Venerdì")
    player.press("Dove mi siedo?")
    player.page.get_by_label("Il tuo cognome").fill("simic")
    expect(player.page.locator("#players li:visible")).to_have_count(1)
    player.inspect("where do I sit", "Šimić")
    player.press("Incontri")
    player.inspect("pairings", "Turno 1")
    player.page.close()


def a_false_declaration_is_proved_trick_by_trick(table, code, referee, organiser):
    table.types_the_code(code)
    table.inspect("table card", "Siamo noi")
    table.sits_down()
    table.tap("Altro", "Presa per presa", "Accusa", table.surnames[0])
    table.inspect("declaring", "Tre assi")
    table.tap("Tre assi")
    table.sees_score(3, 0)
    table.plays(ALL_TO_THE_LEADER[:3])  # everybody holds one ace
    table.inspect("tricks", "Una svista nel segnare")
    table.tap("Una svista nel segnare")
    table.inspect("finding", "È successo: chiama l'arbitro")
    table.tap("Chiudi")
    table.plays(ALL_TO_THE_LEADER[3:])
    table.waits_until_saved()

    organiser.inspect("desk in play", "Contestato")
    referee.inspect("queue", "Accusa falsa")
    referee.answers(1)
    referee.inspect("dispute", f"Accusa falsa · {table.surnames[0]}")
    expect(referee.page.locator(".dispute.open").first).to_contain_text("Accusa falsa")
    referee.chooses(f"Smazzata persa a tavolino da {table.sides[0]}", "Accusa falsa")
    referee.inspect("ruling", "Il punteggio sarebbe")
    referee.rules()
    referee.goes_back_to_the_queue()

    table.sees_score(0, 11)
    table.tap("Totali")
    table.scores(1, 10)
    table.inspect("game over", f"Vincono {table.sides[1]}.")
    table.press("Avanti: conferma il risultato")
    table.inspect("result", "Mostralo agli avversari")
    table.confirms()


def the_wifi_drops_and_a_claim_is_one_third_short(table, code):
    table.types_the_code(code)
    table.sits_down()
    table.loses_wifi()
    table.scores(0, 9)
    table.scores(1, 2)
    table.inspect("no wifi", "2 voci non ancora inviate")
    table.finds_wifi()
    table.sees("Salvato:")
    table.sees_score(18, 4)

    table.tap("Fuori!", table.surnames[0], *["Assi: uno in più", "3, 2 e figure: uno in più"] * 2)
    table.inspect("pile", "Conta le carte prese")
    table.tap("Dai il verdetto")
    table.inspect("wrong claim", f"Vincono {table.sides[1]}.")
    expect(table.page.locator(".sum")).to_contain_text("20⅔")
    table.press("Avanti: conferma il risultato")
    table.confirms()


def a_pair_arrives_late(organiser):
    organiser.press("Iscritti")
    organiser.inspect("entrants", "Gli Assi")
    organiser.press("Aggiungi")
    organiser.pastes(LATE)
    organiser.press("Aggiungi 1 coppia")
    organiser.sees("Elenco degli iscritti salvato.")


def the_server_is_killed_in_mid_game(table, code, club, organiser):
    table.types_the_code(code)
    table.sits_down()
    table.scores(0, 7)
    table.sees("Salvato:")
    club.kill()
    table.scores(0, 8)
    table.sees("1 voce non ancora inviata")
    organiser.inspect("desk without its server", "Manca la connessione")
    club.start()
    table.waits_until_saved()
    table.sees_score(15, 7)
    expect(organiser.tile(1).locator(".number")).to_have_text(["15", "7"])
    table.scores(0, 6)
    table.press("Avanti: conferma il risultato")


def the_losers_protest(table, referee):
    table.press("Reclamo: chiama l'arbitro")
    table.page.get_by_label(table.surnames[1], exact=True).check()
    table.page.get_by_label("Per che cosa?").fill("Si sono fatti dei segni")
    table.inspect("protest", "Chi lo chiama?")
    table.page.keyboard.press("Enter")
    table.sees("L'arbitro è stato chiamato.")

    referee.answers(1)
    referee.inspect("protest heard", "Si sono fatti dei segni")
    referee.chooses("Il punteggio resta", "Punteggio controllato")
    referee.rules()
    expect(table.page.locator("#disputed")).to_have_count(0)
    table.confirms()


def the_hall_sees_the_end(player, projector, champions):
    player.press("Classifica")
    player.page.locator(".standings summary").first.click()
    player.inspect("standings", "Piazzamenti finali")
    expect(player.page.locator(".standings > li")).to_have_count(12)
    projector.page.goto(player.page.url.replace("standings", "screen"))
    projector.inspect("hall screen", champions)
    player.press("Tabellone")
    player.inspect("bracket", champions)


def the_papers_are_printed(organiser, champions):
    organiser.press("Stampa ed esporta")
    organiser.inspect("papers", "Da conservare")
    papers = {
        "Regole della casa": ["Si giocano 3 turni", "Tressette a 21"],
        "Abbinamenti per tavolo": ["Finale", champions, "21–19"],
        "Abbinamenti per cognome": ["Dove mi siedo?"],
        "Fogli segnapunti": ["Punti di carte"],
        "Classifica": [f"Piazzamenti finali Posto Nome 1 {champions}", "prima dell'eliminazione"],
        "Tabella incontri": ["Turno libero", "Assente", "Sala / Šimić"],
        "Tabellone": [f"{champions} 21"],
        "Tutti i referti": ["Accusa falsa", "20⅔", "Si sono fatti dei segni", "Punteggi invertiti"],
    }
    printed = {title: squeezed(organiser.prints(title)) for title in papers}
    missing = [
        (words, printed[title])
        for title, expected in papers.items()
        for words in expected
        if squeezed(words) not in printed[title]
    ]
    assert missing == []
