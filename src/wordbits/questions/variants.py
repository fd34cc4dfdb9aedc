"""Fills in the options that a game's name stands for."""

import random
from collections.abc import Collection, Mapping
from typing import Any

from wordbits.formats.lexicons import load_lexicon
from wordbits.game.clues import split_clue
from wordbits.game.letters import letters_of, normalise
from wordbits.game.variants import VARIANTS
from wordbits.questions import kinds, options
from wordbits.questions.record import read_values
from wordbits.words.lexicon import BUNDLED

_OWN_WORDS = ("guesses", "answers", "lang")
_WORDS_OF_THE_GAME = ("clues", "answer", "words", "word", "guess", "opener")


def with_variant(
    asked: Mapping[str, Any], taken: Collection[str], is_hosted: bool = False
) -> dict[str, Any]:
    """Of the game's options, only those that the question has `taken`."""
    given = {key: value for key, value in asked.items() if value is not None}
    variant = VARIANTS[read_values([options.VARIANT], given)["variant"]]
    usual = {key: value for key, value in variant.options.items() if key in taken}
    has_other_length = "length" in given and usual.get("lexicon") in BUNDLED
    if has_other_length or given.keys() & _OWN_WORDS:
        usual.pop("lexicon", None)
    given = usual | given
    return _with_first_letter(given, is_hosted) if variant.gives_first_letter else given


def _with_first_letter(given: dict[str, Any], is_hosted: bool) -> dict[str, Any]:
    """Any word of the game shows its length and its first letter. A host draws them."""
    keys = _WORDS_OF_THE_GAME[:2] if is_hosted else _WORDS_OF_THE_GAME
    words = [word for key in keys if given.get(key) for word in kinds.WORDS.read(given[key])]
    word = split_clue(words[0])[0] if words and given.get("clues") else "".join(words[:1])
    mask, letters = (letters_of(normalise(str(x))) for x in (given.get("known", ""), word))
    if (length := len(mask if len(mask) > 1 else letters)) > 1:
        given = {"length": length} | given
    shown = mask or letters
    if not shown and is_hosted:
        lists = read_values(options.LISTS, given)
        own = {key: lists[key] for key in (*_OWN_WORDS, "length")}
        answers = load_lexicon(lists["lexicon"], **own).answers
        shown = letters_of(random.Random(given.get("seed")).choice(answers))
    return {"known": shown[0]} | given if shown else given
