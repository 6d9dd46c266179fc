"""With no zero before the day."""

DATE_FORMAT = "j F Y"
DATETIME_FORMAT = "j F Y, H:i"
SHORT_MONTH_DAY_FORMAT = "j b"
