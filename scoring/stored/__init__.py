"""Reads what the log holds, as it was meant when it was written.

Nothing here checks a limit or looks up a preset or a default of today's: those may change, and a
stored game must not. `scoring.parsing` is for new entries only.
"""
