"""All that a game's author needs. docs/adding-a-game.md walks through it; `stammtisch.conformance` checks a game."""

from bot.games.contract import TEAM_SIGNS, GameScreens, Name, OneOf, Recording, Scene, Section, Switch
from bot.games.package import GamePackage
from bot.pictures import Picture
from bot.screen import Button, Choice, Menu, Row, Style, in_rows
from bot.wording import N_, Say
from engine import search
from engine.chance import Chance
from engine.game import (
    Game,
    IllegalAction,
    Kind,
    Outcome,
    Picks,
    Prompt,
    RankedBy,
    Seat,
    Standing,
    Teams,
    Verdict,
    clockwise,
    with_item,
)
from engine.inspection import Inspector
from engine.options import Clash, ForSeats, OnlyWith, Options, Setting
from render import theme
from render.canvas import Canvas, Palette, Sketch, Sprite, mix, rounded

__all__ = [
    "N_",
    "TEAM_SIGNS",
    "Button",
    "Canvas",
    "Chance",
    "Choice",
    "Clash",
    "ForSeats",
    "Game",
    "GamePackage",
    "GameScreens",
    "IllegalAction",
    "Inspector",
    "Kind",
    "Menu",
    "Name",
    "OneOf",
    "OnlyWith",
    "Options",
    "Outcome",
    "Palette",
    "Picks",
    "Picture",
    "Prompt",
    "RankedBy",
    "Recording",
    "Row",
    "Say",
    "Scene",
    "Seat",
    "Section",
    "Setting",
    "Sketch",
    "Sprite",
    "Standing",
    "Style",
    "Switch",
    "Teams",
    "Verdict",
    "clockwise",
    "in_rows",
    "mix",
    "rounded",
    "search",
    "theme",
    "with_item",
]
