"""Builds the Windows download on Linux: Arbitro.exe, and a folder with its own Python."""
