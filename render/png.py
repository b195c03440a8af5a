"""A palette image as a PNG file, put together from bands that are compressed on their own.

Compressing is most of what a picture costs. Pillow can neither reuse a band nor be given ISA-L, which is six times as
fast as zlib, so the file's chunks are made here.
"""

import struct
import threading
from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image

try:
    from isal import isal_zlib as zlib
except ImportError:  # it has no build for some machines
    import zlib  # type: ignore[no-redef]

SIGNATURE = b"\x89PNG\r\n\x1a\n"
BIT_DEPTH, INDEXED_COLOUR = 8, 3
LEVEL = 2 if zlib.__name__ != "zlib" else 5
"""At which the two make files of like size."""
ZLIB_HEADER, LAST_BLOCK = b"\x78\x01", b"\x03\x00"
ADLER_BASE = 65521


class Band(NamedTuple):
    """Some whole rows."""

    chunk: bytes
    adler: int
    length: int
    """Both of the rows before they were compressed."""


class _Compressor(threading.local):
    def __init__(self) -> None:
        self.stream = zlib.compressobj(LEVEL, zlib.DEFLATED, -zlib.MAX_WBITS)


_compressor = _Compressor()


def _chunk(kind: bytes, data: bytes) -> bytes:
    return b"".join((len(data).to_bytes(4), kind, data, zlib.crc32(data, zlib.crc32(kind)).to_bytes(4)))


def band(rows: bytes | memoryview) -> Band:
    """Each row begins with the number of its filter. After a full flush, nothing refers back to these."""
    stream = _compressor.stream
    return Band(_chunk(b"IDAT", stream.compress(rows) + stream.flush(zlib.Z_FULL_FLUSH)), zlib.adler32(rows), len(rows))


def assembled(size: tuple[int, int], palette: bytes, bands: Iterable[Band]) -> bytes:
    header = struct.pack(">IIBB3x", *size, BIT_DEPTH, INDEXED_COLOUR)
    chunks = [SIGNATURE, _chunk(b"IHDR", header), _chunk(b"PLTE", palette), _chunk(b"IDAT", ZLIB_HEADER)]
    low, high = 1, 0
    for each in bands:  # the two sums of Adler-32, as zlib's adler32_combine joins them
        chunks.append(each.chunk)
        high = (high + (each.adler >> 16) + each.length * (low - 1)) % ADLER_BASE
        low = (low + (each.adler & 0xFFFF) - 1) % ADLER_BASE
    return b"".join((*chunks, _chunk(b"IDAT", LAST_BLOCK + struct.pack(">HH", high, low)), _chunk(b"IEND", b"")))


def to_png(image: Image.Image) -> bytes:
    # Cropping past the left edge supplies each row's 0, which is no filter.
    rows = image.crop((-1, 0, image.width, image.height)).tobytes()
    return assembled(image.size, bytes(image.getpalette() or ()), [band(rows)])
