"""The club's own pages: signing in, settings, referees, members and backups."""
