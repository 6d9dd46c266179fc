"""Which events this release can read."""

FORMAT = 1
"""Raise it with any change that would make an earlier release misread an event."""
_READABLE = range(1, FORMAT + 1)


class UnknownFormatError(Exception):
    """A newer release wrote this. Skipping it, or guessing, could give a wrong result."""

    def __init__(self, what: str) -> None:
        super().__init__(
            f"The log holds {what}, which this release of Arbitro cannot read. "
            "Upgrade Arbitro to open it; nothing was changed."
        )


def check_format(format: int) -> None:
    if format not in _READABLE:
        raise UnknownFormatError(f"an event of format {format}")
