"""A Uyghur JSONL manifest under clean: wall-clock time and peak memory, each in a new process"""

import json
import tempfile
from pathlib import Path
from random import Random

from common import command, head, in_new_process, row, sentences

BARE_LOOP = """
import json
with open("in.jsonl", encoding="utf-8") as source, open("out.jsonl", "w", encoding="utf-8") as output:
    for line in source:
        output.write(json.dumps(json.loads(line), ensure_ascii=False) + "\\n")
"""
CORPUS = ["corpus", "in.jsonl", "-l", "ug", "-o"]
RUNS = {
    "bare read-parse-dump loop": BARE_LOOP,
    "corpus": command(*CORPUS, "out.jsonl"),
    "corpus -j 2": command(*CORPUS, "out.jsonl", "-j", 2),
    "corpus, to another folder": command(*CORPUS, "other/out.jsonl"),
    "corpus --dedupe": command(*CORPUS, "out.jsonl", "--dedupe"),
    "split": command("split", "in.jsonl", "-l", "ug", "-o", "parts"),
    "split, four readings a text": command("split", "prompts.jsonl", "-l", "ug", "-o", "parts"),
    "corpus, JSONL to Parquet": command(*CORPUS, "in.parquet"),
    "corpus, Parquet": command("corpus", "in.parquet", "-l", "ug", "-o", "out.parquet"),
}


def write(path, texts, count, readings):
    """Each text joins halves of two sentences, so that it comes again only as often as `readings` says."""
    rng, words = Random(0), [text.split() for text in texts]
    with path.open("w", encoding="utf-8") as file:
        for number in range(count):
            if number % readings == 0:
                first, second = rng.choices(words, k=2)
                text = " ".join(first[: len(first) // 2] + second[len(second) // 2 :])
            record = {"id": number, "speaker": number % 4, "duration": 3.2, "audio_path": f"wav/{number}.wav"}
            print(json.dumps(record | {"text": text}, ensure_ascii=False), file=file)


def run(data):
    transcripts = data and data / "ug" / "transcripts.txt"
    texts = (
        transcripts.read_text("utf-8").splitlines() if transcripts and transcripts.exists() else sentences("ug", data)
    )
    head("rows", "run", "s", "speed, × the bare loop", "peak MB")
    for count in 100_000, 1_000_000:
        with tempfile.TemporaryDirectory() as folder:
            write(Path(folder, "in.jsonl"), texts, count, readings=1)
            write(Path(folder, "prompts.jsonl"), texts, count, readings=4)
            bare = None
            for name, program in RUNS.items():
                time, memory = in_new_process(program, cwd=folder)
                bare = bare or time
                row(f"{count:,}", name, time, bare / time, memory)
