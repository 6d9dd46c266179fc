"""The structured reasons of `scoring`, put into the reader's language."""
