"""What pages of every kind share: guards, middleware, errors and stale forms."""
