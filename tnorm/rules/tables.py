"""Reads a language's word tables: UTF-8, tab-separated, with comment lines that start with "# "."""

from pathlib import Path


def rows(module_file: str, name: str) -> list[list[str]]:
    """The rows of `data/<name>.tsv` beside a module."""
    lines = _path(module_file, name).read_text("utf-8").split("\n")
    return [line.split("\t") for line in lines if line and not line.startswith("# ")]


def table(module_file: str, name: str) -> dict[str, str]:
    """A table's second column by its first."""
    return {row[0]: row[1] for row in rows(module_file, name)}


def word_lists(module_file: str, name: str) -> dict[str, list[str]]:
    """The other columns of each row by its first."""
    return {row[0]: row[1:] for row in rows(module_file, name)}


def optional_table(module_file: str, name: str) -> dict[str, list[str]]:
    """As `word_lists`, for a table that a language need not have."""
    return word_lists(module_file, name) if _path(module_file, name).exists() else {}


def _path(module_file: str, name: str) -> Path:
    return Path(module_file).parent / "data" / f"{name}.tsv"
