"""Views, forms and URLs, in a folder for each kind of reader."""
