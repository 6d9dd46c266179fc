"""What is stored, and the only code that writes it: the log, people, keys, games, tournaments."""
