"""Settings, routes and the entry points: the command line and the server."""
