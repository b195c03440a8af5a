"""The words in Ludo's pictures, and those that stand for them."""

from functools import partial

from bot.games.contract import Scene
from bot.games.ludo import narration
from bot.games.ludo.news import News, news_of
from bot.pictures import Picture
from bot.wording import Say
from engine.game import Seat, clockwise
from engine.ludo.actions import Action
from engine.ludo.german.track import GOAL
from engine.ludo.state import Board, View
from engine.ludo.track import HOME, LAST_ON_RING, YARD, exposed
from render.ludo.board import Corner, draw
from render.ludo.colours import MARKS
from render.ludo.ending import draw_ending
from render.ludo.pieces import LETTERS
from render.seats import Sitter

NAME = "ludo.png"


def sitters(scene: Scene[Action, View]) -> list[Sitter]:
    return scene.sitters([MARKS[colour] for colour in scene.view.board.colours])


def position(scene: Scene[Action, View]) -> Picture:
    return Picture(NAME, partial(_draw_position, scene), alt_text(scene))


def _draw_position(scene: Scene[Action, View]) -> bytes:
    board = scene.view.board
    news = news_of(board, [event for _, event in scene.news()])
    corners = [
        Corner(sitter, status(scene, seat, news), news.rolls[seat].die if seat in news.rolls else None)
        for seat, sitter in zip(clockwise(len(board.steps)), sitters(scene), strict=True)
    ]
    return draw(board, corners, news.hops, board.distinct_hops() if scene.seat == board.turn else ())


def status(scene: Scene[Action, View], seat: Seat, news: News) -> str:
    say = scene.say
    board = scene.view.board
    roll = news.rolls.get(seat)
    if seat in board.finished:
        return say("place {place}", place=board.place(seat))
    if seat == board.turn:
        return (
            say("picks a coin")
            if board.to_move
            else say("rolls again")
            if narration.rolls_again(board)
            else say("to roll")
        )
    if any(hop.victim and hop.victim.seat == seat for hop in news.hops):
        return say("was captured")
    if roll and roll.wasted:
        return say("third 6") if roll.wasted == "third_six" else say("no move")
    home = sum(step >= board.home for step in board.steps[seat])
    return say("{count} of {all} home", count=home, all=len(board.steps[seat]))


def _whereabouts(board: Board, seat: Seat, step: int, say: Say) -> str:
    if board.german and step in GOAL:
        return say("goal cell {number}", number=step - GOAL.start + 1)
    if step in (YARD, HOME):
        return say("yard") if step == YARD else say("at home")
    if step > LAST_ON_RING:
        return say("lane, {count} to go", count=HOME - step)
    where = say("cell {cell}, {count} to go", cell=board.cell(seat, step), count=board.home - step)
    return where if board.german or exposed(step) else f"★ {where}"


def alt_text(scene: Scene[Action, View]) -> str:
    say = scene.say
    board = scene.view.board
    parts = []
    for seat in board.order:
        colour = board.colours[seat]
        coins = "; ".join(
            f"{LETTERS[number]}: {_whereabouts(board, seat, step, say)}"
            for number, step in enumerate(board.steps[seat])
        )
        parts.append(f"{narration.plays(scene.names[seat].bare, colour, say)}. {coins}.")
    if board.last_roll:
        parts.append(
            say("Last roll: {die} by {name}.", die=board.last_roll[1], name=scene.names[board.last_roll[0]].bare)
        )
    return " ".join(parts)


def ending(scene: Scene[Action, View]) -> Picture:
    say = scene.say
    board = scene.view.board
    winner = board.finished[0]
    details = [narration.record(board, seat, say) for seat in clockwise(len(board.steps))]
    headline = say("{name} wins!", name=scene.names[winner].drawn)
    how = say("first to bring all coins home, in {count} rolls", count=sum(board.faces[winner]))
    standings = (
        f"{board.place(seat)}. {scene.names[seat].bare}: {details[seat]}. {say('Rolled')}: "
        + ", ".join(f"{face} ×{count}" for face, count in enumerate(board.faces[seat], 1))
        + "."
        for seat in sorted(board.order, key=board.place)
    )
    paint = partial(draw_ending, board, sitters(scene), headline, how, details, say("Rolled"))
    return Picture(NAME, paint, " ".join(standings))
