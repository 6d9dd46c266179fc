"""A tournament that spreads over a week."""

from datetime import date, time

from scoring.tournament.plan import Session

WEEK = (
    Session(date(2027, 6, 7), time(20), group=0),
    Session(date(2027, 6, 9), time(19, 30), group=1),
    Session(date(2027, 6, 12), knockout=True),
)
