"""The panel's headline and controls through a turn: draw twice, pick a card, move it to its cell, and discard."""

from functools import partial

from bot import phone
from bot.games.arboretum.draft import Draft, own_garden
from bot.games.arboretum.species import NAMES, SIGNS, label, signed
from bot.games.arboretum.spots import Spot, Way, moved, spots_for
from bot.games.contract import Scene
from bot.screen import MOST_CHOICES, Button, Choice, Menu, Row, Style, in_rows
from bot.signs import Sign
from engine.arboretum.actions import Action, Draw, Plant
from engine.arboretum.cards import Card, Cell
from engine.arboretum.events import Took
from engine.arboretum.state import DRAWS
from engine.arboretum.view import View
from engine.game import Seat, clockwise
from render.arboretum.emblems import arrow_file

CARDS_ABREAST = 3
LONGEST_NAME = 24
UNDO = "↶"
ARROWS = {way: Sign(f"move_{way.name.lower()}", way.arrow, partial(arrow_file, way.x, way.y)) for way in Way}


def advice(scene: Scene[Action, View]) -> str | None:
    say = scene.say
    table = scene.view.table
    draft = Draft.of(scene)
    if scene.seat != table.turn:
        return None
    if table.draws < DRAWS:
        return say("Draw a second card.") if table.draws else say("Your turn: draw two cards.")
    if draft.card is None:
        return say("Pick a card to plant.")
    if draft.settled:
        return say("Discard a card to end your turn.")
    return say("Where should {card} grow?", card=signed(draft.card))


def notes(scene: Scene[Action, View]) -> list[str]:
    say = scene.say
    view = scene.view
    draft = Draft.of(scene)
    if scene.seat != view.table.turn:
        return []
    last_turn = [] if view.deck else [say("The deck is empty: this is the last turn.")]
    if draft.card and not draft.settled:
        gains = any(spot.gain for spot in spots_for(draft.card, own_garden(view)))
        why = say("Arrows move it. + marks path points.") if gains else say("Arrows move it. No spot adds points.")
        return [*last_turn, f"-# {why}"]
    if view.table.draws and not draft.card:
        drawn = say.all_of([signed(card) for card in view.hand[-view.table.draws :]])
        return [*last_turn, say("You drew {cards}.", cards=drawn)]
    return last_turn


def controls(scene: Scene[Action, View]) -> list[Row]:
    """The tools always lead the last row, which is the one place that stays put in a chat anchored at its foot."""
    table = scene.view.table
    draft = Draft.of(scene)
    if scene.seat != table.turn:
        return [scene.tools]
    if table.draws < DRAWS:
        return [*_draws(scene), scene.tools]
    if draft.card is None or draft.cell is None:
        picks = [_card(scene, card) for card in sorted(scene.view.hand)]
        return [*in_rows(picks, CARDS_ABREAST), scene.tools]
    return (_discards if draft.settled else _moving)(scene, draft.card, draft.cell)


def _card(scene: Scene[Action, View], card: Card) -> Button:
    return Button(label(card), scene.pick(Draft(card).code(scene.view)), sign=SIGNS[card.species])


def _take(scene: Scene[Action, View], seat: Seat, card: Card, longest: int) -> Button:
    say = scene.say
    name = scene.names[seat].bare
    if len(name) > longest:
        # A number at the end is what tells Computer 1 from Computer 2.
        name = f"{name[: longest - 1].rstrip()}…{name[-1] * name[-1].isdigit()}"
    if len(scene.names) > 2:
        words = f"{label(card)} · {say('your pile') if seat == scene.seat else name}"
    elif seat == scene.seat:
        words = say("{card} from your pile", card=label(card))
    else:
        words = say("{card} from {name}'s pile", card=label(card), name=name)
    return Button(words, scene.move(Draw(seat)), enabled=bool(scene.view.table.piles[seat]), sign=SIGNS[card.species])


def _draws(scene: Scene[Action, View]) -> list[Row]:
    """A source that the first draw has emptied keeps its button, greyed, so that no other slides under the thumb."""
    view = scene.view
    tops = {event.pile: event.card for _, event in scene.news()[-1:] if view.table.draws and isinstance(event, Took)}
    tops |= {Seat(seat): pile[-1] for seat, pile in enumerate(view.table.piles) if pile}
    rows: list[Row] = []
    owners = [seat for seat in clockwise(len(scene.names)) if seat in tops]
    for abreast in in_rows(owners, 1 if len(scene.names) == 2 else 2):
        for longest in range(LONGEST_NAME, 1, -1):
            if phone.fits(row := [_take(scene, seat, tops[seat], longest) for seat in abreast]):
                break
        rows.append(row)
    return [*rows, [Button(scene.say("Draw from the deck"), scene.move(Draw()), enabled=bool(view.deck))]]


def _choice(scene: Scene[Action, View], card: Card, spot: Spot) -> Choice:
    say = scene.say
    sign = SIGNS[spot.beside.species]
    gains = ", ".join(
        say("{species} path +{points}", species=say(NAMES[species]), points=gain)
        for species, gain in spot.gains.items()
    )
    code = Draft(card, spot.cell, settled=True).code(scene.view)
    return Choice(f"{sign.plain} {spot.way.arrow} {spot.words(say)}", code, gains or None, sign=sign)


def arrows(scene: Scene[Action, View], card: Card, cell: Cell) -> dict[Way, Button]:
    view = scene.view
    garden = own_garden(scene.view)
    spots = spots_for(card, garden)
    targets = [Draft(card, moved(cell, way, spots, garden)) for way in Way]
    return {
        way: Button(way.arrow, scene.pick(target.code(view, way.name * (target in targets[:index]))), sign=ARROWS[way])
        for index, (way, target) in enumerate(zip(Way, targets, strict=True))
    }


def _moving(scene: Scene[Action, View], card: Card, cell: Cell) -> list[Row]:
    say = scene.say
    view = scene.view
    garden = own_garden(scene.view)
    spots = spots_for(card, garden)
    prompts = say("Or pick a spot by its neighbour"), say("More spots")
    menus: list[Row] = [
        [Menu(prompts[index], scene.pick(f"spots{index}"), [_choice(scene, card, spot) for spot in part])]
        for index, part in enumerate(in_rows(spots, MOST_CHOICES))
    ]
    here = Button(say("Plant here"), scene.pick(Draft(card, cell, settled=True).code(view)), Style.GOOD)
    back = Button(say("Back"), scene.pick(Draft().code(view)))
    return [*menus, list(arrows(scene, card, cell).values()), [*scene.tools, back, here]]


def _discards(scene: Scene[Action, View], planted: Card, cell: Cell) -> list[Row]:
    """The planted card keeps its place and takes the planting back, so that tapping it twice discards nothing."""
    view = scene.view
    sign = SIGNS[planted.species]
    buttons = [
        Button(f"{sign.plain} {UNDO}", scene.pick(Draft().code(view)), sign=sign)
        if card == planted
        else Button(label(card), scene.move(Plant(planted, cell, card)), Style.GRAVE, sign=SIGNS[card.species])
        for card in sorted(view.hand)
    ]
    back = Draft(planted, cell).code(view) if own_garden(view) else Draft().code(view, "back")
    return [
        *in_rows(buttons, CARDS_ABREAST),
        [*scene.tools, Button(scene.say("Back"), scene.pick(back))],
    ]


def describe(scene: Scene[Action, View], action: Action) -> str:
    say = scene.say
    view = scene.view
    if isinstance(action, Draw):
        if action.pile is None:
            return say("Draw from the deck")
        return say("Take {card}", card=signed(view.table.piles[action.pile][-1]))
    draft = Draft.of(scene)
    card = signed(action.card)
    discard = signed(action.discard)
    if (draft.card, draft.cell) == (action.card, action.cell):
        if draft.settled:
            return say("Discard {card}", card=discard)
        return say("Plant it here, discard {discard}", discard=discard)
    move = say("Plant {card}, discard {discard}", card=card, discard=discard)
    for spot in spots_for(action.card, own_garden(view)):
        if spot.cell == action.cell:
            where = say(spot.way.words, tree=signed(spot.beside))
            move = say("Plant {card} {where}, discard {discard}", card=card, where=where, discard=discard)
    if draft.settled and draft.card != action.card:
        return say("Press {button} first. {move}", button=UNDO, move=move)
    if draft.settled or draft.card not in (None, action.card):
        return say("Press Back first. {move}", move=move)
    return move
