"""The `review` and `stats` commands."""

import json
import sys
from argparse import Namespace

from wordbits.analysis import reviews
from wordbits.cli.messages import notice
from wordbits.cli.output import show
from wordbits.cli.settings import opening_of, optimal_of
from wordbits.cli.theme import theme
from wordbits.errors import InputError
from wordbits.game.shares import Share, parse_share
from wordbits.words.files import MAX_BYTES, decode, read_text


def review(options: Namespace) -> None:
    share = None if options.share is None else _read_share(options.share)
    if share:
        options.hard |= share.hard
        if share.number is not None and options.puzzle not in (None, share.number):
            raise InputError(f"the shared result is of puzzle {share.number}, not {options.puzzle}")
        options.puzzle = options.puzzle if share.number is None else share.number
    words = " ".join(options.words).replace(",", " ").split()
    position, strategy = opening_of(options), optimal_of(options)
    result = reviews.review(position, words, options.answer, share=share, strategy=strategy)
    if options.spoiler_free:
        text = reviews.spoiler_free(result, theme.high_contrast)
        grades = {"par": result.par, "skill": result.skill, "luck": result.luck, "text": text}
        print(json.dumps(grades) if options.json else text)
        return
    for remark in result.remarks:
        notice(remark)
    show(options, result, "review_views.review")


def _read_share(path: str) -> Share:
    if path != "-":
        return parse_share(read_text(path))
    if sys.stdin.isatty():
        notice("paste the result, then press Enter and Ctrl-D")
    return parse_share(decode(sys.stdin.buffer.read(MAX_BYTES + 1), "standard input"))


def stats(options: Namespace) -> None:
    from wordbits.analysis import records

    show(options, records.stats(), "review_views.stats")
