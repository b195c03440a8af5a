"""Names as a scorer types them between two deals."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from itertools import combinations, permutations

from bot.interactions.refusal import Refusal
from bot.wording import plain

JOINING = {",", ";", "&", "+", "/", "and", "und"}


def folded(text: str) -> str:
    """Without case, accents or spare spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join(_words("".join(letter for letter in letters if not unicodedata.combining(letter))))


def _words(text: str) -> list[str]:
    return re.findall(r"[,;&+/]|[^\s,;&+/]+", text)


def find(typed: str, names: Mapping[int, str]) -> list[int]:
    """Who is called exactly that; failing that, whose name begins so; failing that, who has a word that does."""
    wanted = folded(typed)
    simple = {player: folded(name) for player, name in names.items()}
    return (
        [player for player, name in names.items() if _words(name.casefold()) == _words(typed.casefold())]
        or [player for player, name in simple.items() if name == wanted]
        or [player for player, name in simple.items() if name.startswith(wanted)]
        or [player for player, name in simple.items() if f" {wanted}" in name and wanted not in JOINING]
    )


def winners_in(typed: str, names: Mapping[int, str], playing: Collection[int]) -> tuple[int, ...]:
    """Names with commas, "and" or only spaces between them. A name may itself hold any of these."""
    words = _words(typed)
    winners = list[int]()
    while words:
        if words[0].casefold() in JOINING and (winners or not find(words[0], names)):
            del words[0]
            if not words:
                break
        length = next(
            (length for length in range(min(len(words), 32), 0, -1) if find(" ".join(words[:length]), names)), 1
        )
        name = " ".join(words[:length])
        words = words[length:]
        found = find(name, names)
        found = [player for player in found if player in playing] or found
        if len(found) != 1:
            listed = ", ".join(plain(names[player]) for player in found or playing)
            if found:
                raise Refusal(
                    "**{name}** could be any of: {names}. Type a little more.", name=plain(name), names=listed
                )
            raise Refusal(
                "Nobody here is called **{name}**. This round's players are: {names}.", name=plain(name), names=listed
            )
        if found[0] in winners:
            raise Refusal("**{name}** is named twice. Name each winner once.", name=plain(names[found[0]]))
        winners += found
    return tuple(winners)


def completions(typed: str, names: Mapping[int, str], playing: Collection[int]) -> list[tuple[int, ...]]:
    """The pairs, soloists and trios among the four that fit what has been typed so far."""
    four = {player: names[player] for player in playing}
    parts = [part for part in re.split(r"[,;&+/]| and | und ", typed) if part.strip()]
    if not all(find(part, four) for part in parts):
        parts = [word for word in _words(typed) if word.casefold() not in JOINING]
    candidates = [find(part, four) for part in parts]
    fitting = []
    for group in (group for size in (2, 1, 3) for group in combinations(playing, size) if size >= len(parts)):
        orders = (order for order in permutations(group) if all(map(list.__contains__, candidates, order)))
        if order := next(orders, None):
            fitting.append(order)
    return fitting
