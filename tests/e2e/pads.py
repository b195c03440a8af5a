"""Ways to get a pad going, by commands and clicks alone."""

import re


async def start_pad(club, scorer, names="Anna\nBen\nCem\nDana", place=None, **fields):
    answer = await scorer.submit(await scorer.slash("doko start", place), names=names, **fields)
    assert "pad is open" in answer.text, answer.text
    return place or club.thread


def sheet(club, place=None):
    return next(seen for seen in reversed(club.messages(place)) if seen.of_kind("pad.view"))


def totals(club, place=None):
    """As the picture's description has them."""
    listed = re.match(r"Totals: (.*? [+−]?\d+)\.(?: |$)", sheet(club, place).alt)[1]
    return {name: int(total.replace("−", "-")) for name, total in re.findall(r"(.+?) ([+−]\d+|0)(?:, |$)", listed)}


async def behind_more(club, player, label):
    return await player.click((await player.click(sheet(club), "More")).last, label)


async def tap(player, panel, *labels):
    for label in labels:
        answer = await player.click(panel.now(), label)
    return answer


async def write(player, winners, place=None, **options):
    return await player.slash("doko round", place, winners=winners, **options)


async def choose(player, seen, prompt, beginning):
    """The first choice of that menu that begins so."""
    labels = [option["label"] for option in seen.control(prompt)["options"]]
    return await player.select(seen, prompt, next(label for label in labels if label.startswith(beginning)))


async def edit(club, player, beginning):
    return (await choose(player, sheet(club), "Edit or delete a round", beginning)).last


async def work_out(player, panel, re, eyes):
    await tap(player, panel, "Work it out", *(f"☐ {name}" for name in re))
    await player.select(panel.now(), "Re's eyes", f"Re: {eyes}")
