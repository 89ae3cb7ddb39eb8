import csv
import io
import json
import re
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from corpusfiles import jsonl, names, read, rows, write
from hypothesis import given
from hypothesis import strategies as st

from tnorm.corpus import Manifest, rewrite_corpus, textfile
from tnorm.corpus.formats import objects
from tnorm.errors import InputError

FIRST, SECOND = ("I paid $5.", "I paid five dollars."), ("It took 3 days.", "It took three days.")
SUPERVISION = '{"id": "s%d", "recording_id": "r", "start": 0, "duration": 1.10, "text": "%s"}'
CUT = '{"id": "c", "supervisions": [%s, %s], "recording": {"sources": [{"source": "r.wav"}]}, "type": "MonoCut"}'
CUT %= SUPERVISION % (1, "<A>"), SUPERVISION % (2, "<B>")

# Each file, and the id and audio of its first row.
LAYOUTS = [
    ("piper.csv", "utt1|Ada 2|<A>\nutt2|Ben Okri|<B>\n", "utt1", None),
    ("piper.csv", "a|0|<A>\nb|1|<B>\n", "a", None),
    ("metadata.csv", "a1|<A>|I paid five dollars.\na2|<B>|It took three days.\n", "a1", None),
    ("vits.txt", "wavs/1.wav|p225|<A>\nwavs/2.wav|p226|<B>\n", None, "wavs/1.wav"),
    ("styletts.txt", "1.wav|<A>|0\n2.wav|<B>|1\n", None, "1.wav"),
    ("sovits.list", "派蒙 1.wav|派蒙|EN|<A>\n2.wav|派蒙|EN|<B>\n", None, "派蒙 1.wav"),
    ("xtts.csv", "audio_file|text|speaker_name\n1.wav|<A>|v2\n2.wav|<B>|v2\n", None, "1.wav"),
    ("pipes.txt", "XX001-0001|<A>\nXX001-0002|<B>\n", "XX001-0001", None),
    ("1-2.trans.txt", "11-22-0000 <A>\n11-22-0001 <B>\n", "11-22-0000", None),
    ("aishell.txt", "BAC009S0002W0122   <A>\nBAC009S0002W0123 <B>\n", "BAC009S0002W0122", None),
    ("short.txt", "a-1 <A>\nb-1 <B>\n", "a-1", None),
    ("jsut.txt", "BASIC5000_0001:<A>\nBASIC5000_0002:<B>\n", "BASIC5000_0001", None),
    ("tabs.txt", "spk_1\t<A>\nspk_2\t<B>\n", "spk_1", None),
    ("spaced_ids.txt", "clip 1\t<A>\nclip 2\t<B>\n", "clip 1", None),
    ("named.txt", "ada_one <A>\nben_one <B>\n", "ada_one", None),
    ("ref.trn", "<A> (spk1_001)\n<B> (spk1_002)\n", "spk1_001", None),
    ("txt.done.data", '( set_a01 "<A>" )\n( set_a02 "<B>" )\n', "set_a01", None),
    ("data.list", '{"key": "a", "wav": "1.wav", "txt": "<A>"}\n{"key": "b", "txt": "<B>"}\n', "a", "1.wav"),
    ("css10.txt", "1.wav|<A>|I paid five dollars.|3.4\n2.wav|<B>|It took three days.|2.1\n", None, "1.wav"),
    ("line_index.tsv", "yof_1\t<A>\nyof_2\t<B>\n", "yof_1", None),
    ("no_header.csv", '1.wav,"<A>"\n2.wav,<B>\n', None, "1.wav"),
    ("quoted.txt", '"spk_1"\t"<A>"\n"spk_2"\t"<B>"\n', "spk_1", None),
    ("commas.tsv", 'path;sentence\n1.mp3;"<A>"\n2.mp3;<B>\n', None, "1.mp3"),
    ("numbered.csv", "1,<A>\n2,<B>\n", "1", None),
    ("words.csv", 'File Name,"a\nnote",Text\n1.wav,,<A>\n2.wav,,<B>\n', None, "1.wav"),
    ("cuts.json", f"[{CUT}]\n", "s1", "r.wav"),
    ("text_first.txt", "<A>\t1.wav\n<B>\t2.wav\n", None, "1.wav"),
    ("dev.tsv", "1\t7.wav\t<A>\ti 5\ti | 5\t96\tMALE\n1\t8.wav\t<B>\tit 3\ti t\t80\tMALE\n", "1", "7.wav"),
    ("in.json", '[\n  {\n    "audio": "1.wav", "text": "<A>"\n  },\n  {"n": 1e999, "text":"<B>"}\n]\n', None, "1.wav"),
    ("in.jsonl", '{"te\\u0078t": "<A>", "t": 1700000000.123456789, "id": 7}\n {"text" :"<B>"} \n', "7", None),
    ("cuts.jsonl.gz", CUT + "\n", "s1", "r.wav"),
    ("mixed.jsonl", f'{{"id": "m", "tracks": [{{"cut": {CUT}}}], "type": "MixedCut"}}\n', "s1", "r.wav"),
    (
        "a.srt",
        "1\n00:00:01,000 --> 00:00:03,500 X1:4\n{\\an8}<i><A></i>\n\n5\n00:00:04,000 --> 00:00:06,000\n<B>\n\n",
        "1",
        None,
    ),
    (
        "a.vtt",
        "WEBVTT - 2 cues\n\nSTYLE\n::cue { top: 5px }\n\ncue 1\n00:01.000 --> 00:03.500 line:0\n<v Speaker 1><A>\n\n"
        "NOTE take 2\n\n00:04.000 --> 00:06.000\n<00:04.500><B>\n\n",
        "cue 1",
        None,
    ),
]
each_layout = pytest.mark.parametrize(("name", "content", "id", "audio"), LAYOUTS, ids=[each[0] for each in LAYOUTS])


def filled(content, spoken=False):
    return content.replace("<A>", FIRST[spoken]).replace("<B>", SECOND[spoken])


@each_layout
@pytest.mark.parametrize(
    "saved",
    [str, lambda text: "\ufeff" + text.replace("\n", "\r\n").rstrip(), lambda text: text.replace("\n", "\r")],
    ids=["", "windows", "mac"],
)
def test_only_the_text_is_spoken(run, name, content, id, audio, saved):
    run("corpus", write(name, saved(filled(content))), "-o", name, "-l", "en", "-p", "tts")
    assert read(name).rstrip() == filled(content, spoken=True).rstrip()


@each_layout
def test_rows_are_read_and_rewritten_in_any_format(tmp_path, monkeypatch, name, content, id, audio):
    monkeypatch.setattr(textfile, "BLOCK_SIZE", 16)
    path = write(tmp_path / name, filled(content))
    first, second = Manifest(path).rows()
    assert (first.text, first.id, first.audio, second.text) == (FIRST[0], id, audio, SECOND[0])
    assert rewrite_corpus(path, path, dict([FIRST, SECOND]).get) == (1 if "MonoCut" in content else 2)
    assert read(path) == filled(content, spoken=True)


@pytest.mark.parametrize(
    "content",
    [
        "COVID-19 is bad\n",
        "utterly wrong\n",
        "1990 was hot\n3rd place\n",
        "10:30 is late\n11:45 is later\n",
        "2024-01-05 was a Friday\n2024-01-06 was not\n",
        "1,000 men\n2,000 men\n3,000 men\n",
        "| Ada | Speaker | 2 |\n| Ben | Guest | 3 |\n",
        "Home | About us\nNews | Sport 2\n",
        "go home\tcheck this\nit is 2\tand this\n",
        "Hello, 2 friends\nYes, 3 more\n",
        "Jaws (1975)\nAlien (1979)\n",
        "我有3个\n他有2个\n",
    ],
)
def test_plain_text_is_not_taken_for_a_list(tmp_path, content):
    assert [row.text for row in Manifest(write(tmp_path / "in.txt", content)).rows()] == content.splitlines()


@pytest.mark.parametrize(
    ("name", "content", "columns", "wanted"),
    [
        ("in.csv", "u1|7|3\nu2|8|4\n", "id,speaker,text", "u1|7|three\nu2|8|four\n"),
        ("in.txt", "u1|p1|yes\nu2|p2|2\n", "id,speaker,text", "u1|p1|yes\nu2|p2|two\n"),
        ("in.txt", "u1|take 2 now|a glad man\n", "id,text,style", "u1|take two now|a glad man\n"),
        ("in.txt", "u1|It is 2.|Il est 2.5 h, non?\n", "id,text,french", "u1|It is two.|Il est 2.5 h, non?\n"),
        ("in.txt", "2|u_001\nno|u_002\n", "text,id", "two|u_001\nno|u_002\n"),
        ("in.txt", "t 1 ada 0.5 3.2 a 2\n", "id,channel,speaker,start,end,text", "t 1 ada 0.5 3.2 a two\n"),
        ("in.txt", "1 a 2\n2 b\n3 c\n", "id,text", "1 a two\n2 b\n3 c\n"),
        ("in.txt", "u_1 p1 a 2\nu_2 p2 b\n", "id,speaker,text", "u_1 p1 a two\nu_2 p2 b\n"),
    ],
)
def test_an_unclear_list_asks_for_its_columns(run, name, content, columns, wanted):
    error = run("corpus", write(name, content), "-l", "en", fails=True).stderr
    assert content.splitlines()[0] in error
    assert "--columns id," in error
    assert run("corpus", name, "-l", "en", "-p", "tts", "--columns", columns).stdout == wanted


@pytest.mark.parametrize("header", ["col1,col2", "0,1", "utterance,text", "utt_id,text", "编号,文本"])
def test_a_header_of_unknown_names_is_still_a_header(run, header):
    write("in.csv", f"{header}\n1,2\n")
    assert (
        run("corpus", "in.csv", "-l", "en", "-p", "tts", "--field", header.split(",")[1]).stdout == f"{header}\n1,two\n"
    )
    assert len(list(Manifest("in.csv").records())) == 1


def test_a_speaker_column_is_not_taken_for_normalized_text(run):
    write("in.txt", "1.wav|I paid $5.|0\n")
    assert "no room" in run("corpus", "in.txt", "-l", "en", "--to", "normalized_text", fails=True).stderr


def test_quotes_in_a_festival_list_stay_escaped(run):
    write("txt.done.data", '( a "Say \\"2\\"." )\n')
    assert next(Manifest("txt.done.data").rows()).text == 'Say "2".'
    rewrite_corpus("txt.done.data", "out.txt", str.upper)
    assert read("out.txt") == '( a "SAY \\"2\\"." )\n'


def test_one_json_object_over_many_lines_is_explained(run):
    write("in.json", json.dumps({"u1": {"text": "a"}}, indent=2))
    assert "takes several lines" in run("corpus", "in.json", "-l", "en", fails=True).stderr


def test_the_other_files_of_a_kaldi_folder_are_read_as_text_is(run):
    write("data/text", "a-1 yes\nb-1 no\n")
    write("data/wav.scp", "a-1 1.wav\rb-1 2.wav\r")
    assert [row.audio for row in Manifest("data").rows()] == ["1.wav", "2.wav"]
    write("data/wav.scp", "a-1 1.wav\nb-1 2.wav\n", "utf-16")
    assert "wav.scp, line 1: this is not utf-8" in run("corpus", "data", "-o", "out", "-l", "en", fails=True).stderr


def test_rows_are_dropped_from_parquet_with_string_views(run):
    pq.write_table(pa.table({"text": pa.array(["2", "", "3"], pa.string_view())}), "in.parquet")
    run("corpus", "in.parquet", "-o", "out.parquet", "-l", "en", "-p", "asr", "--drop", "empty")
    assert pq.read_table("out.parquet").equals(pa.table({"text": pa.array(["two", "three"], pa.string_view())}))


def test_the_id_stays_when_a_note_is_stripped(run):
    write("in.txt", "spk_1\tgo home\nspk_2\tcome here\tcheck\nspk_3\tsit down\n")
    run("corpus", "in.txt", "-l", "en", "--strip-notes", "-o", "o.txt")
    assert read("o.txt") == "spk_1\tgo home\nspk_2\tcome here\nspk_3\tsit down\n"


CELL = st.text('a2 ,;"\n\r|\t', max_size=8)


@given(st.lists(st.tuples(CELL, CELL, CELL), max_size=5), st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]))
def test_csv_is_read_as_the_csv_module_reads_it(tmp_path_factory, table, quoting):
    table = [("id", "text", "note"), *((f"n{first}", *rest) for first, *rest in table)]
    source, output = io.StringIO(), io.BytesIO()
    csv.writer(source, quoting=quoting).writerows(table)
    rewrite_corpus(write(tmp_path_factory.mktemp("csv") / "in.csv", source.getvalue()), output, str.upper)
    found = list(csv.reader(io.StringIO(output.getvalue().decode(), newline="")))
    assert found[1:] == [[first, text.upper(), note] for first, text, note in table[1:]]


@pytest.mark.parametrize("cell", ["Items:\n2,x", "1,a\n" * 120, "a\r\nb", "a" * 200_000], ids=len)
def test_a_cell_may_be_long_or_look_like_rows(run, cell):
    limit, content = csv.field_size_limit(), f'id,text\n1,"{cell}"\n2,b\n'
    result = run("corpus", write("in.csv", content), "-o", "o.csv", "-l", "en")
    assert (result.stderr[:9], read("o.csv"), csv.field_size_limit()) == ("2 records", content, limit)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("in.csv", 'id,text\n1,a\n2,"open\n3,b\n', "line 3: the quoting"),
        ("in.csv", 'id,text\n1,"a" b\n', "line 2: the quoting"),
        ("in.json", '[\n{"text":"a"}\n{"text":"b"}]', "line 3: not valid JSON"),
        ("in.json", '[{"text":"a"},]', "line 1: not valid JSON"),
        ("in.json", '[{"text":"a"}]\n[{"text":"b"}]', "line 2: .*Extra data"),
        ("in.srt", "1\n00:00:01,000 --> soon\na\n", "line 1: cannot read the times"),
        ("in.srt", "1\n00:00:01,000 --> 00:00:02,000\na\n\nstray\n", "line 5: expected a cue"),
        ("in.vtt", "00:01.000 --> 00:02.000\na\n", "starts with WEBVTT"),
        ("in.parquet", "id,text\n", "cannot read in.parquet as Parquet"),
    ],
)
def test_a_broken_file_stops_the_run(run, name, content, message):
    assert re.search(message, run("corpus", write(name, content), "-o", "o/out", "-l", "en", fails=True).stderr)
    assert names(".") == [name]


def test_a_json_array_has_a_size_limit(run, monkeypatch):
    monkeypatch.setattr(objects, "LARGEST_ARRAY", 2**20)
    write("in.json", json.dumps([{"text": "a" * 1000}] * 1100))
    assert "over 1 MiB" in run("corpus", "in.json", "-l", "en", fails=True).stderr


def test_a_json_array_stays_valid_when_rows_are_dropped(run):
    write("in.json", json.dumps([{"text": ""}, {"text": "a"}, {"text": ""}]))
    run("corpus", "in.json", "-o", "o.json", "-l", "en", "--drop", "empty")
    run("corpus", "in.json", "-o", "none.json", "-l", "en", "--drop", "short", "--min-words", 9)
    assert (read("o.json"), read("none.json")) == ('[{"text": "a"}]\n', "[]\n")


def test_text_stays_text_in_webvtt(tmp_path):
    path = write(tmp_path / "a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\nR&amp;D <b>now</b>\n")
    assert [row.text for row in Manifest(path).rows()] == ["R&D now"]
    rewrite_corpus(path, path, {"R&D": "<a> &\n\n-->", "now": "now"}.get)
    assert read(path).endswith("000\n&lt;a&gt; &amp;\n--&gt; <b>now</b>\n\n")


def test_new_fields_of_a_cut_go_in_custom(run):
    write("cuts.jsonl", filled(CUT))
    cut = json.loads(run("corpus", "cuts.jsonl", "-l", "en", "-p", "tts", "--to", "said", "--mark", "found").stdout)
    assert [each["custom"]["said"] for each in cut["supervisions"]] == [FIRST[1], SECOND[1]]
    assert cut["custom"] == {"found": ""}


def test_an_output_gets_the_format_that_its_name_promises(run):
    write("in.csv", "id,text\n007,2\n")
    write("in.json", '[{\n "n": 1.10, "text": "2"}, {"text": "3", "late": [1]}]')
    for name in "csv", "json":
        for suffix in "jsonl", "parquet":
            run("corpus", f"in.{name}", "-o", f"{name}.{suffix}", "-l", "en", "-p", "tts")
    assert rows("csv.jsonl") == pq.read_table("csv.parquet").to_pylist() == [{"id": "007", "text": "two"}]
    assert read("json.jsonl") == '{"n": 1.10, "text": "two"}\n{"text": "three", "late": [1]}\n'
    assert pq.read_table("json.parquet").to_pydict() == {
        "n": [1.1, None],
        "text": ["two", "three"],
        "late": [None, [1]],
    }


@pytest.mark.parametrize("output", ["o.tsv", "o.json", "o.xlsx", "o.srt", "o.csv.zip", "o.parquet.gz"])
@pytest.mark.parametrize("options", [[], ["--format", "csv"]])
def test_or_the_name_is_refused(run, output, options):
    write("in.csv", "id,text\n1,a\n")
    assert "is named like" in run("corpus", "in.csv", "-o", output, "-l", "en", *options, fails=True).stderr


@pytest.fixture
def table(run):
    columns = {
        "text": pa.array(["2", None, "3", "3"], pa.large_string()),
        "audio": [{"bytes": data, "path": "a.wav"} for data in (b"\0\xff", b"1", b"2", b"3")],
        "at": pa.array([1, 2, None, None], pa.timestamp("ns")),
        "who": pa.array("aabb").dictionary_encode(),
        "n": pa.array([1, None, 3, 3], pa.int8()),
    }
    made = pa.table(columns, metadata={"origin": "test"})
    pq.write_table(made, "in.parquet", row_group_size=3, compression="zstd")
    return pq.read_table("in.parquet")


@pytest.mark.parametrize("jobs", [1, 2])
def test_parquet_keeps_all_but_the_text(run, table, jobs):
    run("corpus", "in.parquet", "-o", "o/o.parquet", "-l", "en", "-p", "tts", "--dedupe", "-j", jobs)
    found = pq.read_table("o/o.parquet")
    assert found.schema.equals(table.schema, check_metadata=True)
    assert found["text"].to_pylist() == ["two", None, "three", "three"]
    assert found.drop_columns(["text", "who"]).equals(table.drop_columns(["text", "who"]))
    assert found["who"].to_pylist() == list("aabb")
    assert pq.read_metadata("o/o.parquet").row_group(0).column(0).compression == "ZSTD"


def test_parquet_rows_can_be_added_to_dropped_and_split(run, table):
    run("corpus", "in.parquet", "-o", "o.parquet", "-l", "en", "-p", "tts", "--to", "said", "--drop", "empty")
    assert pq.read_table("o.parquet")["said"].to_pylist() == ["two", "three", "three"]
    assert json.loads(rows("o.parquet.dropped.jsonl")[0]["record"])["audio"]["bytes"] == "MQ=="
    run("split", "in.parquet", "-o", "parts", "-l", "en")
    parts = [pq.read_table(path)["audio"].to_pylist() for path in Path("parts").iterdir()]
    assert sorted([each["bytes"] for each in part] for part in parts) == [[b"\0\xff"], [b"1"], [b"2", b"3"]]
    assert "is named like" in run("corpus", "in.parquet", "-o", "o.jsonl", "-l", "en", fails=True).stderr


def test_values_that_fit_no_parquet_column_are_refused(run):
    write("in.jsonl", jsonl({"text": "a", "n": 1}, {"text": "b", "n": "x"}))
    assert "one type" in run("corpus", "in.jsonl", "-o", "o.parquet", "-l", "en", fails=True).stderr


DATABAKER = "000001\t他买了#125#1个#4。\n\tta1 mai3 le5 er4 shi2 wu3 ge4\n000002\t好#3，走吧#4！\n\thao3 zou3 ba5\n"


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n")], ids=["", "windows"])
def test_databaker_keeps_its_pinyin_and_pause_marks(run, saved):
    path = write("000001-010000.txt", saved(DATABAKER))
    assert [(row.id, row.text) for row in Manifest(path).rows()] == [
        ("000001", "他买了25个。"),
        ("000002", "好，走吧！"),
    ]
    run("corpus", path, "-o", "out.txt", "-l", "zh", "-p", "tts")
    assert read("out.txt") == DATABAKER.replace("#125", "#1二十五")
    run("corpus", path, "-o", "out.jsonl", "-l", "zh", "-p", "asr")
    assert rows("out.jsonl")[1] == {
        "id": "000002",
        "text": "好走吧",
        "prosody": "好#3，走吧#4！",
        "pinyin": "hao3 zou3 ba5",
    }


@pytest.mark.parametrize("layout", ["%s\n%s\n", "[%s,\n%s]"], ids=["lines", "array"])
@pytest.mark.parametrize("depth", [101, 600, 100_000])
def test_json_that_is_nested_too_deep_is_refused(tmp_path, layout, depth):
    def nested(levels):
        return '{"text": "a", "x": ' + "[" * (levels - 1) + "]" * (levels - 1) + "}"

    assert len(list(Manifest(write(tmp_path / "a.json", layout % (nested(100), nested(100)))).rows())) == 2
    with pytest.raises(InputError, match="line 2: the JSON is nested more than 100 levels deep"):
        list(Manifest(write(tmp_path / "a.json", layout % (nested(100), nested(depth)))).rows())


@pytest.mark.parametrize("output", ["out.jsonl", "out.parquet"])
def test_a_new_field_past_the_end_of_a_list_is_refused(tmp_path, output):
    path = write(tmp_path / "in.jsonl", jsonl({"text": "a", "takes": ["b"]}))
    with pytest.raises(InputError, match="cannot put '1' inside"):
        rewrite_corpus(path, tmp_path / output, str.upper, to="takes.1")


def test_a_long_first_word_that_starts_with_a_digit_is_read(tmp_path):
    line = "1stinternationalconferenceonspeechandlanguageprocessing2 opens today"
    assert [row.text for row in Manifest(write(tmp_path / "a.txt", line)).rows()] == [line]


def test_pause_marks_are_known_without_pinyin(tmp_path):
    (row,) = Manifest(write(tmp_path / "a.txt", "000001\t你#1好#4\n")).rows()
    assert (row.id, row.text) == ("000001", "你好")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a (spk_1)\nb (spk_2) c\nd (spk_3)\n", r"line 2: expected text \(id\)"),
        ("Labels\nof May\n" + DATABAKER, "line 1: expected an id and a text"),
        (DATABAKER.replace("好", "好" * 10_000), "line 3: .* at most 10,000 characters"),
    ],
    ids=["trn", "title", "long"],
)
def test_one_bad_line_does_not_make_a_list_plain_text(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        list(Manifest(write(tmp_path / "a.txt", content)).rows())
