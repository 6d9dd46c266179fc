"""Names and free text, kept outside the log so that they can be mended and erased."""
