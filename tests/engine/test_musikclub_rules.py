"""One test or more for each numbered rule of docs/musikclub.md, and the music."""

from dataclasses import replace
from io import BytesIO
from statistics import fmean

import mido
import numpy as np
import pytest
import soundfile

from engine.arena import matches
from engine.chance import seed_from
from engine.game import IllegalAction
from engine.musikclub import MUSIKCLUB
from engine.musikclub.actions import Pick, Stop
from engine.musikclub.music import MusicRequested, score
from engine.musikclub.records import PROGRESSIONS, Sleeve
from render.musikclub.midi import to_midi
from render.musikclub.sound import to_mp3
from tests.positions import mix, musikclub


def play(state, code):
    return MUSIKCLUB.apply(state, state.club.turn, MUSIKCLUB.parse(code))


def dice(state):
    return {playing.record.code: playing.die for playing in state.club.mix}


def packed(*picks, order=(0, 1)):
    state, _ = MUSIKCLUB.start(2, {}, seed_from(0), None)
    for seat in order:
        state, _ = MUSIKCLUB.apply(state, seat, picks[seat])
    return state


def test_m1_chance_picks_who_opens_and_the_chords():
    clubs = [MUSIKCLUB.start(3, {}, seed_from(number), None)[0].club for number in range(50)]
    assert {club.first for club in clubs} == {0, 1, 2} and {club.chords for club in clubs} == set(PROGRESSIONS)


def test_m2_m3_a_crate_is_16_plain_records_and_two_sleeves_whoever_picks_first():
    picks = Pick(frozenset({Sleeve.DUCK, Sleeve.DROP})), Pick()
    state = packed(*picks)
    crate = state.hands[0] + state.crates[0]
    assert sorted(record.cost for record in crate) == [1] * 8 + [2] * 12 + [6] * 4 and len(set(crate)) == 24
    assert len(state.sleeves[1]) == 2 and MUSIKCLUB.view(state, 0).sleeves[1] is None
    assert packed(*picks, order=(1, 0)) == state


def test_m3_swell_lifts_ones_other_dice_in_the_line_to_at_most_six():
    state, _ = play(musikclub("sAswell bG", "sC.0.0.5 sG.1.0.1 sE.2.1.2 aE.0.0.2"), "sAswell.3.3")
    assert dice(state) == {"sC": 6, "sG": 3, "sE": 2, "aE": 2, "sAswell": 3}


def test_m3_m8_a_full_chord_counts_before_duck_clears_the_bar():
    state, events = play(musikclub("bCduck bG", "sC.0.1.2 aE.0.1.5 tC.0.0.1 sG.1.1.2"), "bCduck.0.3")
    assert dice(state) == {"aE": 3, "tC": 1, "sG": 2, "bCduck": 3} and state.club.crowds[0].chords == 1
    assert (
        isinstance(events[-1], MusicRequested) and len({note.voice for note in events[-1].notes if note.time < 4}) == 4
    )


def test_m3_drop_gains_one_and_m8_covering_fills_nothing():
    state, _ = play(musikclub("bCdrop", "sC.0.1.2 aE.0.1.5 tC.0.0.1 bG.0.1.5"), "bCdrop.0.6")
    assert (state.club.crowds[0].total, "bG" in dice(state)) == (1, False)


def test_m4_to_m6_applause_comes_before_the_fade_and_a_tie_holds_nothing():
    state, _ = play(musikclub("sC", "sC.0.1.1 aCloop.0.1.4 tC.0.1.3 tF.3.0.3 bG.0.0.2"), "stop")
    assert state.club.crowds[1].total == 2 and dice(state) == {"aCloop": 4, "tC": 2, "tF": 3, "bG": 2}
    assert len(state.hands[1]) == 5 and len(state.club.dice) == 2


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("sC.1.3", "off_key"),
        ("sC.0.3", "too_quiet"),
        ("sC.2.5", "no_such_die"),
        ("aCloop.0.3", "too_dear"),
        ("tC.0.3", "not_held"),
    ],
)
def test_m7_what_cannot_be_spun(code, reason):
    with pytest.raises(IllegalAction, match=reason):
        play(musikclub("sC aCloop", "sE.0.1.3"), code)


def test_m7_the_second_die_ends_the_turn():
    state, _ = play(musikclub("sC aE"), "sC.0.6")
    assert (state.club.dice, play(state, "aE.0.3")[0].club.turn) == ((3,), 1)


@pytest.mark.parametrize(
    ("crowds", "round_", "expected"),
    [
        ((14, 3), 5, ["won", "lost"]),
        ((14, 15), 5, ["lost", "won"]),
        ((14, 14), 9, ["won", "won"]),
        ((13, 2), 9, ["drawn", "drawn"]),
    ],
)
def test_m9_m10_the_round_is_played_out_to_a_win_a_shared_win_or_a_stalemate(crowds, round_, expected):
    state, _ = play(musikclub("sC", crowds=crowds, round_=round_), "stop")
    assert MUSIKCLUB.outcome(state) is None
    state, events = MUSIKCLUB.apply(state, 1, Stop())
    assert [standing.verdict for standing in MUSIKCLUB.outcome(state).standings] == expected
    assert (events[-1].occasion, events[-1].version) == ("night", 1)


def test_the_normal_dj_beats_a_random_one():
    assert fmean(match.shares[0] for match in matches(MUSIKCLUB, ["normal", "random"], {}, 30, 0, float)) > 0.75


FULL = mix("sE.0.0.6 sD.1.0.6 sC.2.0.6 sAswell.3.0.6 aG.0.0.6 aB.1.0.6 aA.2.0.6 aCduck.3.0.6")
FULL += mix("tC.0.1.6 tGloop.1.1.6 tE.2.1.6 tA.3.1.6 bG.0.1.6 bG.1.1.6 bA.2.1.6 bF.3.1.6")


def test_a_clip_holds_the_requested_pitches_at_their_times_and_does_not_clip():
    music = score("chord", [FULL])
    wave, rate = soundfile.read(BytesIO(to_mp3(music)))
    beat = 60 / music.tempo
    assert 0.3 < np.abs(wave).max() < 0.95 and abs(len(wave) / rate - music.beats * beat) < 1.5

    def strength(pitch, start, length):
        part = wave[round(start * beat * rate) : round((start + length) * beat * rate)]
        probe = np.exp(2j * np.pi * 440 * 2 ** ((pitch - 69) / 12) * np.arange(len(part)) / rate)
        return abs(np.sum(part * np.hanning(len(part)) * probe)) / len(part)

    for note in (note for note in music.notes if note.duration >= 1):
        heard = strength(note.pitch, note.time, note.duration)
        assert all(heard > 2 * strength(note.pitch + off, note.time, note.duration) for off in (-1, 1)), note
    assert strength(74, 4, 1.5) > 10 * strength(74, 0, 1.5), (
        "the soprano's D sounds in the second bar, not in the first"
    )


def test_the_die_sets_the_velocity_and_midi_holds_every_note():
    music = score("night", [mix("sC.0.0.1"), FULL])
    file = mido.MidiFile(file=BytesIO(to_midi(music)))
    struck = [(message.note, message.velocity) for message in file if message.type == "note_on" and message.velocity]
    assert sorted(struck) == sorted((note.pitch, note.velocity) for note in music.notes) and struck[0] == (72, 57)
    assert file.length == pytest.approx(32 * 60 / music.tempo, abs=0.01)


def test_music_of_an_unknown_version_is_refused():
    with pytest.raises(ValueError, match="version 2"):
        to_mp3(replace(score("chord", [FULL]), version=2))
