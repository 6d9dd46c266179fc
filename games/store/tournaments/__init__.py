"""Tournaments in storage: their stream, their games, and the bookings that join the two."""
