"""A phone's requests and live screens, in so little code that the load leaves the server its core.

It sends what the table's page sends: the key's cookie, a CSRF token, and a wish for gzip.
"""

import asyncio
import json
import zlib
from collections.abc import AsyncIterator

from games.store.access import keys

CSRF_TOKEN = "a" * 32


class Phone:
    def __init__(self, server, secret=""):
        self._port = server.port
        self._reader = self._writer = None
        self._headers = (
            f"Host: 127.0.0.1:{server.port}\r\nOrigin: {server.address}\r\n"
            f"Cookie: {keys.COOKIE}={secret}; csrftoken={CSRF_TOKEN}\r\n"
            f"X-CSRFToken: {CSRF_TOKEN}\r\nContent-Type: application/json\r\n"
            "Accept-Encoding: gzip, deflate\r\nAccept-Language: it-IT,it;q=0.9\r\n"
        )

    async def post(self, path, sent):
        return await self._body(await self._ask("POST", path, json.dumps(sent)))

    async def get(self, path):
        return await self._body(await self._ask("GET", path))

    async def chunks(self, path) -> AsyncIterator[bytes]:
        """A live stream as it comes down the wire: a chunk for each message or ping."""
        headers = await self._ask("GET", path)
        self.is_zipped = "content-encoding" in headers
        while size := int(await self._reader.readline(), 16):
            yield (await self._reader.readexactly(size + 2))[:-2]

    async def snapshots(self, path) -> AsyncIterator[bytes]:
        unzip = zlib.decompressobj(wbits=31).decompress
        async for chunk in self.chunks(path):
            message = unzip(chunk) if self.is_zipped else chunk
            if message.startswith(b"data: "):
                yield message.removeprefix(b"data: ")

    def close(self):
        if self._writer:
            self._writer.close()

    async def _body(self, headers):
        body = await self._reader.readexactly(int(headers["content-length"]))
        return zlib.decompress(body, wbits=31) if "content-encoding" in headers else body

    async def _ask(self, method, path, body=""):
        if self._writer is None or self._reader.at_eof():  # the server closes an idle connection
            self.close()
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        request = f"{method} {path} HTTP/1.1\r\n{self._headers}Content-Length: {len(body)}\r\n\r\n"
        self._writer.write((request + body).encode())
        status, *lines = (await self._reader.readuntil(b"\r\n\r\n")).decode().strip().splitlines()
        assert status.split()[1] in ("200", "201"), f"{method} {path}: {status}"
        return dict(line.lower().split(": ", 1) for line in lines)
