"""Games in the log, each with its stored score."""
