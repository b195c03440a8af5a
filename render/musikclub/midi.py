"""A score as a MIDI file, with a track for each voice."""

from io import BytesIO

from mido import Message, MetaMessage, MidiFile, MidiTrack, bpm2tempo

from engine.musikclub.music import MusicRequested
from engine.musikclub.records import Voice

# General MIDI's vibraphone, warm pad, electric piano and finger bass.
PROGRAMS = {Voice.SOPRANO: 11, Voice.ALTO: 89, Voice.TENOR: 4, Voice.BASS: 33}


def to_midi(music: MusicRequested) -> bytes:
    midi = MidiFile()
    midi.tracks.append(MidiTrack([MetaMessage("set_tempo", tempo=bpm2tempo(music.tempo))]))
    for channel, (voice, program) in enumerate(PROGRAMS.items()):
        track = MidiTrack(
            [MetaMessage("track_name", name=voice.value), Message("program_change", channel=channel, program=program)]
        )
        notes = [note for note in music.notes if note.voice is voice]
        # At one time, sorting puts an ending, with its velocity of 0, before a beginning.
        changes = sorted(
            [
                *((note.time, note.velocity, note.pitch) for note in notes),
                *((note.time + note.duration, 0, note.pitch) for note in notes),
            ]
        )
        before = 0
        for time, velocity, pitch in changes:
            tick = round(time * midi.ticks_per_beat)
            track.append(Message("note_on", channel=channel, note=pitch, velocity=velocity, time=tick - before))
            before = tick
        midi.tracks.append(track)
    file = BytesIO()
    midi.save(file=file)
    return file.getvalue()
