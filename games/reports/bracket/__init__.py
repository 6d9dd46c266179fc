"""A knockout drawn as a bracket, for the page, the paper, the projector and the picture."""
