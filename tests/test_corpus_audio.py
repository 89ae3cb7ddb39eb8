from pathlib import Path

import datasets
import numpy
import pytest
import soundfile
from corpusfiles import jsonl, names, read, rows, tone, write

PARTS = ("train", "val", "test")
PITCHES = {"one": 300, "two": 500, "three": 700}


def pitch_of(path):
    samples, rate = soundfile.read(path, always_2d=True)
    return round(numpy.abs(numpy.fft.rfft(samples[:, 0])).argmax() * rate / len(samples))


def load(kind, **where):
    loaded = datasets.load_dataset(kind, cache_dir=str(Path("cache").resolve()), **where)
    return loaded.cast_column("audio", datasets.Audio(decode=False))


@pytest.fixture(autouse=True)
def light_datasets(monkeypatch):
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    # This step imports PyTorch even to store a path.
    monkeypatch.setattr(
        datasets.Audio,
        "encode_example",
        lambda _, value: {"bytes": None, "path": value} if isinstance(value, str) else value,
    )


def audiofolder():
    lines = [f"{tone(f'in/train/{text}.wav', pitch=pitch)[3:]},{text}\n" for text, pitch in PITCHES.items()]
    return write("in/metadata.csv", "file_name,text\n" + "".join(lines))


def in_folders(field):
    """The files have one name, and lie outside the manifest's folder."""
    files = {text: tone(f"{text}/a.flac", rate=44_100, channels=2, pitch=pitch) for text, pitch in PITCHES.items()}
    return write("in/m.jsonl", jsonl(*({field: f"../{path}", "text": text} for text, path in files.items())))


def ljspeech():
    for pitch in PITCHES.values():
        tone(f"in/wavs/LJ{pitch}.wav", pitch=pitch)
    return write("in/metadata.csv", "".join(f"LJ{pitch}|{text}\n" for text, pitch in PITCHES.items()))


@pytest.mark.parametrize(
    ("source", "output", "options"),
    [
        (audiofolder, "o/{split}/metadata.csv", []),
        (audiofolder, "o", ["--audio", "copy"]),
        (audiofolder, "o/{split}/metadata.parquet", ["--audio", "link"]),
        (lambda: in_folders("audio_filepath"), "o/{split}/metadata.jsonl", ["--audio", "wav"]),
        (lambda: in_folders("audio"), "o/{split}/metadata.jsonl", ["--audio", "copy", "--ratios", "1,0,0"]),
        (ljspeech, "o/{split}/metadata.jsonl", ["--audio", "copy", "--ratios", "2,0,1"]),
    ],
)
def test_a_split_loads_as_an_audiofolder(run, source, output, options):
    run("split", source(), "-o", output, "-l", "en", *options)
    parts = load("audiofolder", data_dir=str(Path("o").resolve()))
    assert len(parts) == len(names("o"))
    found = [(row["text"], pitch_of(row["audio"]["path"])) for part in parts.values() for row in part]
    assert sorted(found) == sorted(PITCHES.items())


def test_parquet_from_datasets_loads_again(run):
    sound = Path(tone("a.wav")).read_bytes()
    made = datasets.Dataset.from_dict({"text": ["2", None], "audio": [{"bytes": sound, "path": "a.wav"}] * 2})
    made.cast_column("audio", datasets.Audio(decode=False)).to_parquet("in.parquet")
    result = run("corpus", "in.parquet", "-o", "o/o.parquet", "-l", "en", "-p", "tts", "--to", "said", "--check-audio")
    assert "audio_" not in result.stderr
    loaded = datasets.load_dataset("parquet", data_files=str(Path("o/o.parquet").resolve()), cache_dir="cache")["train"]
    assert isinstance(loaded.features["audio"], datasets.Audio)
    assert [(row["said"], row["audio"]["bytes"]) for row in loaded] == [("two", sound), (None, sound)]


def test_wav_is_16_khz_mono_beside_its_manifest(run):
    run("split", in_folders("audio_filepath"), "-o", "o", "-l", "en", "--audio", "wav", "-j", 2)
    for name in PARTS:
        (row,) = rows(f"o/{name}.jsonl")
        info = soundfile.info(path := Path("o", row["audio_filepath"]))
        assert (row["audio_filepath"], info.samplerate, info.channels, info.frames) == (
            f"{name}/a.wav",
            16_000,
            1,
            16_000,
        )
        assert pitch_of(path) == PITCHES[row["text"]]


def test_a_list_of_ids_keeps_its_customary_folder(run):
    run("split", ljspeech(), "-o", "o/{split}/metadata.csv", "-l", "en", "--audio", "link")
    for name in PARTS:
        id = read(f"o/{name}/metadata.csv").partition("|")[0]
        assert Path(f"o/{name}/wavs/{id}.wav").samefile(f"in/wavs/{id}.wav")


def test_an_audiofolder_that_could_not_load_is_refused(run):
    arguments = ["-o", "o/{split}/metadata.jsonl", "-l", "en"]
    assert "--audio copy" in run("split", in_folders("audio_filepath"), *arguments, fails=True).stderr
    write("in/m.jsonl", jsonl(*({"audio": "../one/a.flac", "offset": n / 4, "text": f"{n}"} for n in range(3))))
    assert "a stretch of" in run("split", "in/m.jsonl", *arguments, "--audio", "link", fails=True).stderr
    source = audiofolder()
    Path("in/train/three.wav").unlink()
    assert "line 4: --audio cannot find" in run("split", source, *arguments, fails=True).stderr
    write("in/train/three.wav", "no sound")
    assert "line 4: --audio wav cannot" in run("split", source, *arguments, "--audio", "wav", fails=True).stderr
    assert not Path("o").exists()


def test_no_audio_is_overwritten(run):
    arguments = ["split", in_folders("audio"), "-o", "o", "-l", "en", "--audio", "copy"]
    run(*arguments)
    run(*arguments)
    write("o/val/a.flac", "mine")
    assert "would overwrite" in run(*arguments, fails=True).stderr
    assert (read("o/val/a.flac"), len(names("o"))) == ("mine", 6)


def test_audio_is_checked_on_request(run):
    tone("d/ok.wav", 2)
    tone("d/long.flac", 31, rate=8000)
    write("d/bad.wav", "no sound")
    Path("d/cut.flac").write_bytes(Path("d/long.flac").read_bytes()[:9000])
    cases = [
        ({"audio_filepath": "ok.wav", "duration": 2.01}, ""),
        ({"audio_filepath": "long.flac", "offset": 20, "duration": 5}, ""),
        ({"audio_filepath": "gone.wav"}, "flag:audio_missing"),
        ({"audio_filepath": "bad.wav"}, "flag:audio_unreadable"),
        ({"audio_filepath": "cut.flac"}, "flag:audio_unreadable"),
        ({"audio_filepath": "a.wav", "shard_id": 0}, "flag:audio_unchecked"),
        ({"audio_filepath": "long.flac"}, "flag:audio_too_long"),
        ({"audio_filepath": "ok.wav", "duration": 3}, "flag:wrong_duration"),
        ({"audio_filepath": "long.flac", "offset": 30, "duration": 5}, "flag:wrong_duration"),
        ({"audio_filepath": "ok.wav", "text": "far too many words " * 5 + "here"}, "flag:text_too_long"),
    ]
    write("d/in.jsonl", jsonl(*({"text": "a few words", **row} for row, _ in cases)))
    run("corpus", "d/in.jsonl", "-o", "d/o.jsonl", "-l", "en", "--check-audio", "--mark", "found")
    assert [row["found"] for row in rows("d/o.jsonl")] == [wanted for _, wanted in cases]
    result = run("corpus", "d/in.jsonl", "-o", "d/o.jsonl", "-l", "en", "--drop", "audio_missing")
    assert "dropped: audio_missing 1" in result.stderr
    assert "names no audio" in run("corpus", write("in.txt", "a\n"), "-l", "en", "--check-audio", fails=True).stderr
