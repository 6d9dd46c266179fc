"""Keeps users' text out of the server's log."""

import logging

from games.store.database.outages import is_outage


class RouteInsteadOfPath(logging.Filter):
    """Django logs a failed request's path, which holds whatever its sender typed."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if request is None:
            return True
        route = f"/{request.resolver_match.route}" if request.resolver_match else "a request"
        record.msg, record.args = "%s %s failed", (request.method, route)
        error = record.exc_info[1] if record.exc_info else None
        if is_outage(error):
            # One line that a volunteer can act on, not a traceback for every phone's retry.
            record.msg += ": the disk or the database is failing (%s)"
            record.args += (str(error).partition("\n")[0],)
            record.exc_info = record.exc_text = None
        return True
