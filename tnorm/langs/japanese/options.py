"""The options of Japanese."""

from typing import Literal, Self

from pydantic import ValidationError, ValidatorFunctionWrapHandler, field_validator, model_validator

from tnorm.rules.grammar import LanguageOptions


class Options(LanguageOptions):
    kana: Literal["keep", "hiragana", "katakana"] = "keep"
    reading: bool | Literal["risky", "furigana"] = False
    """Write the sentence in katakana, or only its doubtful words, or add furigana. Needs the extra `ja`."""
    dictionary: Literal["core", "full"] = "core"
    """The edition of Sudachi's dictionary that `reading` uses. "full" needs the extra `ja-full`."""

    @field_validator("reading", mode="wrap")
    @classmethod
    def _names_every_choice(cls, given: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(given)
        except ValidationError:
            raise ValueError("Input should be True, False, 'risky' or 'furigana'") from None

    @model_validator(mode="after")
    def _options_agree(self) -> Self:
        if self.reading is True and self.kana == "hiragana":
            raise ValueError('reading=True gives katakana, so it cannot be combined with kana="hiragana"')
        if isinstance(self.reading, str) and self.kana != "keep":
            raise ValueError(
                f'reading="{self.reading}" keeps the text, so it cannot be combined with kana="{self.kana}"'
            )
        if self.dictionary != "core" and not self.reading:
            raise ValueError("the option dictionary has no effect without the option reading")
        return self
