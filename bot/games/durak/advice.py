"""What the panel says above the picture, and a hint in words."""

from bot.games.contract import Scene
from bot.games.durak.draft import Draft, has_only_pass
from bot.games.durak.narration import shown
from engine.durak.actions import Action, Attack, Beat, Pass, Several, Take, Transfer, cards_of
from engine.durak.view import View


def headline(scene: Scene[Action, View]) -> str | None:
    say = scene.say
    view = scene.view
    bout = scene.view.table.bout
    defender = scene.names[bout.defender].text
    kinds = set(map(type, view.legal))
    draft = Draft.of(scene)
    if draft.card and Transfer(draft.card) in view.legal:
        return say("Beat or transfer with {card}?", card=shown(say, draft.card))
    if draft.card:
        return say("Which attack should {card} beat?", card=shown(say, draft.card))
    if draft.several is not None:
        return say("Which cards together?")
    if Take in kinds:
        return _to_the_defender(scene, Beat in kinds, Transfer in kinds)
    if has_only_pass(view):
        return say("Nothing to throw in, so pass.")
    if Pass in kinds and bout.taking:
        return say("{name} takes. Throw in more, or pass.", name=defender)
    if Pass in kinds:
        return say("All beaten. Throw in a card, or pass.")
    if Attack in kinds and bout.pairs:
        return say("Throw in now, or just wait.")
    if Attack in kinds:
        return say("Your turn: attack {name}.", name=defender)
    if _partner_defends(view):
        return say("Your partner defends, so you wait.")
    return None


def _to_the_defender(scene: Scene[Action, View], can_beat: bool, can_transfer: bool) -> str:
    say = scene.say
    unbeaten = scene.view.table.bout.unbeaten
    cards = shown(say, *unbeaten) if len(unbeaten) <= 2 else say("the attacks")
    if can_beat and can_transfer:
        return say("Your turn: beat {cards}, transfer or take.", cards=cards)
    if can_transfer:
        return say("Your turn: transfer, or take {cards}.", cards=cards)
    if can_beat:
        return say("Your turn: beat {cards} or take.", cards=cards)
    return say("You cannot beat {cards}, so take.", cards=cards)


def _partner_defends(view: View) -> bool:
    defender = view.table.bout.defender
    return view.seat is not None and view.seat != defender and not view.table.rules.opposed(view.seat, defender)


def notes(scene: Scene[Action, View]) -> list[str]:
    say = scene.say
    view = scene.view
    if has_only_pass(view) and scene.shortcut:
        return [say("-# Quick pass skips this tap. Others can tell.")]
    if any(isinstance(action, Transfer) for action in view.legal):
        following = scene.names[view.table.after(view.table.bout.defender)]
        return [say("-# A transfer ➜ makes {name} defend.", name=following.text)]
    return []


def describe(scene: Scene[Action, View], action: Action) -> str:
    say = scene.say
    match action:
        case Attack() | Several() if scene.view.table.bout.pairs:
            return say("Throw in {cards}", cards=shown(say, *cards_of(action)))
        case Attack() | Several():
            return say("Attack with {cards}", cards=shown(say, *cards_of(action)))
        case Beat(card, attack):
            return say("Beat {attack} with {card}", attack=shown(say, attack), card=shown(say, card))
        case Transfer(card):
            return say("Transfer with {card}", card=shown(say, card))
    return say("Take") if isinstance(action, Take) else say("Pass")
