"""A score as sound: four instruments over a light beat, synthesised from sine waves."""

import wave as wav
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO

import numpy as np
from numpy.typing import NDArray

from engine.musikclub.music import MusicRequested
from engine.musikclub.records import Voice

try:
    import soundfile
except (ImportError, OSError):  # on some machines, such as Alpine, it comes without its library
    soundfile = None

HAS_MP3 = soundfile is not None and "MP3" in soundfile.available_formats()

Wave = NDArray[np.float64]

VERSION = 1
RATE = 22_050
TAIL = 1.0
PEAK = 0.8
"""MP3 overshoots a little when it is decoded, so this leaves it room."""


def _partials(phase: Wave, time: Wave, *partials: tuple[float, float, float]) -> Wave:
    """Each is a multiple of the pitch, its strength, and how fast it dies away."""
    wave = np.zeros_like(phase)
    for multiple, strength, decay in partials:
        wave += strength * np.sin(multiple * phase) * np.exp(-decay * time)
    return wave


def _vibraphone(phase: Wave, time: Wave) -> Wave:
    return (
        0.5 * _partials(phase, time, (1, 1, 2), (4, 0.22, 9), (2, 0.08, 4)) * (1 + 0.15 * np.sin(2 * np.pi * 5 * time))
    )


def _pad(phase: Wave, time: Wave) -> Wave:
    voices = sum(
        _partials(phase * tune, time, (1, level, 0.15), (2, level * 0.3, 0.3), (3, level * 0.14, 0.4))
        for tune, level in ((1, 0.6), (0.997, 0.2), (1.003, 0.2))
    )
    return np.asarray(0.42 * voices * np.minimum(1, time / 0.18))


def _electric_piano(phase: Wave, time: Wave) -> Wave:
    return 0.55 * np.sin(phase + 1.1 * np.exp(-5 * time) * np.sin(phase)) * np.exp(-2.6 * time)


def _bass(phase: Wave, time: Wave) -> Wave:
    # A phone's speaker cannot play the root, and the ear fills it in from these overtones.
    return 0.6 * _partials(phase, time, (1, 1, 1.2), (2, 0.5, 2), (3, 0.28, 3.5), (4, 0.14, 5))


INSTRUMENTS: dict[Voice, Callable[[Wave, Wave], Wave]] = {
    Voice.SOPRANO: _vibraphone,
    Voice.ALTO: _pad,
    Voice.TENOR: _electric_piano,
    Voice.BASS: _bass,
}


def _seconds(length: float) -> Wave:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


@lru_cache(maxsize=64)
def _tone(voice: Voice, pitch: int, length: float) -> NDArray[np.float32]:
    time = _seconds(length + 0.08)
    without_clicks = np.minimum(1, np.minimum(time / 0.005, (time[-1] - time) / 0.08))
    phase = 2 * np.pi * 440 * 2 ** ((pitch - 69) / 12) * time
    return np.asarray(INSTRUMENTS[voice](phase, time) * without_clicks, np.float32)


def _drums() -> tuple[Wave, Wave]:
    time = _seconds(0.2)
    kick = 0.3 * np.sin(2 * np.pi * (48 * time + 2.4 * (1 - np.exp(-38 * time)))) * np.exp(-26 * time)
    hiss = np.diff(np.random.default_rng(0).standard_normal(len(time) + 2), 2)
    return kick, 0.016 * hiss * np.exp(-70 * time)


def _track(music: MusicRequested) -> Wave:
    if music.version != VERSION:
        raise ValueError(f"music of version {music.version} cannot be played")
    beat = 60 / music.tempo
    track = np.zeros(round((music.beats * beat + TAIL) * RATE))

    def add(wave: NDArray[np.floating], at: float) -> None:
        start = round(at * beat * RATE)
        track[start : start + len(wave)] += wave[: len(track) - start]

    for note in music.notes:
        add(_tone(note.voice, note.pitch, note.duration * beat) * note.velocity / 127, note.time)
    delay = round(0.75 * beat * RATE)
    track[delay:] += 0.12 * track[:-delay]
    kick, hat = _drums()
    for count in range(music.beats):
        add(kick * (0.6 if count % 2 else 1), count)
        add(hat, count + 0.5)
    track *= PEAK / max(1.2, float(np.abs(track).max()))
    return track


def to_mp3(music: MusicRequested) -> bytes:
    """MP3, because it is what Discord plays in place on every phone."""
    track = _track(music)
    file = BytesIO()
    with soundfile.SoundFile(file, "w", RATE, 1, format="MP3") as encoder:
        for start in range(0, len(track), RATE):
            encoder.write(track[start : start + RATE])
    return file.getvalue()


def to_wav(music: MusicRequested) -> bytes:
    """For a machine that cannot make MP3. It is ten times the size: 3.5 MB for the longest night."""
    file = BytesIO()
    with wav.open(file, "wb") as encoder:
        encoder.setparams((1, 2, RATE, 0, "NONE", ""))
        encoder.writeframes((_track(music) * np.iinfo(np.int16).max).astype(np.int16).tobytes())
    return file.getvalue()
