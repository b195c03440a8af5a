from io import BytesIO
from random import Random

from PIL import Image

from render.png import to_png


def test_pillow_reads_back_every_pixel_and_checksum():
    rng = Random(0)
    image = Image.frombytes("P", (37, 11), bytes(rng.randrange(200) for _ in range(37 * 11)))
    image.putpalette(rng.randbytes(3 * 200))
    Image.open(BytesIO(to_png(image))).verify()
    assert Image.open(BytesIO(to_png(image))).convert("RGB").tobytes() == image.convert("RGB").tobytes()
