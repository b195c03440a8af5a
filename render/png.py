"""A palette image as a PNG file.

Compressing is most of what a picture costs. ISA-L does it six times as fast as Pillow's zlib and as well, but Pillow
cannot be given another compressor, so the file's four chunks are put together here.
"""

import struct

from isal import isal_zlib
from PIL import Image

SIGNATURE = b"\x89PNG\r\n\x1a\n"
BIT_DEPTH, INDEXED_COLOUR = 8, 3


def to_png(image: Image.Image) -> bytes:
    # Each row begins with the number of its filter. Cropping past the left edge supplies a 0, which is none.
    rows = image.crop((-1, 0, image.width, image.height)).tobytes()
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", image.width, image.height, BIT_DEPTH, INDEXED_COLOUR),
        b"PLTE" + bytes(image.getpalette() or ()),
        b"IDAT" + isal_zlib.compress(rows, 2),
        b"IEND",
    )
    return SIGNATURE + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + isal_zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
