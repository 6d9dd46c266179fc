"""A bar's wifi, between a table and the server."""

import time
from collections import Counter
from contextlib import suppress
from threading import Thread

import httpx

MISHAPS = ["request dropped", "reply dropped", "delayed", "sent twice at once", "sent again late"]


class BadWifi(httpx.HTTPTransport):
    def __init__(self, rng, share=0.3):
        super().__init__()
        self.mishaps = Counter()
        self._rng = rng
        self._share = share
        self._sent = []

    def handle_request(self, request):
        mishap = self._rng.choice(MISHAPS) if self._rng.random() < self._share else None
        if mishap:
            self.mishaps[mishap] += 1
        self._sent = [*self._sent[-4:], request]

        match mishap:
            case "request dropped":
                raise httpx.ConnectError(mishap)
            case "reply dropped":
                self._send_unheard(request)
                raise httpx.ReadError(mishap)
            case "delayed":
                time.sleep(self._rng.uniform(0, 0.2))
            case "sent twice at once":
                Thread(target=self._send_unheard, args=[request]).start()
            case "sent again late":
                self._send_unheard(self._sent[0])
        return super().handle_request(request)

    def _send_unheard(self, request):
        with suppress(httpx.TransportError):
            super().handle_request(request).read()
