"""The panel's buttons."""

from dataclasses import replace

from bot import phone
from bot.games.contract import Scene
from bot.games.durak import several, slots
from bot.games.durak.draft import Draft, has_only_pass, uses
from bot.games.durak.narration import label, sign_of
from bot.screen import Button, Row, Style, in_rows
from engine.durak.actions import Action, Beat, Pass, Take, Transfer
from engine.durak.cards import Card
from engine.durak.view import View

ARROW = " ➜"


def controls(scene: Scene[Action, View]) -> list[Row]:
    view = scene.view
    draft = Draft.of(scene)
    if not view.hand and not view.legal:
        return []
    if draft.card:
        return _purposes(scene, draft, draft.card)
    if draft.several is not None:
        return several.choice(scene, draft)
    pages = slots.pages(view)
    page = draft.page if draft.page < len(pages) else 0
    cards = ([_card_button(scene, page, card) for card in row] for row in slots.rows(view, pages[page]))
    return [_top_row(scene, page, len(pages)), *map(_narrow_enough, cards)]


def _narrow_enough(row: list[Button]) -> list[Button]:
    """Transfers keep their colour, but lose their arrows rather than wrap the row."""
    return row if phone.fits(row) else [replace(button, label=button.label.removesuffix(ARROW)) for button in row]


def _top_row(scene: Scene[Action, View], page: int, pages: int) -> list[Button]:
    """The chat is anchored at its foot, so this row comes and goes without moving a card."""
    say = scene.say
    view = scene.view
    turn = say("Cards {page}/{pages} ›", page=page + 1, pages=pages)
    others = [Button(turn, scene.pick(Draft((page + 1) % pages).code(view)), Style.GOOD)] if pages > 1 else []
    others += several.way_in(scene, page)
    if Take() in view.legal:
        return [Button(say("Take"), scene.move(Take()), Style.GRAVE), *others]
    if has_only_pass(view):
        return [Button(say("Pass"), scene.move(Pass()), Style.MAIN), *filter(None, [scene.shortcut])]
    # Pass comes with the defender's move. If it pushed other buttons aside then, a tap meant for one would pass.
    if Pass() in view.legal or (others and view.table.bout.pairs):
        return [Button(say("Pass"), scene.move(Pass()), enabled=Pass() in view.legal), *others]
    return others


def _card_button(scene: Scene[Action, View], page: int, card: Card) -> Button:
    name = label(scene.say, card)
    match open_uses := uses(scene.view, card):
        case [Transfer() as only]:
            return Button(name + ARROW, scene.move(only), Style.MAIN, sign=sign_of(card))
        case [only]:
            return Button(name, scene.move(only), Style.GOOD, sign=sign_of(card))
    asking = scene.pick(Draft(page, card).code(scene.view))
    return Button(name, asking, Style.GOOD if open_uses else Style.PLAIN, bool(open_uses), sign_of(card))


def _purposes(scene: Scene[Action, View], draft: Draft, card: Card) -> list[Row]:
    """The rows grow upwards, so that a throw-in moves no button."""
    say = scene.say
    view = scene.view
    beats = [
        Button(say("Beat {card}", card=label(say, use.attack)), scene.move(use), Style.GOOD, sign=sign_of(use.attack))
        for use in uses(view, card)
        if isinstance(use, Beat)
    ]
    last = [Button(say("Back"), scene.pick(Draft(draft.page).code(view)))]
    if Transfer(card) in view.legal:
        last.append(Button(say("Transfer ➜"), scene.move(Transfer(card)), Style.MAIN))
    return [*reversed(in_rows(beats, 2)), last]
