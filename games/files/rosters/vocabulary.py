"""The words by which headers, titles and remarks are known, without case or accents.

Each list has English, Italian, French and Croatian, whatever the language of the page.
"""


def _any_of(*languages: str) -> frozenset[str]:
    return frozenset(" ".join(languages).split())


PLAYER = _any_of(
    "player players participant participants member members entrant entrants captain",
    "giocatore giocatrice giocatori gioc nominativo nominativi partecipante partecipanti "
    "iscritto iscritti socio soci concorrente concorrenti atleta componente componenti capitano "
    "tesserato tesserati",
    "joueur joueuse joueurs inscrit inscrits membre membres capitaine",
    "igrac igraca igracica igraci natjecatelj sudionik sudionici clan clanovi kapetan",
)
PARTNER = _any_of(
    "partner teammate mate",
    "compagno compagna",
    "partenaire coequipier equipier",
    "partnera partnerica suigrac suigraca",
)
SURNAME = _any_of("surname last", "cognome cognomi", "prezime")
GIVEN_NAME = _any_of("forename", "prenom prenoms")
# A whole name, or whichever half of it the column beside it lacks.
NAME = _any_of("name names fullname", "nome nomi", "nom noms", "ime imena")
PAIR = _any_of(
    "pair pairs couple couples",
    "coppia coppie",
    "paire paires doublette doublettes binome",
    "par para parovi",
)
TEAM = PAIR | _any_of(
    "team teams teamname",
    "squadra squadre",
    "equipe equipes",
    "ekipa ekipe tim tima momcad momcadi naziv",
)
LINE_UP = _any_of("lineup", "formazione composizione", "composition", "sastav")
CLUB = _any_of("club", "circolo societa associazione", "association", "klub kluba udruga")
CARD = _any_of(
    "card membership licence license",
    "tessera tess licenza",
    "carte",
    "iskaznica iskaznice clanska clanske licenca licence",
)
FEDERATION = _any_of(
    "federation",
    "federazione federale figs figt figest acli aics arci csen csi endas uisp",
    "federation federale",
    "saveza",
)
PLACE = _any_of(
    "place placing position pos rank ranking final",
    "posto posizione piazzamento classifica class finale",
    "rang classement clt",
    "mjesto plasman poredak",
)
FIRST = _any_of("1 one first", "uno primo prima", "un premier", "prvi prvog")
SECOND = _any_of("2 b ii two second", "due secondo seconda", "deux deuxieme", "drugi drugog")
NUMBER = _any_of("n no nr num number id code", "numero codice cod", "br broj rb redni sifra")
FILLER = _any_of(
    "3 4 a s st nd and of the full",
    "o e di del della completo",
    "er re eme d l de du et la complet",
    "i puno",
)
# Columns that may hold capitalised words, but never a partner.
OTHER_COLUMN = CLUB | _any_of(
    "town city address note notes comment comments referee status",
    "citta comune paese localita indirizzo provenienza sede arbitro stato",
    "ville commune adresse remarque remarques arbitre etat",
    "grad mjesto adresa napomena napomene sudac stanje",
)
SHEET = PLAYER | TEAM | _any_of("entries", "iscrizioni", "inscriptions", "prijave")
TITLE = _any_of(
    "tressette tournament list entries entry entrants registrations players pairs teams club cup "
    "championship standings results total totals updated exported generated printed hello thanks",
    "tresette torneo elenco iscritti iscritte iscrizioni partecipanti giocatori coppie "
    "squadre circolo trofeo campionato memorial serata totale totali aggiornato ciao buonasera "
    "buongiorno grazie stasera classifica risultati",
    "tournoi liste inscrits inscriptions participants joueurs equipes concours championnat "
    "bonjour bonsoir merci classement resultats",
    "treseta treseti turnir popis prijave prijavljeni igraci parovi prvenstvo klub ukupno "
    "pozdrav hvala poredak rezultati",
)
# Elsewhere on a line these may be surnames.
OPENS_A_TITLE = _any_of("lista gara coppa festa")
TOTAL = _any_of("total totals subtotal sum", "totale totali tot", "ukupno")
# What follows the names on a line, to say whether the fee is paid.
TICK = _any_of(
    "x ok yes no paid unpaid true false eur euro euros",
    "si pagato pagata pagati pagare non confermato confermati vero falso",
    "oui paye payee payes vrai faux",
    "da ne placeno platio platili kn",
)
NOBODY = _any_of(
    "tbd tba tbc none null na unknown nobody partner looking for",
    "nd nessuno manca cerca cerco cercasi compagno compagna da definire confermare",
    "a definir cherche partenaire",
    "trazi partnera nema",
)
# What fills an odd list's last line.
BYE = _any_of(
    "bye dummy ghost vacant",
    "riposo riposa fantasma fittizio fittizia vacante",
    "exempt exempte fantome repos",
    "pauza slobodno",
)
# Between two partners' names.
AND = _any_of("and with", "e ed con", "et avec", "i")
# From first to eighth. These are matched as typed, so they have their accents.
_PLACES = (
    _any_of(
        "first winner winners",
        "primo prima primi vincitore vincitori",
        "premier premiers vainqueur vainqueurs",
        "prvi prvo pobjednik pobjednici",
    ),
    _any_of(
        "second runner-up runners-up",
        "secondo seconda secondi finalista finalisti",
        "deuxième deuxièmes finaliste finalistes",
        "drugi drugo",
    ),
    _any_of(
        "third semi-finalists",
        "terzo terza terzi semifinalista semifinalisti",
        "troisième troisièmes demi-finalistes",
        "treći treće polufinalisti",
    ),
    _any_of("fourth", "quarto quarta quarti", "quatrième quatrièmes", "četvrti četvrto"),
    _any_of("fifth", "quinto quinta quinti", "cinquième cinquièmes", "peti peto"),
    _any_of("sixth", "sesto sesta sesti", "sixième sixièmes", "šesti šesto"),
    _any_of("seventh", "settimo settima settimi", "septième septièmes", "sedmi sedmo"),
    _any_of("eighth", "ottavo ottava ottavi", "huitième huitièmes", "osmi osmo"),
)
PLACES_IN_WORDS = {word: place for place, said in enumerate(_PLACES, 1) for word in said}
