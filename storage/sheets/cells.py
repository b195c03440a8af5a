"""What a single cell says."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

UNCALCULATED = "\0="
"""Stands for a formula whose result is not in the file."""

MINUS_SIGNS = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"), "-")
SITS_OUT = {"", "-", "--", "x", "g", "geber", "/", "*", ".", "n/a"}

HEADINGS = {
    "round": r"round|runde|rd|lfd|nr|no|#|spiel|game|(spiel|runden?|round|game|lfd) ?(nr|no|nummer|number)",
    "points": r"points?|pts|punkte?|pkt|wert|value|spielwert|spielpunkte|score",
    "solo": r"solo|solist(in)?|soloist",
    "bock": r"bock|bockrunde",
    "note": r"notes?|notiz(en)?|bemerkung(en)?|kommentar|comments?|anmerkung(en)?",
    "other": r"dealer|geber(in)?|datum|date|(uhr)?zeit|time|\w*summe|sum|total|gesamt|stand|\u03c3|∑"
    r"|check|kontrolle|probe|re|[ck]ontra|partei|side|(spiel)?art|sieger|winners?|ansagen?|absagen?|extras?|sonderpunkte?|augen"
    r"|eyes|fuchs|füchse|karlchen|doppelkopf|doko|hochzeit|armut|fa[ck]tor|tisch|table|ort|kasse|euro|€|stammtisch",
}
SUM_LABEL = re.compile(
    r"\W*(sum|summen?|(sub|grand )?totals?|gesamt\w*|\w*summe|(end|zwischen|spiel)?stand|(end)?ergebnis|Σ|∑)\W*",
    re.IGNORECASE,
)
FOOT_LABEL = re.compile(
    r"\W*(platz(ierung)?|rang|rank|place|euro?|cents?|geld|money|betrag|zu zahlen|(durch)?schnitt|average|ø|siege|wins"
    r"|spiele|games|max(imum)?|min(imum)?)\W*|€",
    re.IGNORECASE,
)


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


@lru_cache(maxsize=4096)
def number(cell: str) -> int | None:
    """A whole number in any usual spelling, or None."""
    if re.fullmatch(r"-?[0-9]{1,15}", cell):
        return int(cell)
    text = unicodedata.normalize("NFKC", cell).translate(MINUS_SIGNS).removeprefix("'").strip()
    text = re.sub(r'^="(.*)"$', r"\1", text)
    text = re.sub(r"^\((.*)\)$|^(.*[0-9])-$", r"-\1\2", text)  # as accountants write a minus
    if re.fullmatch(r"[-+]?[0-9](\.[0-9]{1,15})?E\+0[0-9]", text):
        return int(Decimal(text)) if Decimal(text) % 1 == 0 else None
    # A score is whole, so 1.234 has a thousands separator. Only 1.000 could be either, and is refused.
    if match := re.fullmatch(r"([-+±]?) ?([0-9]{1,15})(?:[.,]0{1,2}|[.,]0{4,}|\.)?", text):
        return int(match[2]) * (-1 if match[1] == "-" else 1)
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}([.,'’ ][0-9]{3}){1,4}", text) and not re.fullmatch(r"[-+]?\d+[.,]000", text):
        return int(re.sub(r"[.,'’ ]", "", text))
    return None


def is_figure(cell: str) -> bool:
    """Whether it is meant as a number, whole or not."""
    return number(cell) is not None or cell == UNCALCULATED or bool(re.fullmatch(r"[-+−]?\d+([.,]\d+)?", cell))


def sits_out(cell: str) -> bool:
    return cell.translate(MINUS_SIGNS).casefold() in SITS_OUT


def heading(cell: str) -> str | None:
    """What stands under it, if that is not a player."""
    text = " ".join(re.sub(r"[-_.:]", " ", cell.casefold()).split())
    return next((role for role, pattern in HEADINGS.items() if re.fullmatch(pattern, text)), None)


def ordinal(cell: str) -> int | None:
    """The number in a cell of the round column, such as 3, 3., #3, 3a or Spiel 3. Of 2/3 it is the 3."""
    match = re.fullmatch(r"(?:[^\W\d]{1,6}\.? ?|#|\d+[./-](?=\d*[1-9]))?(\d{1,6})(?:[.,]0+|[a-z.):])?", cell)
    return int(match[1]) if match else None


def is_mark(cell: str) -> bool:
    """Whether a cell of the round column stands for a round."""
    return ordinal(cell) is not None or bool(re.fullmatch(r"(?i:[sf]|solo)|[IVXL]+\.?", cell))
