"""Made-up players, and the ways to write them down."""

from io import BytesIO

from openpyxl import Workbook

from games.files.rosters.reader import Choices, Reading

PAIRS = [
    ("Nicolò Bassi", "Rita Dell'Orto"),
    ("Pio Di Marco", "Ante Žužul"),
    ("Irène Faure", "Jean-Luc Roy"),
]
PLAYERS = [(name,) for pair in PAIRS for name in pair]


def lines(template, heading=None):
    """One line a pair, from a template with {n}, {a} and {b}."""
    body = [template.format(n=n, a=a, b=b) for n, (a, b) in enumerate(PAIRS, 1)]
    return "\n".join([heading, *body] if heading else body) + "\n"


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def read(content, size=None, *, has_places=False, **chosen):
    return Reading(content, Choices(**chosen), has_places=has_places).roster(size)


def names(content, size=None, **chosen):
    return [entrant.names for entrant in read(content, size, **chosen).entrants]
