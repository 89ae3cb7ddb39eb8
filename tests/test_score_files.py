"""Right numbers, or none. In every pair of files here, one word of five is wrong."""

import json
import re
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from corpusfiles import write

SAID = "the cat sat", "we left"
HEARD = "the cap sat", "we left"


def jsonl(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def rows(field, values, text="text", texts=SAID, **others):
    columns = {field: values, **others, text: texts}
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def said(field, values, **others):
    return jsonl(*rows(field, values, **others))


def heard_backwards(field, values, text="text", **others):
    return jsonl(*rows(field, values, text, HEARD, **others)[::-1])


def srt(*cues):
    return "".join(f"{n}\n00:00:0{a},000 --> 00:00:0{b},000\n{text}\n\n" for n, (a, b, text) in enumerate(cues, 1))


@pytest.fixture
def score(run):
    def with_files(files, *options, fails=False):
        for name, content in files.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(content, "utf-8")
        result = run("score", *files, "-l", "en", "--json", *options, fails=fails)
        return result.stderr if fails else json.loads(result.stdout)

    return with_files


IDS = "u1", "u2"
SAME_FILE = "a.wav", "a.wav"


@pytest.mark.parametrize(
    ("reference", "hypothesis"),
    [
        (said("id", IDS), heard_backwards("id", IDS, "prediction")),
        (said("utt_id", (1, 2)), heard_backwards("key", ("1", " 2"), "Hypothesis")),
        (said("segmentId", IDS), heard_backwards("sample_id", IDS, "asr_text")),
        (said("take", IDS), heard_backwards("what", IDS)),
        (said("path", ("1.mp3", "2.mp3")), heard_backwards("audio_filepath", ("/d/1.wav", "C:\\d\\2.wav"))),
        (said("wav", ("a/1.wav", "b/1.wav")), heard_backwards("source", ("/d/a/1.wav", "/d/b/1.wav"))),
        (said("id", IDS), heard_backwards("audio", ("wav/u1.wav", "wav/u2.wav"))),
        (said("audio", SAME_FILE, offset=(0, 2.5)), heard_backwards("audio", SAME_FILE, offset=(0.0, 2.5))),
        (said("id", (7, 7), speaker="ab"), heard_backwards("id", (7, 7), speaker="ab")),
        (said("id", (7, 7)), jsonl(*rows("id", (7, 7), texts=HEARD))),
        (said("id", IDS, audio=("1.wav", "2.wav")), heard_backwards("id", (5, 6), audio=("1.wav", "2.wav"))),
        (said("id", IDS), heard_backwards("id", IDS, output=("1.wav", "2.wav"))),
        (said("speaker", "ab"), jsonl(*rows("speaker", "ba", texts=HEARD))),
        (said("id", IDS, text="reference"), heard_backwards("id", IDS, "pred_text", sentence=SAID, hyp=SAID)),
    ],
)
def test_rows_pair_by_whatever_names_them(score, reference, hypothesis):
    assert {"wer": 1 / 5, "missing": 0}.items() <= score({"r.jsonl": reference, "h.jsonl": hypothesis}).items()


KALDI = "u2 we left\nu1 the cap sat\n"
SUPERVISIONS = rows("id", IDS, recording_id="rr", start=(0, 1), duration=(1, 1))


@pytest.mark.parametrize(
    "files",
    [
        {"r.txt": "s-0001 the cat sat\ns-0002 we left\n", "h.txt": "s-0002 we left\ns-0001 the cap sat\n"},
        {"text": "ab the cat sat\ncd we left\n", "h.txt": "cd we left\nab the cap sat\n"},
        {"r.txt": "the cat sat\nwe left\n", "h.txt": "the cap sat\nwe left\n\n"},
        {"r.csv": "u1|The cat sat.|The cat sat.\nu2|We left.|We left.\n", "h.txt": KALDI},
        {"r.list": "u1.wav|ada|EN|the cat sat\nu2.wav|ada|EN|we left\n", "h.txt": KALDI},
        {"r.json": json.dumps(rows("id", IDS)), "h.txt": KALDI},
        {"r.jsonl": jsonl({"id": "c", "type": "MonoCut", "supervisions": SUPERVISIONS}), "h.txt": KALDI},
        {"r.srt": srt((0, 1, SAID[0]), (1, 2, SAID[1])), "h.srt": srt((0, 1, HEARD[0]), (1, 2, HEARD[1]))},
        {"r.srt": srt((0, 2, SAID[0]), (2, 3, SAID[1])), "h.srt": srt((0, 1, "the cap"), (1, 3, "sat we left"))},
        {"both.csv": "id,text,prediction\n1,the cat sat,the cap sat\n1,we left,we left\n"},
        {"both.tsv": "Ground Truth\ttranscription\nthe cat sat\tthe cap sat\nwe left\twe left\n"},
        {"both.jsonl": jsonl(*({**x, "custom": {"hyp": h}} for x, h in zip(SUPERVISIONS, HEARD, strict=True)))},
    ],
    ids=" ".join,
)
def test_every_format_is_scored_without_its_ids(score, files):
    assert {"wer": 1 / 5, "missing": 0}.items() <= score(files).items()


def test_a_kaldi_folder_and_parquet_with_audio(run):
    Path("data").mkdir()
    for name, content in {"text": "u1 the cat sat\nu2 we left\n", "utt2spk": "u1 ada\nu2 bo\n"}.items():
        Path("data", name).write_text(content)
    audio = [{"bytes": b"RIFF", "path": f"{name}.wav"} for name in IDS[::-1]]
    pq.write_table(pa.table({"audio": audio, "prediction": HEARD[::-1]}), "h.parquet")
    found = json.loads(run("score", "data", "h.parquet", "-l", "en", "--json").stdout)
    assert [(group["name"], group["rate"]) for group in found["groups"]["speaker"]] == [("ada", 1 / 3), ("bo", 0)]


NUMBERED = {"r.txt": "1 the cat sat\n2 we left\n", "h.txt": "1 the cap sat\n2 we left\n"}
UNNAMED = "id,text,large_v3\n1,the cat sat,the cap sat\n2,we left,we left\n"


@pytest.mark.parametrize(
    ("files", "message", "way_out"),
    [
        ({"both.csv": UNNAMED}, "against itself; name the hypothesis among id, large_v3", ["--hyp-field", "large_v3"]),
        ({"r.csv": UNNAMED, "h.csv": UNNAMED}, "is a copy of the reference", ["--hyp-field", "large_v3"]),
        ({"b.jsonl": said("hyp", HEARD, asr=SAID)}, "'hyp' or 'asr' .* --hyp-field", ["--hyp-field", "hyp"]),
        (NUMBERED, "which may be ids", ["--format", "kaldi"]),
        (NUMBERED, "which may be ids", ["--columns", "id,text"]),
        ({"r.txt": "the cat sat (1)\n", "h.txt": "the cap sat (1)\n"}, "number in brackets", None),
        ({"both.csv": "text,hyp\n"}, "both.csv has no rows", None),
        ({"r.txt": "a\nb\nc\n", "h.txt": "a\nc\n"}, "3 rows", None),
        (
            {"r.jsonl": said("id", IDS), "h.jsonl": said("id", "xy", texts=HEARD)},
            "no id in common: r.jsonl has the id 'u1', and h.jsonl has the id 'x'",
            ["--by-order"],
        ),
        (
            {"r.jsonl": said("id", (1, 2)), "h.jsonl": said("id", (0, 1), texts=HEARD)},
            "only 1 of 2 rows have a partner",
            ["--by-order"],
        ),
        (
            {
                "r.jsonl": said("id", (1, 2), audio=("a.wav", "b.wav")),
                "h.jsonl": heard_backwards("id", (2, 1), audio=("a.wav", "b.wav")),
            },
            "in one way by 'id', and in another by 'audio'",
            ["--key", "audio"],
        ),
        ({"r.jsonl": said("id", IDS), "h.jsonl": said("id", ("u1", "u1"))}, "line 2: the id 'u1' is repeated", None),
    ],
)
def test_a_doubtful_pairing_is_refused_with_a_way_out(score, files, message, way_out):
    assert re.search(message, score(files, fails=True))
    if way_out:
        assert score(files, *way_out)["wer"] == 1 / 5


def test_a_file_is_not_scored_against_itself_under_any_name(run):
    Path("a.csv").write_text(UNNAMED)
    for options in [], ["--hyp-field", "TEXT"]:
        error = run("score", "a.csv", Path("a.csv").absolute(), "-l", "en", *options, fails=True).stderr
        assert "against itself" in error


def test_a_blank_line_is_an_empty_hypothesis(score):
    assert score({"r.txt": "a b\nc\nd\n", "h.txt": "a b\n\nd\n\n"})["wer"] == 1 / 4


def test_a_missing_row_counts_as_errors_and_is_reported(run):
    Path("r.jsonl").write_text(jsonl({"n": 1, "text": "a b"}, {"n": 2, "text": "c d"}, {"n": 3, "text": "e"}))
    Path("h.jsonl").write_text(said("n", (2, 1, 9), texts="xyz", pred_text=("c x", "a b", "f")))
    result = run("score", "r.jsonl", "h.jsonl", "-l", "en", "--key", "n", "--json", "--per-sample", "s.jsonl")
    assert {"wer": 2 / 5, "missing": 1, "extra": 1}.items() <= json.loads(result.stdout).items()
    assert "missing from h.jsonl, and counted as errors: 3" in result.stderr
    assert json.loads(Path("s.jsonl").read_text().splitlines()[1])["words"]["substitutions"] == 1
    Path("h.jsonl").write_text(said("n", (1, 1)))
    error = run("score", "r.jsonl", "h.jsonl", "-l", "en", "--key", "n", fails=True).stderr
    assert "line 2: the key '1' is repeated" in error


def test_a_row_is_scored_in_its_own_language(run):
    Path("b.jsonl").write_text(said("lang", ("en", "yo"), texts=("3", "ìwé 3"), hyp=("three", "ìwé mẹ́ta")))
    assert json.loads(run("score", "b.jsonl", "-l", "en,yo", "--json").stdout)["wer"] == 0


def test_no_output_overwrites_an_input(score):
    files = {"r.json": json.dumps(rows("id", IDS)), "h.txt": KALDI}
    assert "is an input" in score(files, "--report", "r.json", fails=True)
    assert "is an input" in score(files, "--per-sample", "h.txt", fails=True)


def test_sclite_files_pair_by_the_ids_in_brackets(run):
    write("ref.trn", "the cat sat (s_1)\nwe left (s_2)\n")
    write("hyp.trn", "we left (s_2)\nthe cap sat (s_1)\n")
    assert json.loads(run("score", "ref.trn", "hyp.trn", "-l", "en", "--json").stdout)["wer"] == 1 / 5


def test_a_column_named_after_the_recogniser_is_the_hypothesis(run):
    write("both.tsv", "Ground Truth\tWhisper Output\nthe cat sat\tthe cap sat\nwe left\twe left\n")
    assert json.loads(run("score", "both.tsv", "-l", "en", "--json").stdout)["wer"] == 1 / 5
