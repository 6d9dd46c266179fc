"""Gathers the models of every subpackage where Django looks for them."""
