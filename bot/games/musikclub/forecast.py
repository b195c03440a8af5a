"""What a spin would bring, worked out by the engine's own rules, so that no screen promises anything else."""

from typing import NamedTuple

from bot.games.contract import Scene
from engine.musikclub.actions import Action, Spin
from engine.musikclub.mix import Mix, Playing, holders, loudness, spun
from engine.musikclub.records import BY_CODE, LAST_ROUND, Record, Voice
from engine.musikclub.rules import spins
from engine.musikclub.state import Club
from engine.musikclub.view import View

ClubScene = Scene[Action, View]


class Forecast(NamedTuple):
    spin: Spin
    crowd: int
    lead: int
    """Over the loudest rival in the record's line. Below 0 it is a lag."""
    full_chord: bool
    covered: Playing | None
    turned: int
    """How many other dice the record's sleeve changes."""
    also_takes: tuple[Voice, ...]


def leads_in(club: Club, mix: Mix) -> dict[Voice, int]:
    """Of the DJ whose turn it is, in each line."""
    return {voice: sums.pop(club.turn) - max(sums) for voice, sums in loudness(mix, club.seats).items()}


def forecast(club: Club, spin: Spin) -> Forecast:
    result = spun(club.mix, club.turn, spin)
    voice = spin.record.voice
    before, after = leads_in(club, club.mix), leads_in(club, result.mix)
    return Forecast(
        spin,
        result.crowd,
        after[voice],
        result.full_chord is not None,
        result.covered,
        sum(playing not in result.mix for playing in club.mix if playing is not result.covered),
        tuple(other for other, lead in after.items() if other is not voice and before[other] <= 0 < lead),
    )


def best(forecasts: list[Forecast]) -> Forecast:
    return max(forecasts, key=lambda outcome: (outcome.crowd, outcome.lead))


def is_last_round(club: Club) -> bool:
    return bool(club.leaders) or club.round == LAST_ROUND


def lines_yet_to_score(club: Club) -> list[Voice]:
    """Those held by DJs who have their turn later in this round."""
    place = {seat: (seat - club.first) % club.seats for seat in range(club.seats)}
    return [voice for voice, (seat, _) in holders(club.mix, club.seats).items() if place[seat] > place[club.turn]]


def is_on_turn(scene: ClubScene) -> bool:
    club = scene.view.club
    return scene.seat == club.turn and not club.picking and not club.over


def in_order(view: View) -> list[Record]:
    """The hand, as picture and buttons show it."""
    return sorted(view.hand, key=lambda record: (list(Voice).index(record.voice), record.cost, record.note))


def open_spins(scene: ClubScene) -> list[Spin]:
    return spins(scene.view.club, tuple(in_order(scene.view))) if is_on_turn(scene) else []


def forecasts_for(club: Club, record: Record) -> list[Forecast]:
    return [forecast(club, spin) for spin in spins(club, (record,))]


def draft_of(club: Club, record: Record) -> str:
    return f"{club.round}.{len(club.dice)}.{record.code}"


def chosen_record(scene: ClubScene) -> Record | None:
    record = BY_CODE.get(scene.draft.rpartition(".")[2])
    playable = record and any(spin.record == record for spin in open_spins(scene))
    return record if record and playable and scene.draft == draft_of(scene.view.club, record) else None
