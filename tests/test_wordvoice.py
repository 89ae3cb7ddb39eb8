import json
from pathlib import Path

import numpy as np
import pytest
import soundfile
from praatio import textgrid
from pydantic import ValidationError

import tnorm
from tnorm.wordvoice import Record, TimedWord, annotate, annotate_manifest, boundary, mfa_text, script
from tnorm.wordvoice.acoustics import HOP, RATE, measure


@pytest.mark.parametrize(
    ("lang", "text", "units"),
    [
        ("en", "In 1999, 'twas Jo's $5.", "in nineteen ninety nine twas jo's five dollars"),
        ("en", "你好 [laughter] <unk>", "你好 [laughter]"),
        ("zh", "2个iPhone，It's 好[laughter]", "两 个 iPhone It s 好 laughter"),
        ("yo", "Ẹ̀kọ́ márùn-ún", "ẹ̀kọ́ márùn ún"),
        ("bo", "མི་ ༣ ཡོད།", "མི གསུམ ཡོད"),
    ],
)
def test_units(lang, text, units):
    assert mfa_text(text, lang) == units


@pytest.mark.parametrize(
    ("lang", "text", "spoken", "controls"),
    [
        (
            "en",
            "[eng:1]Stop[dur:320][ton: fall] now",
            "Stop[dur:320][ton:fall] now",
            {"dur": {0: 320}, "ton": {0: "fall"}},
        ),
        (
            "en",
            "25[pit:-0.5] cats, [bnd:b4] ok",
            "twenty five[pit:-0.5] cats[bnd:b4], ok",
            {"pit": {1: -0.5}, "bnd": {2: "b4"}},
        ),
        ("en", "Hi. $5[eng:0.5] million", "Hi. five[eng:0.5] million dollars", {"eng": {1: 0.5}}),
        ("zh", "2024[dur:80]年2[dur:90]个", "二零二四[dur:80]年两[dur:90]个", {"dur": {3: 80, 5: 90}}),
    ],
)
def test_controls_stay_on_their_unit(lang, text, spoken, controls):
    result = script(text, lang)
    assert (result.spoken, result.controls) == (spoken, controls)


@pytest.mark.parametrize("tag", ["[eng:2]", "[pit:nan]", "[bnd:b5]", "[ton:up]", "[dur:fast]"])
def test_a_wrong_control_is_refused(tag):
    with pytest.raises(tnorm.InputError, match="at offset 2"):
        script(f"go{tag}", "en")


def test_boundary_thresholds():
    gaps = [-0.01, 0.004, 0.01, 0.05, 0.06, 0.18, 0.19, 0.40, 0.41]
    assert [boundary(gap) for gap in gaps] == ["b0", "b0", "b1", "b1", "b2", "b2", "b3", "b3", "b4"]


def grid(path, intervals, length=2.0, form="long_textgrid"):
    tiers = textgrid.Textgrid(0, length)
    tiers.addTier(textgrid.IntervalTier("phones", [(0, length, "x")], 0, length))
    tiers.addTier(textgrid.IntervalTier("words", intervals, 0, length))
    tiers.save(str(path), form, includeBlankSpaces=True)
    return path


INTERVALS = [(0.1, 0.3, "jo"), (0.3, 0.4, "'s"), (0.4, 0.84, "two"), (0.89, 1.2, "<unk>")]


@pytest.mark.parametrize(("form", "encoding"), [("long_textgrid", "utf-16"), ("short_textgrid", "utf-8-sig")])
def test_times_and_pauses_come_from_the_alignment(tmp_path, form, encoding):
    path = grid(tmp_path / "clip.TextGrid", INTERVALS, form=form)
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    record = annotate("Jo's 2 zorbs.", "en", path)
    assert [(w.word, w.start, w.duration) for w in record.mfa_words] == [
        ("jo's", 0.1, 0.3),
        ("two", 0.4, 0.44),
        ("zorbs", 0.89, 0.31),
    ]
    assert (record.utt, record.bnd, record.f0) == ("clip", ["b0", "b1", "b4"], None)
    assert Record.model_validate_json(record.to_json()) == record


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Jo's 3 z", "unit 1 is 'three'.*'two' at 0.4 s"),
        ("Jo's 2", "'<unk>' follows at 0.89"),
        ("Jo's 2 z z", "before unit 3"),
    ],
)
def test_a_disagreement_says_where(tmp_path, text, message):
    with pytest.raises(tnorm.InputError, match=message):
        annotate(text, "en", grid(tmp_path / "a.TextGrid", INTERVALS))


def test_a_short_textgrid_needs_no_final_line_break(tmp_path):
    path = Path(grid(tmp_path / "a.TextGrid", [(0, 1, "two"), (1, 2, "cats")], form="short_textgrid"))
    path.write_text(path.read_text().rstrip())
    assert annotate("2 cats", "en", path).mfa_words[-1].model_dump() == {"word": "cats", "start": 1, "end": 2}


def aligned(path, labels):
    return grid(path, [(place, place + 1, label) for place, label in enumerate(labels.split())], length=9)


@pytest.mark.parametrize(
    ("lang", "text", "labels", "ends"),
    [
        ("ja", "水をください。", "水 を ください", [1, 3]),
        ("ja", "水をください。", "水 <unk> ください", [1, 3]),
        ("ja", "水をください。", "水 を <unk>", [1, 3]),
        ("ja", "時々ね", "時 ね", [1, 2]),
        ("ja", "iPhoneを買う", "iphone を 買 う", [2, 3, 4]),
        ("zh", "這裡好了", "這 裏 好 瞭", [1, 2, 3, 4]),
        ("en", "so [laugh] well [hes]", "so [laughter] well <cutoff>", [1, 2, 3, 4]),
        ("en", "so [noise] sil", "so [bracketed] sp sil", [1, 2, 4]),
    ],
)
def test_the_aligner_may_cut_and_spell_units_in_its_own_way(tmp_path, lang, text, labels, ends):
    record = annotate(text, lang, aligned(tmp_path / "a.TextGrid", labels))
    assert [word.word for word in record.mfa_words] == mfa_text(text, lang).split()
    assert ([word.end for word in record.mfa_words], record.confidence) == (ends, None)


@pytest.mark.parametrize(
    ("lang", "text", "labels"),
    [
        ("ja", "水をください", "水 が ください"),
        ("ja", "水をください", "水 を"),
        ("zh", "這裡", "那 裏"),
        ("en", "so well", "so [laughter]"),
        ("en", "an ice", "a nice"),
    ],
)
def test_other_words_are_still_refused(tmp_path, lang, text, labels):
    with pytest.raises(tnorm.InputError, match=r"a\.TextGrid: .*unit [01]"):
        annotate(text, lang, aligned(tmp_path / "a.TextGrid", labels))


def test_units_that_the_aligner_joined_share_its_time_and_are_marked(run):
    result = run("annotate", "水をください", "-l", "ja", "--textgrid", aligned("a.TextGrid", "水_を ください"))
    record = Record.model_validate_json(result.stdout)
    assert ([(w.start, w.end) for w in record.mfa_words], record.confidence) == ([(0, 0.5), (0.5, 2)], False)
    assert "--no_tokenization" in result.stderr


def found_ends(folder, grids, clips):
    """Each grid's only word ends at its number, which shows the one that a row was given."""
    for end, name in enumerate(grids, 1):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        grid(folder / f"{name}.TextGrid", [(0, end, "hi")], length=9)
    rows = [json.dumps({"key": key, "audio": audio, "txt": "Hi"}) + "\n" for key, audio in clips.items()]
    (folder / "in.jsonl").write_text("".join(rows))
    return [row["mfa_words"][0]["end"] for row in annotate_manifest(folder / "in.jsonl", "en", folder)]


def test_textgrids_are_found_in_speaker_folders(tmp_path):
    clips = {"b1": "wav/bola/1.wav", "a1": "wav\\ade\\1.wav", "k": "x.wav", "ade/2": "y.wav"}
    assert found_ends(tmp_path, ["ade/1", "bola/1", "bola/k", "ade/2", "bola/2"], clips) == [2, 1, 3, 4]


@pytest.mark.parametrize(
    ("grids", "clips", "message"),
    [
        (["ade/1", "bola/2"], {"k": "bola/1.wav"}, "no k.TextGrid or 1.TextGrid in .*bola"),
        (["ade/1", "bola/1"], {"k": "1.wav"}, "both ade.1.TextGrid and bola.1.TextGrid"),
        (["1"], {"a": "ade/1.wav", "b": "bola/1.wav"}, "line 2: 1.TextGrid would serve both"),
    ],
)
def test_no_row_gets_another_speakers_times(tmp_path, grids, clips, message):
    with pytest.raises(tnorm.InputError, match=message):
        found_ends(tmp_path, grids, clips)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"bnd": ["b0"]}, "bnd has 1 entries"),
        ({"eng": [0, 1.5]}, "less than or equal to 1"),
        ({"tone": ["flat", "up"]}, "valley"),
        ({"mfa_text": "a c"}, "unit 1 is 'c'"),
        ({"duration": 1}, "in a clip of 1"),
        ({"mfa_words": [{"word": "a", "start": 1, "end": 2}, {"word": "b", "start": 0, "end": 1}]}, "unit 1 starts"),
    ],
)
def test_a_record_is_checked(change, message):
    words = [{"word": "a", "start": 0, "end": 1}, {"word": "b", "start": 1, "end": 2}]
    good = {
        "utt": "u",
        "audio_path": "",
        "duration": 2,
        "text": "",
        "mfa_text": "a b",
        "mfa_words": words,
        "bnd": ["b0"] * 2,
    }
    Record(**good)
    with pytest.raises(ValidationError, match=message):
        Record(**good | change)


def voice(hertz, decibels=-20, rate=RATE):
    """A second of a sine whose pitch passes through the given values, at the given RMS level."""
    pitch = np.exp(np.interp(np.linspace(0, 1, rate), np.linspace(0, 1, len(hertz)), np.log(hertz)))
    return np.sqrt(2) * 10 ** (decibels / 20) * np.sin(2 * np.pi * np.cumsum(pitch) / rate)


WORD = [TimedWord(word="a", start=0.1, end=0.9)]


@pytest.mark.parametrize(
    ("hertz", "tone"),
    [
        ([168, 168], "flat"),
        ([150, 190], "rise"),
        ([190, 150], "fall"),
        ([110, 250], "rrise"),
        ([250, 110], "ffall"),
        ([130, 220, 130], "peak"),
        ([220, 130, 220], "valley"),
    ],
)
def test_contours(hertz, tone):
    assert measure(voice(hertz), WORD)[2] == [tone]


@pytest.mark.parametrize(
    ("hertz", "decibels", "f0", "eng"), [(69, -38.3, -1, 0), (168, -22.3, 0, 0.5), (409, -6.3, 1, 1)]
)
def test_the_scales(hertz, decibels, f0, eng):
    measured = measure(voice([hertz] * 2, decibels), WORD)
    assert [*measured[0], *measured[1]] == pytest.approx([f0, eng], abs=0.03)


@pytest.mark.parametrize("samples", [0, 100, RATE])
def test_silence_gives_no_nan(samples):
    assert measure(np.zeros(samples), WORD) == ([0], [0], ["flat"])


def test_the_tracker_can_be_replaced():
    def always_high(samples):
        frames = len(samples) // HOP + 1
        return np.full(frames, 409.0), np.ones(frames)

    assert measure(voice([100, 100]), WORD, always_high)[0] == pytest.approx([1], abs=0.01)


def fixed_pitch(hertz):
    return lambda samples: (np.resize(hertz, len(samples) // HOP + 1), np.ones(len(samples) // HOP + 1))


def test_a_span_has_the_frames_from_its_start_up_to_its_end():
    rising = fixed_pitch(np.geomspace(60, 500, 63))
    # The middle 80% of these hold the frames 7 to 10, and 8 to 10. Three frames are too few for a contour.
    words = [TimedWord(word="a", start=0.10, end=0.17), TimedWord(word="a", start=0.11, end=0.18)]
    f0, _, tone = measure(voice([168, 168]), words, rising)
    assert tone[0] != tone[1] == "flat"
    assert f0 == pytest.approx([-0.8261, -0.8069], abs=1e-3)


def test_the_louder_half_of_five_frames_is_two():
    swelling = np.exp(np.linspace(-12, 0, RATE // 2))
    levels = [measure(swelling, [TimedWord(word="a", start=t, end=t)])[1][0] for t in (0.384, 0.4)]
    (eng,) = measure(swelling, [TimedWord(word="a", start=0.33, end=0.41)])[1]
    assert 0 < levels[0] < levels[1] < 1
    assert eng == pytest.approx(np.mean(levels), abs=1e-3)


def test_voicing_is_decided_on_frames_that_are_not_centred():
    samples = np.zeros(RATE)
    samples[10 * HOP : 12 * HOP] = 0.008  # centred frames would halve it at both ends, and leave one voiced frame
    assert measure(samples, WORD, fixed_pitch([409.0]))[0] == pytest.approx([1], abs=0.01)


def test_the_command_annotates_text_and_manifests(run):
    assert json.loads(run("annotate", "2[dur:80] cats", "-l", "en").stdout)["controls"] == {"dur": {"0": 80}}
    soundfile.write("a.wav", np.stack([voice([168, 168], rate=44_100)] * 2, axis=1), 44_100)
    grid("k.TextGrid", [(0.1, 0.9, "two")], length=1)
    Path("in.jsonl").write_text('{"key": "k", "audio": "a.wav", "txt": "2"}\n')
    run("annotate", "--manifest", "in.jsonl", "--textgrid", ".", "--audio", ".", "-l", "en", "-o", "out.jsonl")
    record = Record.model_validate_json(Path("out.jsonl").read_text())
    assert (record.utt, record.audio_path, record.bnd, record.tone) == ("k", "a.wav", ["b2"], ["flat"])
    assert record.f0 == pytest.approx([0], abs=0.02)
    assert "not a readable TextGrid" in run("annotate", "2", "-l", "en", "--textgrid", "a.wav", fails=True).stderr
