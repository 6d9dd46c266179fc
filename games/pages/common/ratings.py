"""For a page that reads the cache of careers."""

from django.http import HttpRequest

from games.pages.common.turns import turn_for
from games.store.careers import upkeep


def bring_up_to_date(request: HttpRequest) -> None:
    """In turn with other long work, so that waiting readers never take the tables' threads."""
    if upkeep.is_behind():
        with turn_for(request):
            upkeep.catch_up()
