"""The panel's headline and buttons."""

from math import ceil

from bot.games.contract import Scene
from bot.games.durak import several
from bot.games.durak.draft import Draft, uses
from bot.games.durak.narration import label, shown
from bot.screen import ROW_WIDTH, Button, Row, Style, in_rows
from bot.wording import Say
from engine.durak.actions import Action, Attack, Beat, Pass, Several, Take, Transfer
from engine.durak.cards import Card, by_worth
from engine.durak.view import View

PAGE = 20
PAGE_WITH_SEVERAL = 15
"""That table's panel needs a row more for its other buttons."""


def advice(scene: Scene[Action, View]) -> str | None:
    say, view, bout = scene.say, scene.view, scene.view.table.bout
    defender, kinds = scene.names[bout.defender].text, set(map(type, view.legal))
    if card := Draft.of(scene).card:
        return say("What should {card} do?", card=shown(say, card))
    if Draft.of(scene).several is not None:
        return say("Which cards together?")
    if Take in kinds:
        cards, following = shown(say, *bout.unbeaten), scene.names[view.table.after(bout.defender)].text
        if Beat in kinds and Transfer in kinds:
            return say("Your turn: beat {cards}, transfer ➜ to {name}, or take.", cards=cards, name=following)
        if Transfer in kinds:
            return say("Your turn: transfer ➜ to {name}, or take {cards}.", cards=cards, name=following)
        if Beat in kinds:
            return say("Your turn: beat {cards} or take.", cards=cards)
        return say("Your turn: you cannot beat {cards}, so take.", cards=cards)
    if Pass in kinds and Attack not in kinds:
        return say("Nothing to throw in, so pass (or set Quick pass under More).")
    if Pass in kinds and bout.taking:
        return say("{name} takes. Throw in more, or pass.", name=defender)
    if Pass in kinds:
        return say("All beaten. Throw in a matching rank, or pass.")
    if Attack in kinds and bout.pairs:
        return say("{name} is defending. You can throw in already.", name=defender)
    if Attack in kinds:
        return say("Your turn: pick a card to attack {name}.", name=defender)
    if _partner_defends(view):
        return say("Your partner {name} is defending, so you sit this bout out.", name=defender)
    return None


def _partner_defends(view: View) -> bool:
    defender = view.table.bout.defender
    return view.seat is not None and view.seat != defender and not view.table.rules.opposed(view.seat, defender)


def describe(action: Action, say: Say) -> str:
    match action:
        case Attack(card):
            return shown(say, card)
        case Several(cards):
            return shown(say, *cards)
        case Beat(card, attack):
            return say("Beat {attack} with {card}", attack=shown(say, attack), card=shown(say, card))
        case Transfer(card):
            return say("Transfer with {card}", card=shown(say, card))
    return say("Take") if isinstance(action, Take) else say("Pass")


def controls(scene: Scene[Action, View]) -> list[Row]:
    say, view, draft = scene.say, scene.view, Draft.of(scene)
    if scene.seat not in view.table.still_in():
        return []
    if draft.card:
        return _purposes(scene, draft, draft.card)
    if draft.several is not None:
        return several.choice(scene, draft)
    with_several = view.table.rules.several
    slots = _slots(view)
    pages = in_rows(slots, PAGE_WITH_SEVERAL if with_several else PAGE)
    page = min(draft.page, len(pages) - 1)
    here = pages[page]
    if scene.seat == view.table.bout.defender:
        last = [Button(say("Take"), scene.move(Take()), Style.GRAVE, Take() in view.legal)]
    else:
        last = [Button(say("Pass"), scene.move(Pass()), Style.MAIN, Pass() in view.legal)]
    if elsewhere := [card for card in slots if card not in here]:
        turn = say("Higher cards ›") if page + 1 < len(pages) else say("‹ Lower cards")
        style = Style.GOOD if any(uses(view, card) for card in elsewhere) else Style.PLAIN
        last.append(Button(turn, scene.pick(Draft((page + 1) % len(pages)).code(view)), style))
    width = ceil(len(here) / ceil(len(here) / ROW_WIDTH))  # six cards are three and three, not five and one
    cards = in_rows([_card_button(scene, page, card) for card in here], width)
    return [*cards, [*last, *several.way_in(scene, page)], []] if with_several else [*cards, last]


def _slots(view: View) -> list[Card]:
    """A card played in this bout keeps its button, so that the others stay where the thumb expects them."""
    bout = view.table.bout
    played = [pair.attack for pair in bout.pairs if pair.attacker == view.seat]
    if view.seat == bout.defender:
        played += [pair.defence for pair in bout.pairs if pair.defence]
    return by_worth([*view.hand, *played], view.table.trump)


def _card_button(scene: Scene[Action, View], page: int, card: Card) -> Button:
    say, view = scene.say, scene.view
    pick = scene.pick(Draft(page, card).code(view))
    match uses(view, card):
        case []:
            return Button(label(say, card), pick, enabled=False)
        case [Transfer() as only]:
            return Button(f"{label(say, card)} ➜", scene.move(only), Style.MAIN)
        case [only]:
            return Button(label(say, card), scene.move(only), Style.GOOD)
    return Button(label(say, card), pick, Style.GOOD)


def _purposes(scene: Scene[Action, View], draft: Draft, card: Card) -> list[Row]:
    """A place for every attack that the bout may still get, so that a throw-in moves no button."""
    say, view = scene.say, scene.view
    beats = [Beat(card, pair.attack) for pair in view.table.bout.pairs]
    buttons = [
        Button(say("Beat {card}", card=label(say, beat.attack)), scene.move(beat), Style.GOOD, beat in view.legal)
        for beat in beats
    ]
    for spare in range(len(buttons), view.table.bout.limit):
        buttons.append(Button("· · ·", scene.pick(f"spare{spare}"), enabled=False))
    last = [Button(say("Back"), scene.pick(Draft(draft.page).code(view)))]
    if view.table.rules.transfers:
        last.insert(0, Button(say("Transfer ➜"), scene.move(Transfer(card)), Style.MAIN, Transfer(card) in view.legal))
    return [*in_rows(buttons, 3), last]
