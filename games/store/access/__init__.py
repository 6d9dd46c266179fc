"""Who may do what: keys, roles and rate limits."""
