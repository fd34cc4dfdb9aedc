"""The commands that print one result and end."""

import json
from argparse import Namespace

from wordbits.cli import plots
from wordbits.cli.output import show
from wordbits.cli.settings import check_output, memory_of, position_of, strategy_of


def suggest(options: Namespace) -> None:
    from wordbits.analysis.hints import suggest

    position = position_of(options)
    hint = suggest(position, strategy_of(options), top=options.top)
    show(options, hint, "views.hint", position.clues)


def words(options: Namespace) -> None:
    position = position_of(options)
    listed = position.legal_guesses if options.allowed else position.candidates
    print(json.dumps({"words": listed}) if options.json else "\n".join(listed))


def solve(options: Namespace) -> None:
    from wordbits.analysis.games import solve

    position = position_of(options)
    game = solve(position, options.answer, strategy_of(options), opener=options.opener)
    show(options, game, "views.game", position)


def explain(options: Namespace) -> None:
    from wordbits.analysis.explanations import explain

    plots.check(options.plot)
    explanation = explain(position_of(options), options.word)
    show(options, explanation, "views.explanation", options.top)
    if options.plot:
        plots.patterns(explanation, options.plot)


def bench(options: Namespace) -> None:
    from wordbits.analysis.games import bench
    from wordbits.analysis.trees import write_tree
    from wordbits.words.lists import read_targets

    check_output(options.tree)
    plots.check(options.plot)
    position = position_of(options)
    targets = read_targets(options.targets, position.lexicon) if options.targets else None
    result = bench(position, strategy_of(options), opener=options.opener, targets=targets)
    show(options, result, "views.bench")
    if options.tree:
        write_tree(options.tree, position, result.lines)
    if options.plot:
        plots.scores(result, options.plot)


def openers(options: Namespace) -> None:
    from wordbits.analysis.openers import openers

    if options.by == "exact":
        options.prior = options.prior or "answers"
    result = openers(position_of(options), options.by, top=options.top, memory=memory_of(options))
    show(options, result, "views.openers")
