import csv
import gzip
import json
import ntpath
import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest
from corpusfiles import CLEAN, DIRTY, jsonl, names, read, rows, write

import tnorm
from tnorm.cli import main
from tnorm.corpus import Field, normalize_corpus, textfile, workers

ON_THIS_MACHINE = {
    "host": "127.0.0.1",
    "dashboard_address": None,
    "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0", "dashboard": False},
}
FILES = {
    "in.txt": 'X\n\n"NA\u2028 007\n',
    "in.jsonl": '{"id":"007","n":1.10,"text": "X","deep":{"text":1e400}}\n{"text":"NA\u2028\\ud800"}\n',
    "in.csv": 'id,text,note\n007,X,NA\n2,"a, ""b""\nc",\n4,5" nail,y\n',
    "in.tsv": 'path\tsentence\tage\n1.mp3\t"X\tNA\n007\tsaid "so\t\n',
    "metadata.csv": 'LJ1|"X, he said|"same\nLJ2|NA|007\n',
    "list.txt": "wavs/1.wav|0|X\n",
    "quoted.csv": '"file","text"\n"1.wav","X"\n"",b\n',
    "text": "utt1 X one  two\nutt2\n007\tNA\n",
}


@pytest.mark.parametrize("gz", ["", ".gz"])
@pytest.mark.parametrize("name", FILES)
def test_only_the_text_changes(run, name, gz):
    write(f"a/{name}{gz}", FILES[name].replace("X", DIRTY))
    run("corpus", f"a/{name}{gz}", "-o", f"b/{name}{gz}", "-l", "en")
    assert read(f"b/{name}{gz}") == FILES[name].replace("X", CLEAN)


@pytest.mark.parametrize("name", FILES)
def test_a_file_as_windows_saves_it_gives_the_same_output(run, name):
    padding = "" if name == "in.txt" else "\n \n"
    write(name, "\ufeff" + (padding + FILES[name] + padding).replace("X", DIRTY).replace("\n", "\r\n"))
    assert run("corpus", name, "-l", "en").stdout.replace("\r", "") == FILES[name].replace("X", CLEAN)


def test_a_csv_with_semicolons_and_another_encoding(run):
    write("in.csv", "id; Text \n1;a,\u00a0b\n;\n", "utf-16")
    assert "--encoding utf-16" in run("corpus", "in.csv", "-l", "en", fails=True).stderr
    assert run("corpus", "in.csv", "-l", "en", "--encoding", "utf-16").stdout == "id; Text \n1;a, b\n"


def test_a_number_in_ljspeech_is_text_and_joined_files_keep_their_marks_out(run):
    write("metadata.csv", "\ufeffLJ1|12|twelve\n\ufeffLJ2|3|three\n")
    assert run("corpus", "metadata.csv", "-l", "en", "-p", "tts").stdout == "LJ1|twelve|twelve\nLJ2|three|three\n"


def test_a_tsv_that_a_spreadsheet_quoted(run):
    write("in.tsv", '"id"\t"sentence"\n"1"\t"a ""2"""\n')
    assert run("corpus", "in.tsv", "-l", "en", "-p", "tts").stdout == '"id"\t"sentence"\n"1"\t"a ""two"""\n'


def test_a_record_is_not_cut_at_the_end_of_a_block(run, monkeypatch):
    monkeypatch.setattr(textfile, "BLOCK_SIZE", 7)
    write("in.csv", FILES["in.csv"].replace("X", DIRTY))
    assert run("corpus", "in.csv", "-l", "en").stdout == FILES["in.csv"].replace("X", CLEAN)


def test_several_fields_each_in_its_language(run):
    write("in.jsonl", jsonl({"uy": "3 ئات", "zh": "3个"}))
    fields = ["--field", "uy:ug", "--to", "latin", "--field", "zh:zh", "--to", "zh"]
    result = run("corpus", "in.jsonl", "-p", "tts", "-O", "script=latin", *fields)
    assert json.loads(result.stdout) == {"uy": "3 ئات", "zh": "三个", "latin": "üch at"}


def test_a_new_field_of_a_lhotse_supervision_goes_in_custom(run):
    write("in.jsonl", jsonl({"id": "a", "recording_id": "r", "start": 0, "duration": 1, "text": "2"}))
    result = run("corpus", "in.jsonl", "-l", "en", "-p", "tts", "--to", "normalized_text")
    assert json.loads(result.stdout)["custom"] == {"normalized_text": "two"}


def test_a_nested_field_of_the_same_name_is_left_alone(run):
    write("in.jsonl", jsonl({"meta": {"text": DIRTY}, "text": DIRTY}))
    assert json.loads(run("corpus", "in.jsonl", "-l", "en").stdout) == {"meta": {"text": DIRTY}, "text": CLEAN}


def test_a_cell_never_becomes_a_formula(run):
    write("in.csv", "text\n\u200f=1+1\n\u200f- Hello\n\u200f-5\n=2\u200b\n")
    cells = [row[0] for row in csv.reader(run("corpus", "in.csv", "-l", "en").stdout.splitlines())]
    assert cells == ["text", "'=1+1", " - Hello", "-5", "=2"]


def test_a_duplicate_has_the_same_text_and_recording(run):
    readers = [{"audio_path": f"{speaker}.wav", "text": CLEAN} for speaker in "abcd"]
    write("in.jsonl", jsonl(*readers, {"audio_path": "a.wav", "text": DIRTY}))
    run("corpus", "in.jsonl", "-o", "out.jsonl", "-l", "en", "--dedupe", "--report", "r.json")
    assert rows("out.jsonl") == readers
    assert [(row["line"], row["reason"]) for row in rows("out.jsonl.dropped.jsonl")] == [(5, "duplicate")]
    report = json.loads(read("r.json"))
    assert [report[key] for key in ("records", "duplicates", "tokens", "types", "code_points")] == [5, 1, 4, 1, 16]


@pytest.mark.parametrize(
    "content",
    [
        "file_name,start_time,text\na,0,yes\na,5,yes\n",
        "ID,name,text\n1,a.wav,yes\n2,b.wav,yes\n",
        "Speaker,Text\na,x\nb,x\n",
        "utterance,text\nu1,yes\nu2,yes\n",
        "text,emotion\nyes,glad\nyes,sad\n",
    ],
)
def test_other_recordings_are_no_duplicates(run, content):
    run("corpus", write("in.csv", content), "-o", "out.csv", "-l", "en", "--dedupe")
    assert read("out.csv") == content


def test_what_is_taken_out_is_in_the_side_file(run):
    write("in.txt", "one two three\tcheck this\ntoo short\nlost \ufffd here now\n")
    options = ["--min-words", 3, "--drop", "short", "--drop", "replacement_character", "--strip-notes"]
    run("corpus", "in.txt", "-o", "in.txt", "-l", "en", *options)
    run("corpus", "in.txt", "-o", "in.txt", "-l", "en", *options)
    assert read("in.txt") == "one two three\n"
    assert [(row["reason"], row.get("note") or row["record"]) for row in rows("in.txt.dropped.jsonl")] == [
        ("editor_note", "check this"),
        ("short", "too short"),
        ("replacement_character", "lost \ufffd here now"),
    ]


def test_audio_paths_still_resolve_from_another_folder(run):
    write("data/a.wav", "")
    write("data/in.jsonl", jsonl({"audio_filepath": "a.wav", "text": "a"}, {"audio_path": "/b.wav", "text": "b"}))
    run("corpus", "data/in.jsonl", "-o", "out/deep/o.jsonl", "-l", "en")
    first, second = rows("out/deep/o.jsonl")
    assert Path("out/deep", first["audio_filepath"]).samefile("data/a.wav")
    assert second["audio_path"] == "/b.wav"


def test_the_audit(run):
    write("in.txt", "e\u0329\u0300ko\u0323\u0301 àti ọmọ, ọmọ\nẹ̀kọ́ àti ọmọ, ọmọ\nní \u0300ilé\tnote\n")
    assert run("corpus", "in.txt", "-l", "yo", "--report", "r.json", "--min-words", 4).stdout == ""
    report = json.loads(read("r.json"))
    assert report["fixes"] == {"line_below": 1, "nfc": 1}
    assert report["flags"] == {"dangling_mark": 1, "editor_note": 1, "short": 1}
    assert [report[key] for key in ("records", "duplicates", "tokens", "types")] == [3, 1, 11, 6]
    assert (report["code_points"], report["graphemes"], report["grapheme_inventory"]["ẹ̀"]) == (48, 43, 2)


def test_the_tibetan_omission_rate(run):
    write("in.txt", "མི་ ༣ མི་ཀགཏ\n")
    run("corpus", "in.txt", "-l", "bo", "-p", "tts", "--report", "r.json")
    report = json.loads(read("r.json"))
    assert report["readings"] == {"cardinal": 1}
    assert report["omission"] == {
        "before": {"by_token": 2 / 4, "by_type": 2 / 3},
        "after": {"by_token": 1 / 4, "by_type": 1 / 3},
    }


def test_the_page_keeps_text_as_text(run):
    write("<b>.txt", "<script>alert(1)</script>\u200b\n\u200fئات ئات\n")
    run("corpus", "<b>.txt", "-l", "ug", "--report", "r.html")
    page = read("r.html")
    assert "<script" not in page
    assert "<b>" not in page
    assert all(part in page for part in ["&lt;script&gt;", "U+200B", 'dir="rtl"'])


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("in.jsonl", b'{"text":"a"}\n{"text":\n', [], "in.jsonl, line 2: not valid JSON.*--skip-bad"),
        ("in.jsonl", b'\n{"said":"a"}\n', [], "line 2: no field 'text' among said.*--field"),
        ("in.jsonl", b'{"text":7}\n', [], "line 1: .* holds 7, not text"),
        ("in.jsonl", b"[1]\n", [], "line 1: expected a JSON object"),
        ("in.txt", b"a\ncaf\xe9\n", [], "line 2: not utf-8.*--encoding"),
        ("in.tsv", b"a\tb\n1\t2\n", [], "line 1: no field 'text' among a, b"),
        ("in.csv", b"id,text\n1,a,b\n", [], "line 2: found 3 cells"),
        ("in.csv", b"Report,\nid,text\n1,a\n", [], "line 2: this looks like the header"),
        ("in.txt.gz", gzip.compress(b"a\n" * 99, mtime=0)[:-9], [], "gzip data is damaged"),
        ("in.jsonl", b'{"said":"a"}\n', ["--skip-bad"], "no line .* can be read"),
        ("in.dat", b"a\n", [], "--format"),
        ("in.txt", b"a\n", ["--to", "other"], "no room for 'other'"),
        ("in.txt", b"a\n", ["--drop", "nope"], "the flags are"),
        ("in.txt", b"a\n", ["--encoding", "nope"], "unknown encoding"),
        ("in.json", b'{"text":"a"}\n', ["--report", "in.json"], "would be overwritten"),
    ],
)
def test_bad_input_is_named_and_nothing_is_touched(run, name, content, options, message):
    Path(name).write_bytes(content)
    write("out", "earlier")
    error = run("corpus", name, "-o", "out", "-l", "en", *options, fails=True).stderr
    assert re.search(message, error), error
    assert (names(Path()), read("out"), Path(name).read_bytes()) == (sorted([name, "out"]), "earlier", content)


def test_bad_lines_can_be_set_aside(run):
    Path("in.jsonl").write_bytes(b'{"text":"a"}\n{"text":"\xff"}\noops\n')
    run("corpus", "in.jsonl", "-o", "out.jsonl", "-l", "en", "--skip-bad")
    assert rows("out.jsonl") == [{"text": "a"}]
    kept = [row["record"].encode(errors="surrogateescape") for row in rows("out.jsonl.dropped.jsonl")]
    assert kept == [b'{"text":"\xff"}', b"oops"]


def test_a_huge_line_is_refused_inside_gzip(run):
    write("in.txt.gz", "a\n" + "ئ" * 9_000_000)
    assert "line 2: the line is over 16 MiB" in run("corpus", "in.txt.gz", "-l", "ug", fails=True).stderr


def interrupt(_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("say", "jobs", "error"), [(interrupt, 1, KeyboardInterrupt), (lambda _: os._exit(9), 2, tnorm.TnormError)]
)
def test_ctrl_c_or_a_killed_worker_leaves_the_earlier_output(tmp_path, say, jobs, error):
    source, output = write(tmp_path / "in.txt", "a\nboom\n"), write(tmp_path / "out.txt", "earlier")
    with pytest.raises(error):
        normalize_corpus(source, output, tnorm.Normalizer("en", rules=[tnorm.Fix("x", "boom", say)]), jobs=jobs)
    assert (names(tmp_path), read(output)) == (["in.txt", "out.txt"], "earlier")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_leaves_the_earlier_output(tmp_path):
    write(tmp_path / "in.txt", "a line\n" * 5000)
    write(tmp_path / "out.txt", "earlier")
    program = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (999, 999)); from tnorm.cli import main; main()"
    command = [sys.executable, "-B", "-c", program, "corpus", "in.txt", "-o", "out.txt", "-l", "en"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (1, "Error: File too large\n")
    assert (names(tmp_path), read(tmp_path / "out.txt")) == (["in.txt", "out.txt"], "earlier")


def test_processes_and_a_cluster_write_the_same_bytes(tmp_path, monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr(textfile, "BLOCK_SIZE", 500)
    source = write(tmp_path / "in.jsonl", jsonl(*({"text": f"{DIRTY} {number % 150}"} for number in range(200))))
    fields = [Field(tnorm.Normalizer("en"), to="spoken")]

    def outputs(name, **where):
        paths = [tmp_path / f"{name}{ending}" for ending in (".jsonl.gz", ".jsonl.gz.dropped.jsonl", ".json", ".html")]
        normalize_corpus(source, paths[0], fields, report=paths[2:], dedupe=True, **where)
        return [path.read_bytes() for path in paths]

    alone = outputs("alone")
    assert len(rows(tmp_path / "alone.jsonl.gz")) == 150
    assert outputs("processes", jobs=2) == alone
    with LocalCluster(n_workers=2, threads_per_worker=1, local_directory=tmp_path, **ON_THIS_MACHINE) as cluster:
        assert outputs("cluster", scheduler=cluster.scheduler_address) == alone


def test_a_cluster_with_no_workers_is_reported(tmp_path, monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr(workers, "PATIENCE", 1)
    with (
        LocalCluster(
            n_workers=0, processes=False, protocol="tcp", local_directory=tmp_path, **ON_THIS_MACHINE
        ) as cluster,
        pytest.raises(tnorm.TnormError, match="has no workers"),
    ):
        normalize_corpus(
            write(tmp_path / "in.txt", "a\n"), tmp_path / "o.txt", "en", scheduler=cluster.scheduler_address
        )
    assert not (tmp_path / "o.txt").exists()


def test_a_row_chooses_its_language(run):
    tags = ["en-US", "yo", "Yoruba", "YOR_Latn", None, "fr"]
    write("in.jsonl", jsonl(*({"text": "3", "lang": tag} for tag in tags)))
    result = run("corpus", "in.jsonl", "-l", "en,yo", "-p", "asr")
    three = tnorm.normalize("3", "yo", "asr")
    assert [json.loads(line)["text"] for line in result.stdout.splitlines()] == ["three", *[three] * 3, "three", "3"]
    assert "other_language 1" in result.stderr


def test_the_language_of_a_row_is_not_that_of_its_translation(run):
    write("in.tsv", "sentence\tenglish\tlocale\n3\t3\tyo\n")
    assert run("corpus", "in.tsv", "--field", "english:en", "-p", "asr").stdout.endswith("3\tthree\tyo\n")
    assert run("corpus", "in.tsv", "-l", "en", "-p", "asr").stdout.endswith("3\t3\tyo\n")


def test_rows_are_marked_and_kept(run):
    write("in.csv", f"id,text\n1,{DIRTY} \ufffd\n2,fine\n")
    run("corpus", "in.csv", "-o", "in.csv", "-l", "en", "--mark", "found")
    first, second = csv.DictReader(read("in.csv").splitlines())
    assert {"fix:nfc", "flag:replacement_character"} < set(first["found"].split())
    assert second["found"] == ""
    run("corpus", "in.csv", "-o", "in.csv", "-l", "en", "--mark", "found")
    assert read("in.csv") == f"id,text,found\n1,{CLEAN} \ufffd,flag:replacement_character\n2,fine,\n"


@pytest.mark.parametrize("option", ["--to", "--mark"])
def test_another_field_is_overwritten_only_on_request(run, option):
    write("in.jsonl", jsonl({"text": "a", "who": None}, {"text": "b", "who": "Ada"}))
    error = run("corpus", "in.jsonl", "-l", "en", option, "who", fails=True).stderr
    assert re.search("line 2: .*'Ada'.*--overwrite", error)
    assert "Ada" not in run("corpus", "in.jsonl", "-l", "en", option, "who", "--overwrite").stdout


def test_no_output_replaces_a_lexicon_or_rules(run, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    write("in.txt", "a\nb\nc\n")
    kept = {"val.txt": "NBA\ten bee\n", "spared_rules.py": "RULES = []\n"}
    for name, content in kept.items():
        write(name, content)
    settings = ["-l", "en", "--lexicon", "val.txt", "--rules", "spared_rules:RULES"]
    for command, *output in [
        ["corpus", "-o", "val.txt"],
        ["corpus", "-o", "o.txt", "--dedupe", "--dropped", "spared_rules.py"],
        ["split", "-o", "."],
    ]:
        assert "would be overwritten" in run(command, "in.txt", *output, *settings, fails=True).stderr
    assert {name: read(name) for name in kept} == kept


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix permissions")
def test_outputs_are_as_private_as_their_input(run):
    Path(write("in.txt", "a\nb\nc\n")).chmod(0o600)
    Path(write("o/earlier.txt", "")).chmod(0o666)
    run("corpus", "in.txt", "-o", "o/earlier.txt", "-l", "en", "--dedupe", "--report", "o/r.html")
    run("split", "in.txt", "-o", "o", "-l", "en")
    run("score", "o/earlier.txt", "in.txt", "-l", "en", "--per-sample", "o/samples.jsonl")
    assert [path.stat().st_mode & 0o777 for path in Path("o").iterdir()] == [0o600] * 7


@pytest.mark.parametrize(
    ("name", "content"), [("in.csv", "a\x1b[2J,\x9bb\u202e\n1,2\n"), ("in.jsonl", '{"\\u001b]0;x\\u0007\\n":1}\n')]
)
def test_a_message_cannot_steer_the_terminal(run, name, content):
    error = run("corpus", write(name, content), "-l", "en", fails=True, color=True).stderr
    assert "<U+001B>" in error
    assert error.removesuffix("\n").isprintable()


def test_paths_become_absolute_when_the_output_is_on_another_drive(run, monkeypatch):
    write("data/in.jsonl", jsonl({"audio_filepath": "a.wav", "text": "a"}))
    with monkeypatch.context() as windows:
        windows.setattr(os.path, "relpath", lambda *_: ntpath.relpath("C:/data", "D:/out"))
        run("corpus", "data/in.jsonl", "-o", "out/o.jsonl", "-l", "en")
    assert Path(rows("out/o.jsonl")[0]["audio_filepath"]) == Path("data/a.wav").resolve()


@pytest.mark.parametrize(("command", "expands"), [("normalize", False), ("corpus", False), ("train", True)])
def test_windows_expands_only_lists_of_files(monkeypatch, command, expands):
    monkeypatch.setattr(sys, "argv", ["tnorm", command, "~*"])
    monkeypatch.setattr(click.Group, "main", lambda *_, windows_expand_args: windows_expand_args)
    assert main() is expands


def test_only_paths_that_start_from_the_manifest_are_rewritten(run):
    write("data/wavs/a.wav", "")
    tarred = {"audio_filepath": "_wav_1.wav", "shard_id": 0, "text": "a"}
    write("data/in.jsonl", jsonl({"audio": ["wavs/a.wav", "s3://b.wav"], "path": "x.mp3", "text": "a"}, tarred))
    run("corpus", "data/in.jsonl", "-o", "o/o.jsonl", "-l", "en")
    assert rows("o/o.jsonl") == [{"audio": ["../data/wavs/a.wav", "s3://b.wav"], "path": "x.mp3", "text": "a"}, tarred]


def test_the_report_counts_hours_speakers_and_composed_letters(run):
    spoken = [("Adé", 1800, "ile\u0301 e\u0301"), ("ade\u0301", 3600, "ẹ̀kọ́"), ("Bo", "?", "o\u0323mo\u0323")]
    records = [{"speaker": who, "duration": seconds, "text": text} for who, seconds, text in spoken]
    write("in.jsonl", jsonl(*records, records[1]))
    run("corpus", "in.jsonl", "-l", "yo", "--dedupe", "--report", "r.json")
    wanted = {
        "hours": 1.5,
        "unread_durations": 1,
        "speakers": 2,
        "two_code_point_lines": 1,
        "nfc_changes": {"é": 2, "ọ": 2},
    }
    assert wanted.items() <= json.loads(read("r.json")).items()


def test_the_report_keeps_fields_apart(run):
    write("in.jsonl", jsonl(*[{"en": f"{DIRTY} x", "yo": "ẹ̀ e\u0301"}] * 2, {"en": "x", "yo": "a\u0301"}))
    fields = ["--field", "en:en", "--field", "yo:yo"]
    run("corpus", "in.jsonl", *fields, "--dedupe", "--report", "r.json", "--report", "r.html")
    report = json.loads(read("r.json"))
    counts = [report, *report["fields"].values()]
    assert [(each["fixes"]["nfc"], each["tokens"], each["types"]) for each in counts] == [
        (3, 6, 5),
        (2, 3, 2),
        (3, 3, 3),
    ]
    assert re.findall("Field <bdi>(..)", read("r.html")) == ["en", "yo"]


def test_the_page_shows_different_examples_with_their_code_points(run):
    write("in.txt", "a\u00a0b\n" * 5 + "".join(f"{word} e\u0301\n" for word in "abcd") + "o\u0301\n")
    run("corpus", "in.txt", "-l", "en", "--report", "r.html")
    page = read("r.html")
    assert sorted(map(int, re.findall(r"<th>line (\d+)", page))) == [1, 6, 7, 10]
    assert "U+00A0 NO-BREAK SPACE → U+0020 SPACE" in page


def test_a_flag_of_spoken_text_names_the_profiles_that_have_it(run):
    Path("in.txt").write_text("a\n")
    with pytest.raises(tnorm.SettingsError, match="-p tts"):
        normalize_corpus("in.txt", "out.txt", "en", drop=["unspoken_symbol"])
