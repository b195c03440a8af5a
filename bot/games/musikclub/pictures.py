"""Which picture a scene gets, and the same in words."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.games.musikclub import captions, narration
from bot.games.musikclub.booth import first_sleeve
from bot.games.musikclub.forecast import ClubScene, chosen_record, in_order, is_last_round
from bot.games.musikclub.narration import NOTES, SLEEVES, VOICES, named
from bot.pictures import Picture
from engine.musikclub.events import Played
from engine.musikclub.mix import holders, in_slot
from engine.musikclub.records import BARS, CHORDS, HIGHEST_DIE, TARGETS, Record, Sleeve, Voice
from render.ending import Place
from render.musikclub import closing, club, crates, mix, records, room
from render.musikclub.club import Night
from render.musikclub.colours import PALETTE
from render.musikclub.words import Offer, Prospect
from render.seats import MARKS
from render.theme import WIDTH

NAME = "musikclub.png"


def picture(scene: ClubScene) -> Picture:
    if scene.view.club.over:
        return _closing(scene)
    if scene.view.club.picking:
        return _packing(scene)
    night = _night(scene)
    alt = _club_in_words(scene)
    if scene.seat is None:
        return Picture(NAME, partial(club.draw_board, night), alt)
    if record := chosen_record(scene):
        places = captions.prospects(scene.view.club, record, scene.say)
        alt += f" {_choice_in_words(scene, record, places)}"
        return Picture(NAME, partial(club.draw_choice, night, record, places), alt)
    offers = [captions.offer(scene, record) for record in in_order(scene.view)]
    alt += " " + scene.say("Your hand: {cards}.", cards="; ".join(_offer_in_words(scene, offer) for offer in offers))
    return Picture(NAME, partial(club.draw_hand, night, offers), alt)


def _night(scene: ClubScene) -> Night:
    say = scene.say
    now = scene.view.club
    spun = [event for _, event in scene.news() if isinstance(event, Played)]
    # An onlooker's news has no last move of their own to begin at.
    latest = spun[-2:] if scene.seat is None else [event for event in spun if event.seat != scene.seat] or spun
    fresh = {(event.record.voice, event.bar) for event in latest}
    words = captions.words(say, now.target)
    return Night(now, scene.sitters(), words, captions.when(now, say), is_last_round(now), fresh)


def _packing(scene: ClubScene) -> Picture:
    say = scene.say
    seat = scene.seat
    first = first_sleeve(scene)
    picked = [] if seat is None else [first] if first else sorted(scene.view.sleeves[seat] or ())
    if seat is None:
        crate = None
    elif picked or seat in scene.view.club.picking:
        crate = say("Your crate: 16 plain records and your 2 sleeves")
    else:
        crate = say("Chance picks yours once everyone has packed")
    heading = say("Everyone picks 2 sleeves. Each holds 4 special records.")
    night = _night(scene)
    alt = " ".join(
        [f"{night.words.goal}.", heading, captions.sleeves_in_words(night.words), *([f"{crate}."] if crate else [])]
    )
    return Picture(NAME, partial(crates.draw_packing, night, heading, crate, picked), alt)


def _closing(scene: ClubScene) -> Picture:
    say = scene.say
    now = scene.view.club
    sitters = scene.sitters()
    order = sorted(range(now.seats), key=lambda seat: -now.crowds[seat].total)
    places = [
        Place(
            1 + sum(other.total > now.crowds[seat].total for other in now.crowds),
            sitters[seat],
            narration.sources(now.crowds[seat], say),
            str(now.crowds[seat].total),
            say("crowd"),
            seat in now.leaders,
        )
        for seat in order
    ]
    if len(now.leaders) == 1:
        headline = say("{name} wins!", name=sitters[now.leaders[0]].name)
        how = say("with the biggest crowd, after {round} rounds", round=now.round)
    elif now.leaders:
        headline = say("A shared win!")
        how = say("with equal crowds, after {round} rounds", round=now.round)
    else:
        headline = say("Stalemate")
        how = say("Nobody reached {goal} crowd in {round} rounds", goal=now.target, round=now.round)
    details = narration.result(scene)[1]
    alt = " ".join([f"{headline} ({how}).", *(f"{scene.names[seat].bare}: {details[seat]}." for seat in order)])
    sleeves = [scene.view.sleeves[seat] or frozenset() for seat in order]
    return Picture(NAME, partial(closing.draw_closing, headline, how, places, sleeves), alt.replace("\n-# ", ", "))


def _club_in_words(scene: ClubScene) -> str:
    say = scene.say
    now = scene.view.club
    notes = scene.say.signs(NOTES)
    crowds = zip(scene.names, now.crowds, strict=True)
    parts = [
        say(
            "{when}. Crowd of {target}: {djs}. Notes of the bars: {chords}.",
            when=captions.when(now, say),
            target=now.target,
            djs=", ".join(f"DJ{seat} {name.bare} {crowd.total}" for seat, (name, crowd) in enumerate(crowds, 1)),
            chords=", ".join(" ".join(notes[note] for note in CHORDS[chord]) for chord in now.chords),
        )
    ]
    held = holders(now.mix, now.seats)
    for voice, word in VOICES.items():
        slots = (
            f"DJ{slot.owner + 1} {slot.die}" + (" Loop" if slot.record.sleeve is Sleeve.LOOP else "")
            if slot
            else say("free")
            for slot in (in_slot(now.mix, voice, bar) for bar in BARS)
        )
        holder = f" (DJ{held[voice][0] + 1} +{held[voice][1]})" if voice in held else ""
        parts.append(f"{say(word)}{holder}: {', '.join(slots)}.")
    return " ".join([*parts, say("Dice: {dice}.", dice=", ".join(map(str, now.dice)))])


def _offer_in_words(scene: ClubScene, offer: Offer) -> str:
    say = scene.say
    record = offer.record
    bars = [str(bar + 1) for bar in sorted(offer.bars)]
    where = say.plural("bar {bars}", "bars {bars}", len(bars), bars=" ".join(bars)) if bars else ""
    cost = f"{record.cost}+" if record.cost < HIGHEST_DIE else record.cost
    effect = say(SLEEVES[record.sleeve].brief) if record.sleeve else ""
    return ", ".join(filter(None, [f"{named(record, say)} {cost}", effect, where, offer.verdict]))


def _choice_in_words(scene: ClubScene, record: Record, places: list[Prospect]) -> str:
    say = scene.say
    told = []
    for place in places:
        results = (f"{result.die}: {result.standing} {result.margin}".strip() for result in place.results)
        told.append(", ".join(filter(None, [f"{say('Bar')} {place.bar + 1}", place.gain, place.remark, *results])))
    return f"{named(record, say)}: {'; '.join(told)}."


def warm_up() -> Iterator[Callable[[], object]]:
    yield lambda: PALETTE.colours
    yield partial(room.room, WIDTH)
    yield room.stage
    yield room.dance_floor
    yield from (partial(crates.card, sleeve) for sleeve in Sleeve)
    for voice in Voice:
        yield partial(mix.tab, voice)
        yield from (partial(records.cover, voice, None, playable) for playable in (True, False))
    yield from (partial(records.spinning, mark, fresh) for mark in MARKS[: max(TARGETS)] for fresh in (True, False))
