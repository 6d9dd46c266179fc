"""What people bring and take away: entry lists, game records, scorecards and papers."""
