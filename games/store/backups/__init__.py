"""Backups: one archive that holds the whole club, on either database."""
