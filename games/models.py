"""Gathers the models of every subpackage where Django looks for them."""

from games.access.models import Attempt as Attempt
from games.access.models import Club as Club
from games.access.models import Key as Key
from games.exports.models import Printing as Printing
from games.log.models import Event as Event
from games.people.models import Note as Note
from games.people.models import Person as Person
from games.site.models import Receipt as Receipt
from games.tables.models import GameRow as GameRow
from games.tournaments.models import MatchRow as MatchRow
from games.tournaments.models import Season as Season
from games.tournaments.models import TableCode as TableCode
from games.tournaments.models import TournamentRow as TournamentRow
