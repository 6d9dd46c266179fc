"""Found by `FORMAT_MODULE_PATH`."""
