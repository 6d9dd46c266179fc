"""Only what Django has no format for."""

SHORT_MONTH_DAY_FORMAT = "j b"
