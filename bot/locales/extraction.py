"""Collecting every text that users read."""

import ast
from collections.abc import Iterator
from io import BytesIO

from babel.messages import Catalog
from babel.messages.pofile import write_po

from bot.wording import CATALOGUES

TEMPLATE = CATALOGUES / "stammtisch.pot"
MARKERS = {"say": 1, "N_": 1, "Refusal": 1, "plural": 2}
"""The functions whose first arguments are texts, and how many those are."""


def marked_calls() -> Iterator[tuple[str, ast.Call, list[ast.expr]]]:
    """Babel's own extractor reads tokens, and loses its way in nested calls and f-strings."""
    package = CATALOGUES.parent
    for file in sorted(package.rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and (count := MARKERS.get(ast.unparse(node.func).rpartition(".")[2])):
                yield file.relative_to(package).as_posix(), node, node.args[:count]


def collect() -> Catalog:
    catalogue = Catalog()
    for file, _call, arguments in marked_calls():
        if texts := [str(argument.value) for argument in arguments if isinstance(argument, ast.Constant)]:
            catalogue.add(texts[0] if len(texts) == 1 else tuple(texts), locations=[(file, 0)])
    return catalogue


def template() -> bytes:
    """With no dates or line numbers, so that it changes only when a text does."""
    file = BytesIO()
    write_po(file, collect(), width=120, omit_header=True, sort_output=True, include_lineno=False)
    return file.getvalue()
