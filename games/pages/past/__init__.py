"""Tournaments that were played without Arbitro, and are added by their final places."""
