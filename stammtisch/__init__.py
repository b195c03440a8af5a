"""All that a game's author needs. docs/adding-a-game.md walks through it; `stammtisch.conformance` checks a game."""

from bot.games.contract import TEAM_SIGNS, GameScreens, Illustrated, Name, OneOf, Recording, Scene, Section, Switch
from bot.games.lesson import Lesson, Tip
from bot.games.package import GamePackage
from bot.games.seats import SEAT_SIGNS
from bot.pictures import Picture
from bot.screen import Button, Choice, Menu, Row, Style, in_rows
from bot.signs import Sign
from bot.wording import N_, Say
from engine import search
from engine.chance import Chance, seed_from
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
from render import ending, seats, svg, theme
from render.canvas import Canvas, Palette, Sketch, Sprite, ground, mix, rounded, sprite, tone
from render.palette import ArtPalette

__all__ = [
    "N_",
    "SEAT_SIGNS",
    "TEAM_SIGNS",
    "ArtPalette",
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
    "Illustrated",
    "Inspector",
    "Kind",
    "Lesson",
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
    "Sign",
    "Sketch",
    "Sprite",
    "Standing",
    "Style",
    "Switch",
    "Teams",
    "Tip",
    "Verdict",
    "clockwise",
    "ending",
    "ground",
    "in_rows",
    "mix",
    "rounded",
    "search",
    "seats",
    "seed_from",
    "sprite",
    "svg",
    "theme",
    "tone",
    "with_item",
]
