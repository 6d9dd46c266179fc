"""The demo's players, all of whom are made up."""

from collections.abc import Iterable
from itertools import cycle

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
MADE_UP_GUESTS = (
    ("Irma Bellini", "Lino Rizzi"),
    ("Mara Costa", "Oreste Vitale"),
    ("Nadia Farina", "Remo Silvestri"),
    ("Paola Grassi", "Tullio Basile"),
    ("Rosa Donati", "Vito Palumbo"),
    ("Silvia Orlando", "Zeno Martini"),
    ("Tina Benedetti", "Ivo Coppola"),
    ("Wanda Sartori", "Gino Ruggeri"),
)
MADE_UP_CLUBS = ("Bar Sport", "Circolo del Ponte", "Osteria Vecchia")


def enrol(pairs: Iterable[tuple[str, str]]) -> list[Pair]:
    return [
        tuple(Person.objects.create(name=name, member=True, club=club).pk for name in pair)
        for pair, club in zip(pairs, cycle(MADE_UP_CLUBS))
    ]
