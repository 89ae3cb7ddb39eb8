from pathlib import Path

import pytest
from corpusfiles import jsonl, names, read, rows, write

PARTS = ("train", "val", "test")


def four_speakers(texts=100):
    return [
        {"speaker": speaker, "duration": 30, "audio_path": f"{speaker}{n}.wav", "text": written}
        for n in range(texts)
        for speaker, written in zip("abcd", [f"Go {n}.", f"go {n}", f"GO-{n}!", f"[noise] go {n}"], strict=True)
    ]


def test_split_keeps_a_sentence_on_one_side(run):
    write("in.jsonl", jsonl(*four_speakers()))
    table = run("split", "in.jsonl", "-o", "out/{split}/{split}.jsonl", "-l", "en").stdout.splitlines()
    assert [line.split()[:4] for line in table[1:]] == [
        ["train", "320", "160.0", "4"],
        ["val", "40", "20.0", "4"],
        ["test", "40", "20.0", "4"],
    ]
    parts = [rows(f"out/{name}/{name}.jsonl") for name in ("train", "val", "test")]
    assert [len({row["audio_path"][7:] for row in part}) for part in parts] == [80, 10, 10]
    assert parts[2][0]["audio_path"].startswith("../../a")


def test_split_repeats_for_a_seed(run):
    write("in.tsv", "sentence\n" + "".join(f"word {n}\n" for n in range(50)))
    for folder, options in {"a": [], "b": ["--seed", 42, "-j", 2], "c": ["--seed", 1]}.items():
        run("split", "in.tsv", "-o", folder, "-l", "en", *options)
    assert read("a/test.tsv") == read("b/test.tsv") != read("c/test.tsv")
    assert read("a/val.tsv").startswith("sentence\nword ")


def test_split_by_speaker_says_how_many_texts_are_shared(run):
    write("in.jsonl", jsonl(*four_speakers(10)))
    assert "10 texts are shared" in run("split", "in.jsonl", "-o", "o", "-l", "en", "--by", "speaker").stdout
    assert [len({row["speaker"] for row in rows(f"o/{name}.jsonl")}) for name in ("train", "val", "test")] == [2, 1, 1]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "too few"),
        (["--by", "speaker"], "line 1: no speaker"),
        (["--ratios", "1,2"], "three shares"),
        (["-o", "."], "overwritten"),
    ],
)
def test_split_refuses_what_it_cannot_do(run, options, message):
    write("train.txt", "a\nA.\nb\n")
    assert message in run("split", "train.txt", "-o", "out", "-l", "en", *options, fails=True).stderr
    assert names(Path()) == ["train.txt"]


def test_one_speaker_in_several_spellings_stays_in_one_part(run):
    speakers = ["Adé", "Ade\u0301", "ADÉ\u200b", "Bo  Li", "bo li ", "Ｂo\u00a0Li"]
    write("in.jsonl", jsonl(*({"speaker": name, "text": f"go {n}"} for n, name in enumerate(speakers))))
    table = run("split", "in.jsonl", "-o", "o", "-l", "en", "--by", "speaker", "--ratios", "50,50,0").stdout
    assert [line.split()[3] for line in table.splitlines()[1:3]] == ["1", "1"]
    assert sorted([row["speaker"] for row in rows(f"o/{name}.jsonl")] for name in PARTS[:2]) == [
        speakers[:3],
        speakers[3:],
    ]


def test_durations_that_cannot_be_read_are_counted(run):
    write("in.csv", 'text,duration\na,30\nb,"30,0"\nc,1:00\nd,n/a\ne,\nf,-1\ng,nan\n')
    table = run("split", "in.csv", "-o", "o", "-l", "en", "--ratios", "1,0,0").stdout
    assert table.splitlines()[1].split()[:3] == ["train", "7", "2.0"]
    assert "4 durations could not be read" in table


def test_each_part_has_the_header(run):
    header = "audio_file|text|speaker_name\n"
    write("in.csv", header + "".join(f"wavs/{n}.wav|It is {n}.|coqui\n" for n in range(3)))
    run("split", "in.csv", "-o", "o", "-l", "en")
    assert [(read(f"o/{name}.csv").startswith(header), read(f"o/{name}.csv").count("\n")) for name in PARTS] == [
        (True, 2)
    ] * 3


def test_speakers_who_share_a_cut_stay_together(run):
    cuts = [
        {
            "id": pair,
            "supervisions": [{"id": pair + who, "speaker": who, "text": pair} for who in pair],
            "type": "MonoCut",
        }
        for pair in ("ab", "cd", "bc", "x", "yz", "z")
    ]
    run("split", write("cuts.jsonl", jsonl(*cuts)), "-o", "o", "-l", "en", "--by", "speaker")
    found = sorted([cut["id"] for cut in rows(f"o/{name}.jsonl")] for name in PARTS)
    assert found == [["ab", "cd", "bc"], ["x"], ["yz", "z"]]


KALDI = {
    "text": "a-1 I paid $5\na-2 no\nb-1 go home\nb-2\nc-1 it took 3 days\n",
    "utt2spk": "a-1 a\na-2 a\nb-1 b\nb-2 b\nc-1 c\n",
    "spk2utt": "a a-1 a-2\nb b-1 b-2\nc c-1\n",
    "spk2gender": "a f\nb m\nc f\n",
    "segments": "a-1 r1 0 30\na-2 r2 0 30\nb-1 r1 30 60\nb-2 r3 0 30\nc-1 r4 0 60\n",
    "wav.scp": "r1 1.wav\nr2 sox 2.mp3 -t wav - |\nr3 3.wav\nr4 4.wav\n",
    "frame_shift": "0.01\n",
}


@pytest.fixture
def kaldi(run):
    for name, content in KALDI.items():
        write(f"data/{name}", content)


def valid_ids(folder):
    """The checks of Kaldi's validate_data_dir.sh."""
    assert names(folder) == sorted(KALDI)
    table = {
        name: {line.split()[0]: line.split()[1:] for line in read(f"{folder}/{name}").splitlines()} for name in KALDI
    }
    assert all(list(each) == sorted(each) for each in table.values())
    assert list(table["text"]) == list(table["utt2spk"]) == list(table["segments"])
    assert {utterance: [who] for who, ids in table["spk2utt"].items() for utterance in ids} == table["utt2spk"]
    assert list(table["spk2gender"]) == list(table["spk2utt"])
    assert set(table["wav.scp"]) == {recording for recording, _, _ in table["segments"].values()}
    return list(table["text"])


@pytest.mark.parametrize("source", ["data", "data/text"])
def test_a_kaldi_folder_splits_into_valid_ones(run, kaldi, source):
    table = run("split", source, "-o", "o", "-l", "en", "--by", "speaker").stdout
    assert sorted(valid_ids(f"o/{name}") for name in PARTS) == [["a-1", "a-2"], ["b-1", "b-2"], ["c-1"]]
    assert [line.split()[2:4] for line in table.splitlines()[1:4]] == [["1.0", "1"]] * 3


@pytest.mark.parametrize("output", ["clean", "data"])
def test_a_kaldi_folder_stays_valid_when_rows_are_dropped(run, kaldi, output):
    run("corpus", "data", "-o", output, "-l", "en", "-p", "asr", "--min-words", 2, "--drop", "short")
    assert valid_ids(output) == ["a-1", "b-1", "c-1"]
    assert read(f"{output}/text").startswith("a-1 i paid five dollars\n")
    dropped = rows(f"{output}.dropped.jsonl")[0]
    assert (dropped["record"], dropped["files"]["wav.scp"]) == ("a-2 no", "r2 sox 2.mp3 -t wav - |")


def test_cleaning_a_kaldi_folder_in_place_loses_no_line_of_another_file(run, kaldi):
    write("data/wav.scp", KALDI["wav.scp"] + "r5 unused.wav\n")
    write("data/utt2spk", KALDI["utt2spk"] + "c-2 c\n")
    run("corpus", "data", "-o", "data", "-l", "en", "-p", "asr")
    assert (read("data/wav.scp")[-14:], read("data/utt2spk")[-6:]) == ("r5 unused.wav\n", "c-2 c\n")
    assert "fix_data_dir" in run("corpus", "data", "-o", "data", "-l", "en", "--drop", "empty", fails=True).stderr


def test_a_kaldi_folder_that_lacks_a_speaker_is_refused(run, kaldi):
    write("data/utt2spk", KALDI["utt2spk"].replace("b-1 b\n", ""))
    assert "utt2spk lacks 'b-1'" in run("split", "data", "-o", "o", "-l", "en", fails=True).stderr
    assert names(".") == ["data"]
