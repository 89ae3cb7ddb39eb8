"""The `examples` that rules carry: asserted as they stand, and handed to the fuzzer as seeds."""

from collections.abc import Iterator

from tnorm.normalizer import Normalizer
from tnorm.rules.types import Fix, Rule
from tnorm.testing.promises import BrokenPromise
from tnorm.testing.texts import Texts


def own_rules(normalizer: Normalizer) -> list[Fix | Rule]:
    return [rule for rule in normalizer.settings.rules if isinstance(rule, Fix | Rule)]


def built_in_rules(normalizer: Normalizer) -> list[Rule]:
    return [rule for language in normalizer.languages for rule in language.rules]


def texts_for(normalizer: Normalizer) -> Texts:
    own = [written for rule in own_rules(normalizer) for written in rule.examples]
    seeds = [written for rule in built_in_rules(normalizer) for written in rule.examples]
    return Texts(normalizer.settings.languages, seeds, [*own, *list(normalizer.settings.lexicon)[:1000]])


def wrong_examples(normalizer: Normalizer, *, built_in: bool = False) -> Iterator[tuple[str, BrokenPromise]]:
    """A rule's examples are its output under `tts`, and a fix's under `clean`."""
    clean, tts = (normalizer.replace(profile=profile, alphabet=None) for profile in ("clean", "tts"))
    for rule in [*own_rules(normalizer), *(built_in_rules(normalizer) if built_in else ())]:
        for written, wanted in rule.examples.items():
            if (got := (clean if isinstance(rule, Fix) else tts)(written)) != wanted:
                yield (
                    written,
                    BrokenPromise("examples", f"{rule.name!r} should give {wanted!r}, but gives {got!r}"),
                )


def check_examples(normalizer: Normalizer, *, built_in: bool = False) -> None:
    """Assert the examples of the user's rules; with `built_in`, those of its languages too."""
    if wrong := [f"{written!r}: {broken.detail}" for written, broken in wrong_examples(normalizer, built_in=built_in)]:
        raise BrokenPromise("examples", "\n".join(wrong))
