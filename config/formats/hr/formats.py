"""After a day, the month is in the genitive."""

MONTH_DAY_FORMAT = "j. E"
SHORT_MONTH_DAY_FORMAT = "j. n."
