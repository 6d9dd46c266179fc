"""The volunteer at the desk."""

import re

from playwright.sync_api import expect

from tests.browser.rehearsal.phone import Phone
from tests.games.files.readers import pages

# A PDF opens in the browser's own viewer, which a test cannot read.
FETCH = "async (link) => [...new Uint8Array(await (await fetch(link.href)).arrayBuffer())]"


class Organiser(Phone):
    def founds_the_club(self, link):
        self.page.goto(link)
        self.page.locator("#accept-link button").click()
        self.inspect("first link", "Ti diamo il benvenuto")
        self.page.get_by_label("Nome del circolo").fill("Circolo Bar Sport")
        self.page.get_by_label("Nuova password").fill("tre due asso re")
        self.press("Salva")
        self.inspect("club", "Invita o togli un arbitro")

    def invites_a_referee(self, name):
        self.page.goto("/club/")
        self.press("Invita o togli un arbitro")
        self.page.get_by_label("Nome della persona da invitare").fill(name)
        self.page.keyboard.press("Enter")
        self.inspect("invitation", f"Invito per {name}")
        return self.page.get_by_label("Oppure manda questo link").input_value()

    def sets_up_a_swiss(self, name, *, pairs, rounds, finalists):
        page = self.page
        page.goto("/club/")
        self.press("Creane uno", "Nuovo torneo")
        page.get_by_label("Nome del torneo").fill(name)
        page.get_by_role("spinbutton", name="Quante coppie?").fill(str(pairs))
        self.press("Formula, tavoli e orologio")
        page.get_by_role("radio", name="Sistema svizzero").check()
        page.get_by_role("spinbutton", name="Turni", exact=True).fill(str(rounds))
        page.get_by_label("Quanti passano all'eliminazione").fill(str(finalists))
        self.inspect("setup", f"Sistema svizzero, {rounds} turni Poi la finale.")
        self.press("Avanti: gli iscritti")
        self.inspect("list of entrants", "Aggiungi iscritti")
        self.desk = page.url.removesuffix("entrants/add")

    def pastes(self, text):
        self.page.get_by_label("Scrivi o incolla l'elenco").fill(text)
        self.press("Controlla l'elenco")

    def goes_to_the_desk(self):
        self.page.goto(self.desk)

    def draws(self, what):
        self.goes_to_the_desk()
        self.press(f"Sorteggia il turno {what}")
        self.sees("Pubblica il sorteggio")

    def publishes(self):
        self.page.get_by_role("button", name="Pubblica il sorteggio").press("Enter")
        expect(self.page.get_by_label("Risultato su carta del tavolo")).to_be_visible()

    def tile(self, table):
        return self.page.locator(".tiles .tile", has_text=re.compile(rf"Tavolo\s+{table}\s"))

    def sides_at(self, table):
        names = self.tile(table).locator(":is(.tile-side, button) > span:first-child")
        expect(names).to_have_count(2)
        return names.all_inner_texts()

    def types_results(self, results):
        """By the keyboard alone: the table, Enter, one score, Tab, the other, Enter."""
        page, field = self.page, self.page.get_by_label("Risultato su carta del tavolo")
        field.focus()
        for table, (first, second) in results.items():
            expect(field).to_be_focused()
            page.keyboard.type(f"{table}\n")
            expect(page.get_by_role("heading", name=f"Tavolo {table}")).to_be_visible()
            expect(page.get_by_role("spinbutton").first).to_be_focused()
            page.keyboard.type(str(first))
            page.keyboard.press("Tab")
            page.keyboard.type(f"{second}\n")
            self.sees(re.compile(f"Salvato.*{first}–{second}"))

    def changes_a_result(self, round_, table, scores, reason):
        page = self.page
        page.get_by_role("link", name=f"Turno {round_}", exact=True).click()
        self.inspect("earlier round", "Turno libero")
        self.tile(table).click()
        self.press("Cambia il risultato")
        for index, score in enumerate(scores):
            page.get_by_role("spinbutton").nth(index).fill(str(score))
        page.locator("form.scores").get_by_role("textbox").fill(reason)
        self.inspect("changing a result", "Salva il risultato")
        self.press("Salva il risultato")
        self.sees(re.compile("Salvato.*{}–{}".format(*scores)))

    def prints(self, title):
        """The text of a PDF on the page of papers."""
        link = self.page.locator("a.item", has=self.page.get_by_text(title, exact=True))
        return " ".join(pages(bytes(link.evaluate(FETCH))))
