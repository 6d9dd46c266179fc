"""Backups that make themselves."""


def request(reason: str) -> None:
    """Back up in the background once the transaction commits."""
