"""One match at the desk: its result, its clock, and what a change to it does."""
