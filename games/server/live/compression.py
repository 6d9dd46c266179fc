"""Gzip for a live stream. Each message is packed by itself, so once for all who watch it."""

import zlib
from functools import lru_cache

WORTH_IT = 32 * 1024
"""A large tournament's standings shrink thirtyfold. A table's messages go as they are."""

OPENING = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
"""A gzip header. No checksum follows the messages, since a stream is only ever cut off."""


@lru_cache(maxsize=8)
def packed(message: bytes) -> bytes:
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    return packer.compress(message) + packer.flush(zlib.Z_SYNC_FLUSH)


def is_accepted(accept_encoding: str) -> bool:
    return "gzip" in (offer.strip() for offer in accept_encoding.split(","))
