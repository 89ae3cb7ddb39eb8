"""Each unit's energy, pitch and contour. The formulas are the data set's; the pitch tracker is not."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import TypeAlias

from tnorm.errors import InputError, needs_extra
from tnorm.outputs import PathLike
from tnorm.wordvoice.record import TimedWord, Tone

with needs_extra("audio", "measuring audio"):
    import librosa
    import numpy as np
    import soundfile
    from numpy.typing import NDArray
    from scipy.interpolate import PchipInterpolator
    from scipy.ndimage import median_filter
    from scipy.signal import resample, savgol_filter

RATE = 16_000
HOP = 256
Curve: TypeAlias = NDArray[np.float64]
Tracker: TypeAlias = Callable[[Curve], tuple[Curve, Curve]]
"""Takes mono samples at 16 kHz. Gives the pitch in Hz and a periodicity from 0 to 1, for every 256th sample."""

_WINDOW = 1024


def yin(samples: Curve) -> tuple[Curve, Curve]:
    """librosa's YIN. It gives no periodicity, so that is how well each frame matches itself a period later."""
    pitch = librosa.yin(samples, fmin=50, fmax=500, sr=RATE, frame_length=_WINDOW, hop_length=HOP)
    frames, half = _frames(samples, _WINDOW), _WINDOW // 2
    later = np.take_along_axis(frames, np.rint(RATE / pitch).astype(int)[:, None] + np.arange(half), axis=1)
    now = frames[:, :half]
    return pitch, (now * later).sum(axis=1) / (np.linalg.norm(now, axis=1) * np.linalg.norm(later, axis=1) + 1e-12)


def load(path: PathLike) -> Curve:
    try:
        channels, rate = soundfile.read(path, always_2d=True)
    except (soundfile.SoundFileError, OSError) as error:
        raise InputError(f"cannot read the audio in {path}: {error}") from error
    samples: Curve = np.nan_to_num(channels.mean(axis=1))
    return samples if rate == RATE else librosa.resample(samples, orig_sr=rate, target_sr=RATE)


def measure(
    samples: Curve, words: Sequence[TimedWord], tracker: Tracker | None = None
) -> tuple[list[float], list[float], list[Tone]]:
    """`f0`, `eng` and `tone`, one of each for each word. A clip with no voice has mid pitch and is flat."""
    frames = _frames(samples, HOP)
    level = _smoothed(np.log(np.sqrt((frames**2).mean(axis=1)) + 1e-8), 7)
    energy = np.maximum(np.interp(level, (-8, -0.5), (0, 5)), 2)
    pitch = _pitch_curve(*(tracker or yin)(samples), _amplitude(samples))
    f0, eng, tone = [], [], []
    for word in words:
        louder = np.sort(_during(energy, word.start, word.end))
        louder = louder[-(len(louder) // 2) :] if len(louder) >= 4 else louder
        eng.append(round(float(np.interp((louder.mean() - 2) / 3, (0.13, 0.95), (0, 1))), 4))
        margin = (word.end - word.start) / 10
        middle = _during(pitch, word.start + margin, word.end - margin) if pitch.size else pitch
        f0.append(round(float(np.interp(middle.mean(), (-0.8, 0.75), (-1, 1))), 4) if middle.size else 0.0)
        tone.append(_contour(middle))
    return f0, eng, tone


def _frames(samples: Curve, size: int) -> Curve:
    """Centred on every 256th sample."""
    return np.lib.stride_tricks.sliding_window_view(np.pad(samples, size // 2), size)[::HOP]


def _amplitude(samples: Curve) -> Curve:
    """Of the 256 samples that start at each frame's time. Unlike the others, these frames are not centred."""
    amplitude: Curve = np.abs(np.pad(samples, (0, HOP - len(samples) % HOP))).reshape(-1, HOP).mean(axis=1)
    return amplitude


def _smoothed(curve: Curve, points: int) -> Curve:
    curve = median_filter(curve, 3, mode="nearest")
    return savgol_filter(curve, points, 2) if len(curve) >= points else curve


def _pitch_curve(pitch: Curve, periodicity: Curve, amplitude: Curve) -> Curve:
    """Log pitch from -1 to 1, with unvoiced frames filled in; empty if no frame is voiced."""
    count = min(len(pitch), len(periodicity), len(amplitude))
    if count < len(amplitude) - 2 or len(pitch) > len(amplitude) + 2:
        raise InputError(f"the tracker gave {len(pitch)} frames for {len(amplitude)}; its hop must be {HOP} samples")
    pitch = np.asarray(pitch)[:count]
    voiced = np.flatnonzero((np.asarray(periodicity)[:count] > 0.2) & (amplitude[:count] > 0.005) & (pitch > 0))
    if len(voiced) < 2:
        return np.empty(0)
    filled = PchipInterpolator(voiced, np.log(pitch[voiced]))(np.clip(np.arange(count), voiced[0], voiced[-1]))
    return np.interp(_smoothed(filled, 9), (4.0, 6.3), (-1, 1))


def _during(curve: Curve, start: float, end: float) -> Curve:
    """The frames from `start` up to, but not at, `end`. A span that holds none gets the next one."""
    first, last = (bisect_left(range(len(curve)), time, key=lambda frame: frame * HOP / RATE) for time in (start, end))
    first = min(first, len(curve) - 1)
    return curve[first : max(first + 1, last)]


def _contour(pitch: Curve) -> Tone:
    if len(pitch) < 4:
        return "flat"
    bend, slope, _ = np.polyfit(np.linspace(-1, 1, 16), resample(pitch, 16), 2)
    if abs(slope) > 0.09:
        return "rrise" if slope > 0 else "ffall"
    if abs(bend) > 0.05 and abs(slope / (2 * bend)) < 0.6:
        return "valley" if bend > 0 else "peak"
    if abs(slope) > 0.03:
        return "rise" if slope > 0 else "fall"
    return "flat"
