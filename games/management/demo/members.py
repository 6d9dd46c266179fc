"""The demo's players, all of whom are made up."""

from games.store.people.models import Person

Pair = tuple[int, ...]

MADE_UP_PAIRS = (
    ("Anna Ferri", "Bruno Galli"),
    ("Carla Moretti", "Dario Conti"),
    ("Elena Riva", "Franco De Luca"),
    ("Gina Sala", "Niccolò D'Amico"),
    ("Ivana Šimić", "Luka Barić"),
    ("Marta Longo", "Nino Greco"),
    ("Olga Villa", "Piero Serra"),
    ("Rita Fontana", "Sandro Caruso"),
    ("Teresa Pace", "Ugo Marini"),
    ("Vera Testa", "Aldo Testa"),
    ("Bice Leone", "Renée Fabre"),
    ("Dora Gatti", "Enzo Monti"),
    ("Flavia Neri", "Guido Parisi"),
)


def enrol() -> list[Pair]:
    return [
        tuple(Person.objects.create(name=name, member=True).pk for name in pair)
        for pair in MADE_UP_PAIRS
    ]
