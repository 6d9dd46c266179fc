"""What is stored: the log, people, keys, games, tournaments, careers and backups."""
