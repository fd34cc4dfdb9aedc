"""The commands that print one result and end."""

import json
from argparse import Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from wordbits.analysis.results import as_json
from wordbits.cli import plots
from wordbits.cli.messages import notice
from wordbits.cli.output import remark_on, show
from wordbits.cli.settings import check_output, memory_of, position_of, strategy_of
from wordbits.errors import InputError
from wordbits.game.calendar import parse_day
from wordbits.position import Position

if TYPE_CHECKING:
    from wordbits.analysis.games import Bench


def suggest(options: Namespace) -> None:
    from wordbits.analysis.hints import suggest

    position = position_of(options)
    remark_on(position)
    hint = suggest(position, strategy_of(options), top=options.top)
    show(options, hint, "views.hint", position.clues)


def words(options: Namespace) -> None:
    position = position_of(options)
    remark_on(position)
    listed = position.legal_guesses if options.allowed else position.candidates
    print(json.dumps({"words": as_json(listed)}) if options.json else "\n".join(as_json(listed)))


def solve(options: Namespace) -> None:
    from wordbits.analysis.games import solve

    if len(options.answer) != 1 - options.adversary:
        raise InputError("give one ANSWER; or none, with --adversary; or several, with --boards")
    if options.adversary:
        from wordbits.analysis.adversary import beat_adversary

        options.prior = options.prior or "answers"
        position = position_of(options)
        win = beat_adversary(position, opener=options.opener)
        show(options, win, "views.forced_win", position, options.opener is not None)
        return
    position = position_of(options)
    game = solve(position, options.answer[0], strategy_of(options), opener=options.opener)
    show(options, game, "views.game", position)


def explain(options: Namespace) -> None:
    from wordbits.analysis.explanations import explain

    plots.check(options.plot)
    position = position_of(options)
    explanation = explain(position, options.word)
    remark_on(position)
    if explanation.word not in position.lexicon:
        notice(f"{position.lexicon.describe_unknown(explanation.word)}; using it anyway")
    show(options, explanation, "views.explanation", options.top)
    if options.plot:
        plots.patterns(explanation, options.plot)


def bench(options: Namespace) -> None:
    from wordbits.analysis.games import bench
    from wordbits.analysis.trees import write_tree
    from wordbits.words.lists import read_targets

    if options.replay and (options.targets or options.tree):
        raise InputError("--replay goes with neither --targets nor --tree")
    if (options.first or options.last) and not options.replay:
        raise InputError("--from and --to go with --replay FILE")
    check_output(options.tree)
    plots.check(options.plot)
    if options.boards > 1 or options.games:
        result = _sample(options)
    elif options.replay:
        result = _replay(options, position_of(options))
    else:
        position = position_of(options)
        targets = read_targets(options.targets, position.lexicon) if options.targets else None
        result = bench(position, strategy_of(options), opener=options.opener, targets=targets)
    show(options, result, "views.bench")
    if options.tree:
        write_tree(options.tree, position, result.lines)
    if options.plot:
        plots.scores(result, options.plot)


def _sample(options: Namespace) -> "Bench":
    from wordbits.analysis.several import bench_boards
    from wordbits.cli.several import boards_of

    if options.replay or options.targets or options.tree:
        raise InputError("--boards and --games go with none of --replay, --targets and --tree")
    (boards,), games = boards_of(options), options.games or 200
    return bench_boards(
        boards, strategy_of(options), games=games, seed=options.seed, opener=options.opener
    )


def _replay(options: Namespace, position: Position) -> "Bench":
    from wordbits.analysis.replays import replay
    from wordbits.words.history import History, bundled_history
    from wordbits.words.history_files import read_history

    history = read_history(options.replay)
    return replay(
        position,
        history,
        strategy_of(options),
        first=parse_day(options.first) if options.first else None,
        last=parse_day(options.last) if options.last else None,
        opener=options.opener,
        known=History() if options.no_history else bundled_history() | history,
    )


def openers(options: Namespace) -> None:
    from wordbits.analysis.openers import openers

    long_run = options.all or options.below
    if (options.out or options.cluster) and not long_run:
        raise InputError("--out and --cluster go with --all or --below")
    if long_run and options.by != "exact":
        raise InputError("--all and --below go with --by exact")
    check_output(options.out)
    if options.by == "exact":
        options.prior = options.prior or "answers"
    position, memory = position_of(options), memory_of(options)
    if long_run:
        from wordbits.analysis.runs import rank_all_openers

        result = rank_all_openers(
            position, out=options.out, below=options.below, cluster=options.cluster, memory=memory
        )
        # With every total in a file, the terminal needs only the best.
        top = options.top or (10 if options.out and options.all and not options.json else None)
        result = replace(result, openers=result.openers[:top])
    else:
        result = openers(position, options.by, top=options.top or 10, memory=memory)
    show(options, result, "views.openers", options.below)
