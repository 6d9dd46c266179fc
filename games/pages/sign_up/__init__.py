"""Signing up from a phone, and the desk's side of it: answers and fees."""
