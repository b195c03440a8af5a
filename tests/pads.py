"""Pads for tests: a short notation, and a strategy that makes any pad."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import strategies as st

from engine.doppelkopf import entries
from engine.doppelkopf.entries import BadEntry, Entry
from engine.doppelkopf.pad import BockRule, Kind, Pad, Settings, Trigger, Writing
from engine.doppelkopf.value import Band, Call, Party, Played, Side


def pad_of(*rounds, players=4, **settings):
    """Each round is its winners and points, such as "AB2". One or three make a solo, and ! starts Bock."""
    pad = Pad((None,) * players, tuple(range(players)), 0, settings=Settings(**settings))
    for text in rounds:
        pad = entries.write(pad, entry(text))
    return pad


def entry(text, **more):
    winners = tuple("ABCDEFG".index(letter) for letter in text if letter.isalpha())
    return Entry(winners, int(text.strip("ABCDEFG!")), len(winners) != 2, "!" in text, **more)


NOTES = st.sampled_from(["", "=1", "Summe"])
WRITINGS = st.sampled_from(Writing)


@st.composite
def any_pad(draw, writings=WRITINGS):
    pad = pad_of(
        players=draw(st.integers(4, 7)),
        pass_after_solo=draw(st.booleans()),
        doubling=draw(st.booleans()),
        bock=draw(st.sampled_from([BockRule.QUEUE, BockRule.STACK])),
        triggers=tuple(draw(st.sets(st.sampled_from(Trigger)))),
        writing=draw(writings),
        cents_per_point=draw(st.sampled_from([0, 5])),
    )
    pad = replace(pad, name=draw(NOTES), note=draw(NOTES), day=draw(st.sampled_from(["", "2025-12-31"])))
    parties = st.builds(Party, st.sampled_from(Call), st.integers(0, 1))
    for kind in draw(st.lists(st.sampled_from("rrrrgfesdv"), max_size=16)):
        playing = draw(st.permutations(pad.playing(pad.next_dealer)))
        with suppress(BadEntry):
            if kind in "re":
                count, old = (
                    draw(st.integers(1, 3)),
                    draw(st.sampled_from(pad.rounds)) if kind == "e" and pad.rounds else None,
                )
                chosen = tuple((old.players if old else playing)[:count])
                given = Entry(chosen, draw(st.integers(0, 4)), bock=draw(st.booleans()), note=draw(NOTES))
                game, side = (
                    draw(st.sampled_from([None, Kind.ARMUT if count == 2 else Kind.JACKS])),
                    draw(st.sampled_from([None, *Side])),
                )
                pad = entries.write(pad, replace(given, kind=game, winning_side=side), old and old.id)
            elif kind == "g":
                played = Played(draw(st.sampled_from(Band)), draw(parties), draw(parties))
                pad = entries.write(pad, Entry(tuple(playing[: draw(st.integers(1, 2))]), played=played))
            elif kind == "f":
                amounts = [draw(st.integers(-2, 2)) for _ in range(3)]
                pad = entries.write_free(
                    pad,
                    dict(zip(playing, [*amounts, -sum(amounts)], strict=True)),
                    draw(NOTES),
                )
            elif kind == "s":
                seating = draw(st.permutations(range(len(pad.persons) + 1)))[: draw(st.integers(4, 7))]
                pad = entries.seat(pad, (*pad.persons, None), seating, seating[0])
            elif kind == "v" and pad.rounds:
                pad = entries.make_void(pad, draw(st.sampled_from(pad.rounds)).id)
            elif pad.rows:
                pad = entries.delete(pad, draw(st.sampled_from(pad.rows)).id)
    return pad
