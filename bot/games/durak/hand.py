"""The panel's buttons."""

from dataclasses import replace
from math import ceil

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
    view, draft = scene.view, Draft.of(scene)
    if scene.seat not in view.table.still_in():
        return []
    if draft.card:
        return _purposes(scene, draft, draft.card)
    if draft.several is not None:
        return several.choice(scene, draft)
    pages = slots.pages(view)
    page = draft.page if draft.page < len(pages) else 0
    buttons = [_card_button(scene, page, card) for card in pages[page]]
    abreast = ceil(len(buttons) / ceil(len(buttons) / slots.ABREAST))  # six cards are three and three
    return [*map(_narrow_enough, in_rows(buttons, abreast)), _last_row(scene, page, len(pages))]


def _narrow_enough(row: list[Button]) -> list[Button]:
    """Transfers keep their colour, but lose their arrows rather than wrap the row."""
    return row if phone.fits(row) else [replace(button, label=button.label.removesuffix(ARROW)) for button in row]


def _last_row(scene: Scene[Action, View], page: int, pages: int) -> list[Button]:
    say, view = scene.say, scene.view
    if scene.seat == view.table.bout.defender:
        row = [Button(say("Take"), scene.move(Take()), Style.GRAVE, Take() in view.legal)]
    else:
        row = [Button(say("Pass"), scene.move(Pass()), Style.MAIN, Pass() in view.legal)]
    if scene.shortcut and has_only_pass(view):
        row.append(scene.shortcut)
    if pages > 1:
        turn = say("Cards {page}/{pages} ›", page=page + 1, pages=pages)
        row.append(Button(turn, scene.pick(Draft((page + 1) % pages).code(view)), Style.GOOD))
    return [*row, *several.way_in(scene, page)]


def _card_button(scene: Scene[Action, View], page: int, card: Card) -> Button:
    button = Button(
        label(scene.say, card), scene.pick(Draft(page, card).code(scene.view)), Style.GOOD, sign=sign_of(card)
    )
    match uses(scene.view, card):
        case []:
            return replace(button, style=Style.PLAIN, enabled=False)
        case [Transfer() as only]:
            return replace(button, label=button.label + ARROW, id=scene.move(only), style=Style.MAIN)
        case [only]:
            return replace(button, id=scene.move(only))
    return button


def _purposes(scene: Scene[Action, View], draft: Draft, card: Card) -> list[Row]:
    """The rows grow upwards, so that a throw-in moves no button."""
    say, view = scene.say, scene.view
    beats = [
        Button(say("Beat {card}", card=label(say, use.attack)), scene.move(use), Style.GOOD, sign=sign_of(use.attack))
        for use in uses(view, card)
        if isinstance(use, Beat)
    ]
    last = [Button(say("Back"), scene.pick(Draft(draft.page).code(view)))]
    if Transfer(card) in view.legal:
        last.append(Button(say("Transfer ➜"), scene.move(Transfer(card)), Style.MAIN))
    return [*reversed(in_rows(beats, 2)), last]
