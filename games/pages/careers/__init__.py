"""The public pages of members, and the roll of honour."""
