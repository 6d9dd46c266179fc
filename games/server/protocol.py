"""uvicorn's fast HTTP parser, which by itself would keep a request's headers however long."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from games.server.asgi import LARGEST_HEAD

_TOO_LONG = "The request's address and headers are too long."


class BoundedProtocol(HttpToolsProtocol):
    _held = 0
    """What has arrived since the parser last handed anything on."""

    def data_received(self, data: bytes) -> None:
        self._held += len(data)
        super().data_received(data)
        if self._held > LARGEST_HEAD and not self.transport.is_closing():
            self.send_400_response(_TOO_LONG)

    def on_headers_complete(self) -> None:
        if len(self.url) + sum(len(name) + len(text) for name, text in self.headers) > LARGEST_HEAD:
            raise ValueError(_TOO_LONG)  # uvicorn answers 400
        self._held = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)
