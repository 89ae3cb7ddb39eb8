"""The readings that need only the Uyghur tables, and the suffix that any reading can take."""

from collections.abc import Mapping

from tnorm.langs.uyghur.other_scripts import in_script_of_sentence
from tnorm.langs.uyghur.suffixes import attach
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.tables import table
from tnorm.rules.wording import Wording

WORDING = Wording(table(__file__, "phrases"), table(__file__, "symbols"), table(__file__, "address_signs"), pause="، ")


def inflected(verbalizers: Mapping[type, Verbalizer]) -> dict[type, Verbalizer]:
    """Wraps each verbalizer, so that the last word of its reading takes the token's suffix."""

    def with_suffix(say: Verbalizer) -> Verbalizer:
        return lambda value, context: attach(say(value, context), context.suffix)

    return {kind: with_suffix(say) for kind, say in verbalizers.items()}


def matching_script(verbalizers: Mapping[type, Verbalizer]) -> dict[type, Verbalizer]:
    """Wraps each verbalizer, so that a sentence in Latin or Cyrillic letters gets its readings in those."""

    def respelled(say: Verbalizer) -> Verbalizer:
        def verbalize(value: object, context: Context) -> str:
            words = say(value, context)
            # The parts of a value are said with no text round them, and stay in Arabic letters until the whole is done.
            return in_script_of_sentence(words, context) if context.text else words

        return verbalize

    return {kind: respelled(say) for kind, say in verbalizers.items()}
