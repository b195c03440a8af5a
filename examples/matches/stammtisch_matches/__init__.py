from pathlib import Path

from stammtisch import GamePackage
from stammtisch_matches.inspector import MatchesInspector
from stammtisch_matches.screens import MatchesScreens

PACKAGE = GamePackage(
    screens=MatchesScreens(), inspector=MatchesInspector(), catalogues=Path(__file__).with_name("locales")
)
