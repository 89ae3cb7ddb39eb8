"""Normalizes the text of a manifest, and keeps everything else as it was."""

import os
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import IO, cast

from tnorm.corpus import workers
from tnorm.corpus.cleaner import RECORD_FLAGS, Cleaned, Cleaner, Field, set_aside
from tnorm.corpus.manifest import Manifest, as_manifest, format_by_name
from tnorm.corpus.recordings import way_back
from tnorm.corpus.report import Report
from tnorm.errors import InputError, SettingsError
from tnorm.normalizer import Languages, Normalizer, as_normalizer
from tnorm.outputs import PathLike, encoded, is_stream, refuse_overwriting, whole_or_nothing

__all__ = ["Field", "check_output_name", "normalize_corpus"]


def normalize_corpus(
    source: Manifest | PathLike,
    output: PathLike | IO[bytes] | None,
    fields: Languages | Sequence[Field],
    *,
    report: PathLike | Sequence[PathLike] | bool = False,
    dedupe: bool = False,
    drop: Iterable[str] = (),
    min_words: int = 0,
    strip_notes: bool = False,
    skip_bad: bool = False,
    dropped: PathLike | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: bool = False,
) -> Report:
    """Write `source` to `output` with its text normalized. Files appear whole or not at all.

    `fields` is a language (under `clean`), a normalizer, or a list of `Field`s.
    `report` names `.json` or `.html` files for the audit; with True it is only returned. Whatever is taken
    out goes to the side file `dropped`, by default the output's name with `.dropped.jsonl` added.
    """
    manifest, drop = as_manifest(source), [drop] if isinstance(drop, str) else list(drop)
    chosen = _resolved(manifest, fields)
    _check_flags(drop, [normalizer for normalizer, _, _ in chosen], min_words)
    reports = _report_paths(report)
    target = Path(output) if isinstance(output, str | os.PathLike) and not is_stream(output) else None
    side = None
    if dedupe or drop or strip_notes or skip_bad:
        side = Path(dropped) if dropped else target and target.with_name(f"{target.name}.dropped.jsonl")
        if output is not None and not side:
            raise SettingsError("what is taken out needs a side file; give -o or --dropped")
    if target:
        check_output_name(manifest, target)
    refuse_overwriting([manifest.path], [side, *reports])
    header = manifest.layout.adding([to for _, name, to in chosen if to != name]).header()
    cleaner = Cleaner(
        manifest=manifest,
        fields=chosen,
        digests=[normalizer.digest for normalizer, _, _ in chosen] if jobs > 1 or scheduler else [],
        way_back=way_back(manifest, target) if target else "",
        audit=bool(report or min_words),
        dedupe=dedupe,
        drop=drop,
        min_words=min_words,
        strip_notes=strip_notes,
        skip_bad=skip_bad,
    )
    total, seen = Report(side_file=side), set[bytes]()
    with whole_or_nothing() as outputs:
        out = outputs.open(output) if isinstance(output, str | os.PathLike) else output
        aside = outputs.open(side) if side else None
        pages = [(path, outputs.open(path)) for path in reports]
        if aside and side and side.exists() and target and target.resolve() == Path(manifest.path).resolve():
            with side.open("rb") as earlier:  # cleaning in place: this is the only copy of those rows
                shutil.copyfileobj(earlier, aside)
        if out and header.strip('"'):
            out.write(encoded(header))
        for cleaned in workers.run(cleaner, manifest, jobs, scheduler, progress):
            _find_duplicates(cleaned, seen, cleaner)
            total.add(cleaned.report)
            if out:
                out.write(b"".join(cleaned.output))
            if aside:
                aside.write(b"".join(entry for _, entry in sorted(cleaned.aside)))
        if total.records and total.dropped["bad_line"] == total.records:
            raise InputError(f"no line of {manifest.path} can be read; run without --skip-bad to see why")
        for path, page in pages:
            title = Path(manifest.path).name
            page.write(encoded(total.to_json() if path.suffix.lower() == ".json" else total.to_html(title)))
    return total


def check_output_name(manifest: Manifest, output: Path) -> None:
    named, given = format_by_name(output), format_by_name(Path(manifest.path))
    if named not in (None, "text", given, manifest.layout.name) and not manifest.format:
        raise InputError(f"{output} is named like {named}, but the output keeps the format {manifest.layout.name}")


def _resolved(manifest: Manifest, given: Languages | Sequence[Field]) -> list[tuple[Normalizer, str, str]]:
    fields = [each for each in given if isinstance(each, Field)] if isinstance(given, Sequence) else []
    fields = fields or [Field(as_normalizer(cast(Languages, given), "clean"))]
    named = [(each.normalizer, manifest.field(each.name), each.to) for each in fields]
    chosen = [(normalizer, name, to or name) for normalizer, name, to in named]
    if len({to for _, _, to in chosen}) < len(chosen):
        raise SettingsError("two fields would be written to the same place; give each its own --to")
    return chosen


def _check_flags(drop: Sequence[str], normalizers: Sequence[Normalizer], min_words: int) -> None:
    known = {*RECORD_FLAGS, *(name for normalizer in normalizers for name in normalizer.flag_names)}
    if unknown := [flag for flag in drop if flag not in known]:
        raise SettingsError(f"cannot drop by {unknown[0]!r}; the flags are {', '.join(sorted(known))}")
    if "short" in drop and not min_words:
        raise SettingsError("--drop short needs --min-words")


def _report_paths(report: PathLike | Sequence[PathLike] | bool) -> list[Path]:
    given = [] if isinstance(report, bool) else [report] if isinstance(report, str | os.PathLike) else report
    paths = list(map(Path, given))
    if wrong := [path for path in paths if path.suffix.lower() not in (".json", ".html", ".htm")]:
        raise SettingsError(f"the name of a report ends in .html or .json, unlike {wrong[0]}")
    return paths


def _find_duplicates(cleaned: Cleaned, seen: set[bytes], cleaner: Cleaner) -> None:
    """Only here are all blocks seen in order. A row that was dropped for a flag makes no later one a duplicate."""
    repeats = Report()
    for row in cleaned.rows:
        if row.digest in seen:
            cleaned.report.duplicates += 1
            if cleaner.dedupe and row.place is not None:
                cleaned.output[row.place] = b""
                cleaned.aside.append(set_aside(row.line, "duplicate", row.raw))
                cleaned.report.dropped["duplicate"] += 1
                repeats.written += 1
                if row.texts:
                    cleaner.count_output(row.texts, repeats)
        elif row.place is not None:
            seen.add(row.digest)
    cleaned.report.add(repeats, -1)
