"""A DJ's panel. Nobody knows this game, so it says what each record needs and what each spin would gain."""

from bot.games.contract import Scene
from bot.games.musikclub.narration import SLEEVES, VOICES, named
from bot.screen import Button, Row, Style, in_rows
from bot.wording import Say
from engine.musikclub.actions import Action, Pick, Spin, Stop
from engine.musikclub.mix import holders, loudness, spun
from engine.musikclub.records import BARS, BY_CODE, CHORDS, SLEEVE_COSTS, Record, Sleeve
from engine.musikclub.rules import spins
from engine.musikclub.state import Club
from engine.musikclub.view import View
from render.musikclub.club import in_order


def _open_spins(scene: Scene[Action, View]) -> list[Spin]:
    club = scene.view.club
    return spins(club, scene.view.hand) if scene.seat == club.turn else []


def _draft(club: Club, record: Record) -> str:
    return f"{club.round}.{len(club.dice)}.{record.code}"


def chosen_record(scene: Scene[Action, View]) -> Record | None:
    record = BY_CODE.get(scene.draft.rpartition(".")[2])
    playable = record and any(spin.record == record for spin in _open_spins(scene))
    return record if record and playable and scene.draft == _draft(scene.view.club, record) else None


def advice(scene: Scene[Action, View]) -> str | None:
    say, club = scene.say, scene.view.club
    if scene.seat in club.picking:
        return (
            say("Pick a second sleeve.")
            if scene.draft in SLEEVES
            else say("Pack your crate: pick two sleeves, unseen by the others.")
        )
    if club.picking or scene.seat != club.turn:
        return None
    if record := chosen_record(scene):
        return say("Where should {record} play, and with which die?", record=named(record, say))
    dice = say.all_of(list(map(str, club.dice)))
    if not _open_spins(scene):
        return say("No record can be spun with {dice}, so end your turn.", dice=dice)
    return say.plural(
        "Spin a record with your {dice}.", "Your turn: spin a record with each die, {dice}.", len(club.dice), dice=dice
    )


def notes(scene: Scene[Action, View]) -> list[str]:
    say, club = scene.say, scene.view.club
    if club.picking:
        goal = say(
            "Each turn you roll two dice and spin a record with each, on a free slot or over a lower die. "
            "Every line in which your dice add up highest wins you 1 crowd a turn, and then they fade by 1. "
            "Filling a bar wins 1 too. The round in which someone reaches {target} is the last. "
            "A sleeve adds four records to your crate:",
            target=club.target,
        )
        sleeves = [
            say(
                "**{sleeve}** needs a die of {cost}+: {effect}",
                sleeve=say(words.label),
                cost=SLEEVE_COSTS[sleeve],
                effect=say(words.meaning),
            )
            for sleeve, words in SLEEVES.items()
        ]
        return [goal, *sleeves] if scene.seat in club.picking else []
    if record := chosen_record(scene):
        places = [f"`{_place(spin, say)}` {_gain(scene, spin)}" for spin in _open_spins(scene) if spin.record == record]
        effect = (
            [f"{say(SLEEVES[record.sleeve].label)}: {say(SLEEVES[record.sleeve].meaning)}"] if record.sleeve else []
        )
        return [*effect, *places, say("-# Each line that you still hold at your next turn wins 1 crowd.")]
    return [_about(scene, record) for record in sorted(scene.view.hand, key=in_order)]


def _about(scene: Scene[Action, View], record: Record) -> str:
    say, club = scene.say, scene.view.club
    bars = [str(bar + 1) for bar in BARS if record.note in CHORDS[club.chords[bar]]]
    parts = [
        say("needs {cost}+", cost=record.cost),
        say.plural("bar {bars}", "bars {bars}", len(bars), bars=", ".join(bars)),
    ]
    parts += [say(SLEEVES[record.sleeve].meaning)] if record.sleeve else []
    text = f"**{named(record, say)}** {' · '.join(parts)}"
    if not bars:
        return say("🚫 **{record}** is in none of tonight's chords", record=named(record, say))
    if scene.seat != club.turn or any(spin.record == record for spin in _open_spins(scene)):
        return text
    too_low = max(club.dice) < record.cost
    why = say("your dice are too low") if too_low else say("the dice there are at least as high as yours")
    return f"🚫 {text} · *{why}*"


def describe(action: Action, say: Say) -> str:
    if isinstance(action, Pick):
        return say.all_of([say(words.label) for sleeve, words in SLEEVES.items() if sleeve in action.sleeves])
    return f"{named(action.record, say)}, {_place(action, say)}" if isinstance(action, Spin) else say("End turn")


def _place(spin: Spin, say: Say) -> str:
    return say("Bar {bar} with {die}", bar=spin.bar + 1, die=spin.die)


def _gain(scene: Scene[Action, View], spin: Spin) -> str:
    say, club = scene.say, scene.view.club
    result, voice, seat = spun(club.mix, club.turn, spin), spin.record.voice, club.turn
    sums, line = loudness(result.mix, club.seats)[voice], say(VOICES[voice])
    lead = sums[seat] - max(total for other, total in enumerate(sums) if other != seat)
    parts = [say("**+{count} crowd** now", count=result.crowd)] if result.crowd else []
    parts += [say("full chord")] if result.full_chord else []
    if lead > 0:
        parts.append(say("you hold {line} by {lead}", line=line, lead=lead))
    else:
        parts.append(
            say("{lead} behind in {line}", line=line, lead=-lead)
            if lead
            else say("level in {line}, so nobody holds it", line=line)
        )
    before, after = holders(club.mix, club.seats), holders(result.mix, club.seats)
    for other, (holder, _) in after.items():
        if other is not voice and holder == seat != before.get(other, (None, 0))[0]:
            parts.append(say("you also take {line}", line=say(VOICES[other])))
    if result.covered:
        parts.append(
            say("covers your own {die}", die=result.covered.die)
            if result.covered.owner == seat
            else say("covers a rival's {die}", die=result.covered.die)
        )
    return " · ".join(parts)


def controls(scene: Scene[Action, View]) -> list[Row]:
    say, club, open_ = scene.say, scene.view.club, _open_spins(scene)
    if club.picking:
        return _sleeves(scene) if scene.seat in club.picking else []
    if record := chosen_record(scene):
        places = [Button(_place(spin, say), scene.move(spin), Style.GOOD) for spin in open_ if spin.record == record]
        return [*in_rows(places, 2), [Button(say("Back"), scene.pick(""))]]
    records = [
        Button(named(record, say), scene.pick(_draft(club, record)), Style.GOOD if playable else Style.PLAIN, playable)
        for record in sorted(scene.view.hand, key=in_order)
        for playable in [any(spin.record == record for spin in open_)]
    ]
    mine = scene.seat == club.turn
    return [
        *in_rows(records, 2),
        [Button(say("End turn"), scene.move(Stop()), Style.MAIN if mine and not open_ else Style.PLAIN, mine)],
        [],
    ]


def _sleeves(scene: Scene[Action, View]) -> list[Row]:
    say, buttons = scene.say, []
    first = Sleeve(scene.draft) if scene.draft in SLEEVES else None
    for sleeve, words in SLEEVES.items():
        if sleeve is first:
            buttons.append(Button(f"☑ {say(words.label)}", scene.pick(""), Style.GOOD))
        else:
            buttons.append(
                Button(
                    f"☐ {say(words.label)}",
                    scene.move(Pick(frozenset({first, sleeve}))) if first else scene.pick(sleeve),
                )
            )
    return [*in_rows(buttons, 2), [Button(say("Let chance pick"), scene.move(Pick()), Style.MAIN)], []]
