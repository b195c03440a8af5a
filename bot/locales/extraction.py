"""Collecting every text that users read, from the bot or from a game's package."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from bot.wording import CATALOGUES

BOT = CATALOGUES.parent
TEMPLATE = Path("locales", "stammtisch.pot")
MARKERS = {"say": 1, "N_": 1, "Refusal": 1, "plural": 2}
"""The functions whose first arguments are texts, and how many those are."""


def own_packages() -> list[Path]:
    """The bot, and each of its games."""
    return sorted(folder.parent for folder in BOT.rglob("locales"))


def marked_calls(package: Path = BOT) -> Iterator[tuple[str, ast.Call, list[ast.expr]]]:
    """Babel's own extractor reads tokens, and loses its way in nested calls and f-strings.

    A package within, that has catalogues of its own, is left out.
    """
    apart = {folder.parent for folder in package.rglob("locales")} - {package}
    for file in sorted(file for file in package.rglob("*.py") if apart.isdisjoint(file.parents)):
        for node in ast.walk(ast.parse(file.read_bytes(), file)):
            if isinstance(node, ast.Call) and (count := MARKERS.get(ast.unparse(node.func).rpartition(".")[2])):
                yield file.relative_to(package).as_posix(), node, node.args[:count]


def collect(package: Path = BOT) -> Catalog:
    catalogue = Catalog()
    for file, _call, arguments in marked_calls(package):
        if texts := [str(argument.value) for argument in arguments if isinstance(argument, ast.Constant)]:
            catalogue.add(texts[0] if len(texts) == 1 else tuple(texts), locations=[(file, 0)])
    return catalogue


def write_template(package: Path) -> int:
    """With no dates or line numbers, so that it changes only when a text does. Gives the number of texts."""
    catalogue = collect(package)
    template = package / TEMPLATE
    template.parent.mkdir(exist_ok=True)
    with template.open("wb") as file:
        write_po(file, catalogue, width=120, omit_header=True, sort_output=True, include_lineno=False)
    return len(catalogue)
