"""The phone that keeps a table's score, and the referee's."""

from playwright.sync_api import expect

from tests.browser.rehearsal.phone import Phone
from tests.browser.table.scorer import Scorer

SUITS = {"D": "denari", "C": "coppe", "S": "spade", "B": "bastoni"}
RANKS = {"A": "asso", "K": "re", "Q": "cavallo", "J": "fante"}


class Table(Phone, Scorer):
    def __init__(self, page):
        Phone.__init__(self, page)
        Scorer.__init__(self, page)

    def types_the_code(self, code):
        self.page.goto("/")
        self.page.get_by_label("Entra a un tavolo").fill(code)
        self.page.keyboard.press("Enter")
        self.sees("Chi siede dove?")

    def sits_down(self):
        """Learns each seat's surname and each side's name, which the draw decided."""
        names = self.page.locator(".seating li b").all_inner_texts()
        self.surnames = [name.partition(" ")[2] for name in names]
        self.press("Siamo noi")
        expect(self.page.locator(".dock")).to_be_visible()
        self.sides = self.page.locator(".side-name").all_inner_texts()

    def scores(self, side, points):
        self.key(self.sides[side], points)
        self.tap("Salva")

    def plays(self, tricks):
        for rank, suit in (card for trick in tricks for card in trick):
            name = f"{RANKS.get(rank, rank)} di {SUITS[suit]}"
            self.page.locator(".pack").get_by_label(name).click()

    def confirms(self):
        self.press("Confermiamo il risultato")
        self.sees("Il risultato è confermato.")


class Referee(Phone):
    def answers(self, table):
        self.press(f"Tavolo {table}")
        expect(self.page.locator(".dispute.open").first).to_be_visible()

    def chooses(self, ruling, reason):
        self.press(ruling)
        self.page.get_by_label(reason).check()

    def rules(self):
        self.press("Prendi questa decisione")
        self.sees("Nessun reclamo o rilievo aperto.")

    def goes_back_to_the_queue(self):
        self.press("Menu", "Chiamate all'arbitro")
        self.sees("Nessun tavolo in attesa.")
