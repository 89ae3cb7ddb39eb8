"""The document layer. It knows markup and no language, and is the only part with state across sentences.

`reader` walks over the text and hands each opener to `blocks`, `emphasis`, `links`, `tex` or `elements`. They mark
stretches of the `page`, and `cutter` gathers the result into passages, one for each sentence.
"""
