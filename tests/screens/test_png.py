import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.games import PACKAGES
from render import bands
from render.canvas import Canvas, ground, sprite
from render.palette import ArtPalette
from render.png import band, to_png
from stammtisch.conformance.pairwise import Setup
from stammtisch.conformance.trial import Trial, screen_for


def test_pillow_reads_back_every_pixel_and_checksum():
    rng = Random(0)
    image = Image.frombytes("P", (37, 11), bytes(rng.randrange(200) for _ in range(37 * 11)))
    image.putpalette(rng.randbytes(3 * 200))
    Image.open(BytesIO(to_png(image))).verify()
    assert Image.open(BytesIO(to_png(image))).convert("RGB").tobytes() == image.convert("RGB").tobytes()


@pytest.mark.parametrize("seed", range(8))
def test_a_picture_from_old_and_new_bands_is_the_one_that_is_drawn_whole(seed):
    rng, palette = Random(seed), ArtPalette()
    background = ground(palette, 300, 333)
    pieces = [
        sprite(palette, size, size, f'<circle cx="40" cy="40" r="{size / 2}" fill="#fff"/>', shadow=True)
        for size in (30, 90, 260)
    ]
    steps = []
    for _ in range(12):
        steps.append(
            (rng.choice(["put", "shade"]), rng.choice(pieces), rng.randrange(-280, 320), rng.randrange(-280, 360))
        )
        canvas = Canvas(palette, background)
        for way, *where in steps:
            getattr(canvas, way)(*where)
        Image.open(BytesIO(canvas.png())).verify()
        assert Image.open(BytesIO(canvas.png())).tobytes() == canvas.flattened().tobytes()
        assert len(zlib.decompress(b"".join(data_chunks(canvas.png())))) == 301 * 333, "Pillow ignores the checksum"


def data_chunks(file):
    start = 8
    while start < len(file):
        length = int.from_bytes(file[start : start + 4])
        if file[start + 4 : start + 8] == b"IDAT":
            yield file[start + 8 : start + 8 + length]
        start += length + 12


@pytest.mark.parametrize("game", list(PACKAGES))
def test_a_position_that_is_drawn_again_needs_no_new_band(game, monkeypatch):
    package = PACKAGES[game]
    trial = Trial(package, package.inspector, Setup(max(2, package.game.seats[0]), dict(package.game.options)))
    table = trial.table_at(trial.play(0), 8)
    first = screen_for(table, 0).attachment.data
    monkeypatch.setattr("render.png.band", lambda rows: pytest.fail("a sprite is made anew for each picture"))
    assert screen_for(table, 0).attachment.data == first


@pytest.mark.parametrize("game", ["durak", "doppelkopf", "ludo", "musikclub"])
def test_a_board_takes_most_of_its_bands_from_the_panels(game, monkeypatch):
    package = PACKAGES[game]
    seats = max(2, package.game.seats[0])
    trial = Trial(package, package.inspector, Setup(seats, dict(package.game.options)))
    table = trial.table_at(trial.play(0), 8)
    bands.forget()
    for seat in range(seats):
        screen_for(table, seat)
    drawn = []
    monkeypatch.setattr("render.png.band", lambda rows: drawn.append(rows) or band(rows))
    board = Image.open(BytesIO(screen_for(table, None).attachment.data))
    assert len(drawn) * bands.ROWS < board.height / 2


def test_grounds_share_only_the_bands_in_which_they_are_alike():
    palette = ArtPalette()
    for height, art in ((333, ""), (400, ""), (333, '<rect y="200" width="9" height="9" fill="#000"/>')):
        canvas = Canvas(palette, ground(palette, 300, height, art))
        assert Image.open(BytesIO(canvas.png())).tobytes() == canvas.flattened().tobytes()
