"""Gathers the models of every subpackage where Django looks for them."""

from games.store.access.models import Attempt as Attempt
from games.store.access.models import Club as Club
from games.store.access.models import Key as Key
from games.store.careers.models import Appearance as Appearance
from games.store.careers.models import RatedTournament as RatedTournament
from games.store.games.models import GameRow as GameRow
from games.store.log.models import Event as Event
from games.store.notices.models import Notice as Notice
from games.store.notices.models import Payment as Payment
from games.store.notices.models import SignUp as SignUp
from games.store.people.models import Note as Note
from games.store.people.models import Person as Person
from games.store.printings import Printing as Printing
from games.store.receipts import Receipt as Receipt
from games.store.tournaments.models import MatchRow as MatchRow
from games.store.tournaments.models import Season as Season
from games.store.tournaments.models import TableCode as TableCode
from games.store.tournaments.models import TournamentRow as TournamentRow
