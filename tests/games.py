"""Small games that use the parts of the contract which no game of Stammtisch's own needs."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from stammtisch import (
    Button,
    Chance,
    Game,
    GamePackage,
    IllegalAction,
    Inspector,
    Kind,
    Outcome,
    Picture,
    Prompt,
    RankedBy,
    Standing,
    Switch,
    Verdict,
)
from stammtisch_matches import PACKAGE as EXAMPLE
from stammtisch_matches.picture import draw
from stammtisch_matches.screens import MatchesScreens


def variant(game=EXAMPLE.game, inspector=EXAMPLE.inspector, words=None, **changes):
    """The example game, with other `words` on its screens and `changes` to its rules."""
    screens = type("Screens", (MatchesScreens,), {"game": replace(game, **changes), **(words or {})})
    return GamePackage(screens=screens(), inspector=inspector)


def __getattr__(name):
    """As many games as a test likes: game1, game2 and so on."""
    if not name.startswith("game"):
        raise AttributeError(name)
    return variant(key=name, words={"title": f"Game {name.removeprefix('game'):0>3}"})


TOGGLES = [f"rule{number}" for number in range(20)]
MANY_OPTIONS = variant(
    key="many",
    options={**EXAMPLE.game.options, **dict.fromkeys(TOGGLES, False), "deals": 8},
    values={**EXAMPLE.game.values, "deals": range(4, 49, 4)},
    words={
        "title": "Many",
        "options": {
            **MatchesScreens.options,
            **{name: Switch(name.title(), "does something " * 5) for name in TOGGLES},
            "deals": Switch("Deals", "how many are played"),
        },
    },
)


class Reason(StrEnum):
    NOT_NOW = "not_now"


@dataclass(frozen=True)
class Move:
    code: str


@dataclass(frozen=True)
class Did:
    seat: int
    what: str
    card: int | None = None
    tag: Literal["did"] = "did"


@dataclass(frozen=True)
class Tally:
    """Each in turn draws a card that stays face down, and may knock first. A draw is worth its turn's number."""

    hands: tuple[tuple[int, ...], ...]
    deck: tuple[int, ...]
    knocks: int = 0

    @property
    def turn(self):
        return len(self.deck) % 2


DRAW, KNOCK = Move("draw"), Move("knock")


def legal(state, seat):
    return [DRAW, *[KNOCK] * (state.knocks < 2)] if state.deck and seat == state.turn else []


def apply(state, seat, action, tells_the_card=False):
    if action not in legal(state, seat):
        raise IllegalAction(Reason.NOT_NOW)
    if action == KNOCK:
        return replace(state, knocks=state.knocks + 1), [Did(seat, "knocks")]
    card, *deck = state.deck
    hands = tuple((*hand, card) if owner == seat else hand for owner, hand in enumerate(state.hands))
    return Tally(hands, tuple(deck), state.knocks), [Did(seat, "draws", card if tells_the_card else None)]


def so_far(state):
    scores = [(10 - 3 * seat) * len(hand) for seat, hand in enumerate(state.hands)]
    standings = (Standing(1, Verdict.WON, scores[0]), Standing(2, Verdict.LOST, scores[1]))
    return Outcome(standings) if any(scores) else None


def view(state, seat):
    hands = tuple(hand if owner == seat else (0,) * len(hand) for owner, hand in enumerate(state.hands))
    return Tally(hands, (0,) * len(state.deck), state.knocks)


def sample(view, rng):
    unseen = [card for card in range(1, 7) if card not in sum(view.hands, ())]
    rng.shuffle(unseen)
    hands = tuple(tuple(card or unseen.pop() for card in hand) for hand in view.hands)
    return Tally(hands, tuple(unseen), view.knocks)


def parse(code):
    if Move(code) not in (DRAW, KNOCK):
        raise ValueError(code)
    return Move(code)


class TallyInspector(Inspector):
    def every_action(self, state):
        return [DRAW, KNOCK]

    def scramble(self, state, seat, rng):
        return sample(view(state, seat), rng)


def tally(**changes):
    game = Game(
        key="tally",
        seats=range(2, 3),
        options={},
        rules_version=1,
        start=lambda seats, options, seed, previous: (Tally(((), ()), Chance(seed).shuffle(range(1, 7))[0]), []),
        legal=legal,
        apply=apply,
        waiting=lambda state: {state.turn: Prompt("take", Kind.CHOICE)} if state.deck else {},
        moment=lambda state, action: str(len(state.deck)),
        view=view,
        outcome=lambda state: None if state.deck else so_far(state),
        sample=sample,
        keeps_turn=lambda action: action == KNOCK,
        so_far=so_far,
        ranked_by=RankedBy.POINTS,
        parse=parse,
        players={"the only one": lambda view, rng: DRAW},
        state_type=Tally,
        event_type=Did,
    )
    words = {
        "title": "Tally",
        "options": {},
        "presets": {},
        "rules_under": lambda self, options, say: MatchesScreens().rules(say),
        "picture": lambda self, scene: Picture("tally.png", lambda: draw(len(scene.view.deck)), str(scene.view)),
        "controls": lambda self, scene: [
            [Button(move.code.title(), scene.move(move)) for move in legal(scene.view, scene.seat)]
        ],
        "tell": lambda self, event, say, names: f"{names[event.seat].text} {event.what}",
        "result": lambda self, scene: ("Over", ["", ""]),
    }
    return variant(game, TallyInspector(), words, **changes)


TALLY = tally()
