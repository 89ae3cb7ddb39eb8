"""What English drops before the rules run. It needs no repairs beyond the common ones."""

from tnorm.rules.types import Fix

DECORATION = (
    Fix(
        "footnote_mark",
        r"(?<=\p{Latin}[.,;:!?”’\")]{0,3})[†‡]++(?![\p{L}\p{M}\p{N}])",
        "",
        triggers="[†‡]",
        examples={"so.† Then": "so. Then"},
    ),
    Fix(
        "heart",
        r"(?<=!|\b(?i:love|love it|love this|you|thanks)) <3++(?=[!.]* *$)",
        "",
        triggers="[<](?=3)",
        examples={"I love it <3": "I love it"},
    ),
)
