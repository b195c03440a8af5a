import pytest

from render import canvas
from render.durak.art import PALETTE

SHAPES = {
    "card": '<rect width="120" height="90" rx="12"/>',
    "coin": '<circle cx="60" cy="45" r="45"/>',
    "frame": '<rect width="120" height="90" fill="none" stroke="black" stroke-width="20"/>',
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("at", [(40, 40), (-30, 150)])
def test_leaving_out_the_shadow_beneath_a_piece_changes_no_pixel(monkeypatch, shape, at):
    def drawn(shadow=True):
        surface = canvas.Canvas(PALETTE, canvas.ground(PALETTE, 200, 200))
        surface.put(canvas.sprite(PALETTE, 120, 90, SHAPES[shape], shadow=shadow), *at)
        return surface.png()

    in_strips = drawn()
    monkeypatch.setattr(canvas, "MARGINS", ())
    assert in_strips == drawn() != drawn(shadow=False)
