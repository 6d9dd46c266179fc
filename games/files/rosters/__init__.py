"""Reads entry lists as clubs type and save them. It needs no database."""
