"""Game records, read from a file and imported."""
