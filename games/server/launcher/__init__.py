"""What a double-click on Arbitro.exe does: a server, a small window and a browser."""
