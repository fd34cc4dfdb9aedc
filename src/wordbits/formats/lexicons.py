"""Makes the lexicon that a user's options describe."""

import warnings
from functools import partial

from wordbits.errors import InputError
from wordbits.formats.text import FilePath, fault, read_text
from wordbits.game.letters import Spelling, size_of, spelling_for
from wordbits.words.lexicon import LENGTHS, Lexicon, bundled_lexicon, made_by


def load_lexicon(
    name: str | None = None,
    *,
    guesses: FilePath | None = None,
    answers: FilePath | None = None,
    lang: str | None = None,
    length: int | None = None,
    fold_accents: bool = False,
) -> Lexicon:
    """A lexicon by its name (`nyt`, `original`, `nerdle` or `sutom`), from files, or from word
    frequencies. By default it is `nyt`.

    One file alone serves as both lists, unless `name` is given to supply the other. With files,
    `lang` only says how they are spelt.
    """
    if length is not None and length not in LENGTHS:
        raise InputError(f"words must have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}")
    if name in ("nerdle", "sutom") and (guesses or answers):
        raise InputError(f"{name} has lists of its own; drop --lexicon to use yours")
    if name == "nerdle":
        from wordbits.words.equations import equations

        return equations(length)
    if name == "sutom":
        from wordbits.words.french import sutom_lexicon

        return sutom_lexicon(length)
    if name and (lang not in (None, "en") or length not in (None, 5)):
        raise InputError(f"{name} has English words of 5 letters; drop --lexicon to use others")
    lang = lang and lang.lower().replace("_", "-").split("-")[0]
    if guesses is not None or answers is not None:
        texts = {path: read_text(path) for path in (guesses, answers) if path is not None}
        spelling = Spelling(lang, fold_accents)
        return made_by(partial(_from_texts, name, guesses, answers, texts, length, spelling))
    if name or (lang is None and length in (None, 5)):
        return bundled_lexicon(name or "nyt")
    from wordbits.words.languages import language_lexicon

    lexicon = language_lexicon(Spelling(lang or "en", fold_accents), length or 5)
    note = f"the {lexicon.name} words come from wordfreq, and only approximate any site's list"
    warnings.warn(note, stacklevel=2)
    return lexicon


def _from_texts(
    name: str | None,
    guesses: FilePath | None,
    answers: FilePath | None,
    texts: dict[FilePath, str],
    length: int | None,
    spelling: Spelling,
) -> Lexicon:
    from wordbits.formats.lists import words_in

    spelling = spelling_for("\n".join(texts.values()), spelling)
    lists = {path: words_in(path, text, length, spelling) for path, text in texts.items()}
    base = bundled_lexicon(name) if name else None
    wanted = base.length if base else size_of(next(iter(lists[answers or guesses or ""])))
    for path, words in lists.items():
        word, line = next(iter(words.items()))
        if size_of(word) != wanted or wanted not in LENGTHS:
            rule = (
                f"the other list has {wanted}" if size_of(word) != wanted else "3 to 11 are allowed"
            )
            raise fault(path, line, f"its words have {size_of(word)} letters; {rule}")
    allowed = lists[guesses] if guesses is not None else base.words if base else ()
    listed = lists[answers] if answers is not None else base.answers if base else None
    return Lexicon(allowed, listed, spelling=spelling)
