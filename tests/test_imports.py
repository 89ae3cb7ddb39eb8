"""Imports run one way."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import tnorm

PACKAGE = Path(tnorm.__file__).parent
# A module may import its own part, and any on a later line.
LAYERS = [
    {"cli", "__main__"},
    {"wordvoice", "score", "agents"},
    {"corpus", "testing"},
    {"pages"},
    {"__init__", ""},
    {"normalizer", "denormalizer"},
    {"langs"},
    {"language", "stream"},
    {"parts"},
    {"analysis", "conversion"},
    {"engine"},
    {"words", "display"},
    {"rules"},
    {"files", "outputs", "tokens"},
    {"errors"},
]
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def part(module):
    _, first, second, *_ = [*module.split("."), "", ""]
    depth = next(depth for depth, layer in enumerate(LAYERS) if first in layer)
    return depth, first.replace("__main__", "cli"), second if first == "langs" else ""


def imports(path):
    """The modules of tnorm that a file imports, inside functions too."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            named = (f"{node.module}.{name.name}" for name in node.names)
            yield from (name if name in MODULES else node.module for name in named)
        elif isinstance(node, ast.Import):
            yield from (name.name for name in node.names)


GRAPH = {module: {each for each in imports(path) if each in MODULES} for module, path in MODULES.items()}


def test_imports_run_one_way_and_no_language_imports_another():
    edges = {(part(module), part(imported)) for module, each in GRAPH.items() for imported in each}
    assert len(edges) > 20
    assert [(source, target) for source, target in edges if source != target and source[0] >= target[0]] == []


def test_there_is_no_circle_of_imports():
    assert len(list(TopologicalSorter(GRAPH).static_order())) == len(MODULES)


def test_a_language_needs_nothing_from_the_engine():
    in_languages = {each for module in GRAPH if module.startswith("tnorm.langs.") for each in GRAPH[module]}
    assert [module for module in in_languages if module.startswith("tnorm.engine")] == []
