"""Arboretum's pictures, with their labels and alt text."""

from functools import partial

from bot.delivery.messages import MOST_ALT
from bot.games.arboretum.narration import final_scores, named
from bot.games.arboretum.turn import Draft, labelled_cells
from bot.games.contract import Scene
from bot.pictures import Picture
from bot.wording import N_, Say
from engine.arboretum.actions import Action
from engine.arboretum.cards import Card, Garden
from engine.arboretum.view import View
from engine.game import Seat
from render.arboretum.pictures import Labels, draw_board, draw_one_garden, draw_panel, draw_result

FILE = "arboretum.png"
SPECIES = N_("Sp Ca Ch Do Ja Ma Oa Po Tu Wi")


def _labels(scene: Scene[Action, View]) -> Labels:
    say = scene.say
    steps = [say("Draw 1"), say("Draw 2"), say("Plant"), say("Discard")]
    return Labels(
        [name.drawn for name in scene.names],
        say("Deck"),
        steps,
        say("In hand"),
        say("Gold: the highest sum, which may score"),
        say("without the 8, which an opponent's 1 cancels"),
        say.signs(SPECIES),
    )


def _short(card: Card, say: Say) -> str:
    return f"{say.signs(SPECIES)[card.species]}{card.value}"


def _trees(garden: Garden, say: Say) -> str:
    return " ".join(f"{_short(tree.card, say)}({tree.cell.x},{tree.cell.y})" for tree in garden) or "–"


def _overview(scene: Scene[Action, View]) -> str:
    say, view = scene.say, scene.view
    piles = [
        f"{name.bare}: {', '.join(named(card, say) for card in pile[:-3:-1]) or '–'}"
        for name, pile in zip(scene.names, view.table.piles, strict=True)
    ]
    return say("Deck {deck}. Piles, top card first: {piles}.", deck=view.deck, piles="; ".join(piles))


def picture(scene: Scene[Action, View]) -> Picture:
    say, view, labels = scene.say, scene.view, _labels(scene)
    if view.table.over:
        hands = [
            f"{name.bare}: {' '.join(_short(card, say) for card in sorted(hand or ()))}"
            for name, hand in zip(scene.names, view.hands, strict=True)
        ]
        return Picture(
            FILE,
            partial(draw_result, view, labels, final_scores(view)),
            say("The final hands. {hands}. Gardens says why each path counts or not.", hands="; ".join(hands)),
        )
    if scene.seat is None:
        gardens = " ".join(
            f"{name.bare}: {_trees(garden, say)}." for name, garden in zip(scene.names, view.table.gardens, strict=True)
        )
        alt = f"{_overview(scene)} {gardens}"
        return Picture(
            FILE,
            partial(draw_board, view, labels),
            alt if len(alt) <= MOST_ALT else f"{_overview(scene)} {say('Gardens describes each garden.')}",
        )
    draft = Draft.of(scene)
    garden, free = draft.garden(view), labelled_cells(view) if draft.card and not draft.cell else {}
    hand = tuple(card for card in view.hand if not (draft.cell and card == draft.card))
    fresh = view.hand[len(view.hand) - view.table.draws :] if scene.seat == view.table.turn else ()
    alt = say(
        "Your hand: {cards}. Your garden, as column and row: {trees}.",
        cards=", ".join(named(card, say) for card in sorted(hand)),
        trees=_trees(garden, say),
    )
    cells = say("Free: {cells}.", cells=" ".join(f"{label}({cell.x},{cell.y})" for cell, label in free.items()))
    drawn = partial(draw_panel, view, labels, garden, hand, free, [draft.card] if draft.card else fresh)
    return Picture(FILE, drawn, f"{alt} {cells if free else _overview(scene)}")


def one_garden(scene: Scene[Action, View], seat: Seat) -> Picture:
    view = scene.view
    drawn = partial(draw_one_garden, view, seat, _labels(scene), final_scores(view)[seat] if view.table.over else None)
    return Picture(
        FILE,
        drawn,
        scene.say("Trees, with column and row: {trees}.", trees=_trees(view.table.gardens[seat], scene.say)),
    )
