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
)
