"""Checks the `examples` of rules, and gives them to the fuzzer as text to start from."""

from collections.abc import Iterator

from tnorm.normalizer import Normalizer
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.types import Fix, Rule
from tnorm.testing.promises import BrokenPromise, hits_of
from tnorm.testing.texts import Texts

_LITERAL = r"(?:[^\\()\[\]|?*+{}^$.]|\\\W)++"
_CHOICE = compile_pattern(rf"\(\?:(?P<word>{_LITERAL})(?:\|(?P<word>{_LITERAL}))++\)")
_ESCAPE = compile_pattern(r"\\(?=\W)")
_MOST_CHOICES = 12


def own_rules(normalizer: Normalizer) -> list[Fix | Rule]:
    return [rule for rule in normalizer.settings.rules if isinstance(rule, Fix | Rule)]


def built_in_rules(normalizer: Normalizer) -> list[Rule]:
    """Those of its languages, whether they come with tnorm or from outside."""
    return [rule for language in normalizer.languages for rule in language.rules]


def texts_for(normalizer: Normalizer) -> Texts:
    own = [written for rule in own_rules(normalizer) for written in _seeds(rule)]
    seeds = [written for rule in built_in_rules(normalizer) for written in _seeds(rule)]
    return Texts(normalizer.settings.languages, seeds, [*own, *list(normalizer.settings.lexicon)[:1000]])


def _seeds(rule: Fix | Rule) -> Iterator[str]:
    """Each example, and the same with the other words that the pattern allows: "TSh 5" beside "KSh 5"."""
    yield from rule.examples
    for choice in _CHOICE.finditer(rule.pattern):
        words = [_ESCAPE.sub("", word) for word in choice.captures("word")]
        for written in rule.examples:
            if found := next((word for word in words if word in written), None):
                step = len(words) // _MOST_CHOICES + 1
                yield from (written.replace(found, word, 1) for word in words[::step] if word != found)


def wrong_examples(normalizer: Normalizer, *, built_in: bool = False) -> Iterator[tuple[str, str]]:
    """Each example that fails, and why. A rule is tried under `tts`, and a fix under `clean`."""
    clean, tts = (normalizer.replace(profile=profile, alphabet=None) for profile in ("clean", "tts"))
    for rule in own_rules(normalizer):
        yield from _wrong(rule, clean if isinstance(rule, Fix) else tts)
    for tag in normalizer.settings.languages if built_in else ():
        # A language's examples hold for it alone, with its default options.
        alone = Normalizer(tag.replace("_", "-").partition("-")[0])
        for rule in built_in_rules(alone):
            yield from _wrong(rule, alone)


def _wrong(rule: Fix | Rule, normalizer: Normalizer) -> Iterator[tuple[str, str]]:
    for written, wanted in rule.examples.items():
        analysis = normalizer.analyze(written)
        if analysis.text != wanted:
            yield written, f"{rule.name!r} should give {wanted!r}, but gives {analysis.text!r}"
        elif isinstance(rule, Rule) and written != wanted and not any(hit.rule is rule for hit in hits_of(analysis)):
            yield written, f"{rule.name!r} does not fire on its example; another rule reads it"


def check_examples(normalizer: Normalizer, *, built_in: bool = False) -> None:
    """Assert the examples of the user's rules; with `built_in`, those of its languages too."""
    if wrong := [f"{written!r}: {detail}" for written, detail in wrong_examples(normalizer, built_in=built_in)]:
        raise BrokenPromise("examples", "\n".join(wrong))
