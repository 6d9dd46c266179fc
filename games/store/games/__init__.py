"""Games in the log, each with its stored score, and the sittings of friendly tables."""
