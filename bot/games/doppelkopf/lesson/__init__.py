"""A guided first game: one deal, with a tip for each move until all has been said."""

from bot.games.doppelkopf import controls, draft
from bot.games.doppelkopf.lesson import tricks
from bot.games.doppelkopf.lesson.tricks import Tips
from bot.games.doppelkopf.terms import DokoScene, shown
from bot.games.lesson import Lesson, Tip
from bot.screen import Button, ControlId
from engine.chance import seed_from
from engine.doppelkopf.play import calls
from engine.doppelkopf.play.actions import MakeCall, Reserve
from engine.doppelkopf.play.cards import ALTE, Reservation
from engine.doppelkopf.play.state import Phase
from engine.doppelkopf.value import Call, Side

GESUND = Reserve(Reservation.GESUND)
RE = MakeCall(Call.ANNOUNCED)


def tips(scene: DokoScene) -> Tips:
    deal = scene.view.deal
    if draft.solo_of(scene) or draft.look_of(scene):
        return  # what a tip would speak of has made way
    if deal.phase is Phase.RESERVING:
        yield from _on_the_goal(scene)
    elif draft.call_of(scene):
        yield from _on_the_call(scene)
    elif deal.phase is Phase.PLAYING and deal.game is Reservation.GESUND:
        yield from tricks.opening(scene)
        yield from _on_the_sides(scene)
        yield from tricks.in_play(scene)
    elif deal.phase is Phase.PLAYING:
        yield from tricks.in_a_solo(scene)


def _label(scene: DokoScene, control: ControlId) -> str | None:
    """Of the panel's button for it, if there is one."""
    buttons = (each for row in controls.controls(scene) for each in row if isinstance(each, Button))
    return next((button.label for button in buttons if button.id == control), None)


def _on_the_goal(scene: DokoScene) -> Tips:
    if button := _label(scene, scene.move(GESUND)):
        text = scene.say(
            "Two play against two. The cards in your tricks count **eyes**, and your side wants 121 of the 240. "
            "First all pick a game: press **{button}** for the normal one.",
            button=button,
        )
        yield Tip("goal", text, GESUND)


def _on_the_sides(scene: DokoScene) -> Tips:
    """The prepared hand has one club queen, and is strong enough to call."""
    say = scene.say
    ask = draft.to_call(scene, Call.ANNOUNCED)
    sides = say(
        "You were dealt a {queen}, so you are **Re**. Your partner got the other, and the rest are **Kontra**. "
        "At first, all that is secret.",
        queen=shown(say, ALTE),
    )
    if button := _label(scene, ask):
        yield Tip("sides", f"{sides} {say('To say your side, press **{button}**.', button=button)}", RE, ask)
    else:
        yield tricks.with_any_card(scene, "sides", sides)


def _on_the_call(scene: DokoScene) -> Tips:
    if button := _label(scene, scene.move(RE)):
        text = scene.say(
            "A **call** shows your side, and adds 2 points for whoever wins. It needs {count} cards in hand. "
            "Your trumps are good enough: press **{button}**",
            count=calls.cards_needed(scene.view.table, Side.RE, Call.ANNOUNCED),
            button=button,
        )
        yield Tip("call", text, RE)


LESSON = Lesson(
    seed=seed_from(7_094_379),
    # "call" stands on the question that "sides" leads to, and "solo" is for a learner who declares one.
    ideas=("goal", "eyes", "sides", "trumps", "follow", "trump_in", "lead", "partner", "give", "fuchs"),
    tips=tips,
    seats=4,
    options={"one_deal": True},
)
