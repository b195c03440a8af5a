import pytest

from render import canvas, outlines
from render.durak.art import PALETTE

SHAPES = {
    "card": '<rect width="120" height="90" rx="12"/>',
    "coin": '<circle cx="60" cy="45" r="45"/>',
    "frame": '<rect width="120" height="90" fill="none" stroke="black" stroke-width="20"/>',
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("at", [(40, 40), (-30, 150)])
def test_leaving_out_what_is_hidden_or_faint_of_a_shadow_changes_no_pixel(monkeypatch, shape, at):
    def drawn(shadow=True):
        surface = canvas.Canvas(PALETTE, canvas.ground(PALETTE, 200, 200))
        surface.put(canvas.sprite(PALETTE, 120, 90, SHAPES[shape], shadow=shadow), *at)
        return surface.png()

    in_strips = drawn()
    monkeypatch.setattr(canvas, "shadow_of", outlines.shadow_of.__wrapped__)
    monkeypatch.setattr(outlines, "MARGINS", ())
    monkeypatch.setattr(outlines, "FAINTEST", 0)
    assert in_strips == drawn() != drawn(shadow=False)


def test_sprites_of_one_outline_share_their_mask_and_shadow():
    def piece(shape, fill):
        return canvas.sprite(PALETTE, 120, 90, f'<g fill="{fill}">{SHAPES[shape]}</g>', shadow=True)

    red, white, round_one = piece("card", "red"), piece("card", "white"), piece("coin", "red")
    assert red.mask is white.mask and red.shadow is white.shadow and red.image != white.image
    assert red.mask != round_one.mask and red.shadow is not round_one.shadow
