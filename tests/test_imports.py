"""Imports run one way."""

import ast
from pathlib import Path

import tnorm

PACKAGE = Path(tnorm.__file__).parent
# A module may import its own part, and any on a later line. "core" is the modules of tnorm/ itself.
LAYERS = [
    {"cli", "__main__"},
    {"wordvoice", "score"},
    {"corpus", "testing"},
    {"core"},
    {"langs"},
    {"rules"},
    {"files", "outputs"},
    {"errors"},
]


def part(module):
    _, first, second, *_ = [*module.split("."), "", ""]
    name = first if any(first in layer for layer in LAYERS) else "core"
    depth = next(depth for depth, layer in enumerate(LAYERS) if name in layer)
    return depth, name.replace("__main__", "cli"), second if name == "langs" else ""


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{name.name}" for name in node.names)
        elif isinstance(node, ast.Import):
            yield from (name.name for name in node.names)


def test_imports_run_one_way_and_no_language_imports_another():
    edges = {
        (part(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)), part(module))
        for path in PACKAGE.rglob("*.py")
        for module in imports(path)
        if module.split(".")[0] == "tnorm"
    }
    assert len(edges) > 20
    assert [(source, target) for source, target in edges if source != target and source[0] >= target[0]] == []
