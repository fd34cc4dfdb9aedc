"""The commands on several boards."""

from argparse import Namespace

from wordbits.analysis import several
from wordbits.boards import Boards
from wordbits.cli.messages import notice, read_line
from wordbits.cli.output import show
from wordbits.cli.settings import opening_of, strategy_of
from wordbits.errors import InputError
from wordbits.game.letters import shout


def boards_of(options: Namespace) -> list[Boards]:
    """The boards at the start, and after each clue."""
    if options.boards > 1:
        options.prior = options.prior or "answers"  # the editor's is about the daily puzzle alone
    states = [Boards.of(opening_of(options), options.boards)]
    for clue in getattr(options, "clues", ()):
        states.append(states[-1].after(clue))
    return states


def suggest(options: Namespace) -> None:
    boards = boards_of(options)[-1]
    hint = several.suggest_boards(boards, strategy_of(options), top=options.top)
    for remark in hint.remarks:
        notice(remark)
    show(options, hint, "several_views.hint", boards)


def solve(options: Namespace) -> None:
    (boards,), answers = boards_of(options), " ".join(options.answer).replace(",", " ").split()
    game = several.solve_boards(boards, answers, strategy_of(options), opener=options.opener)
    show(options, game, "several_views.game", boards)


def play(options: Namespace) -> None:
    from wordbits.analysis.hosting import admitted_guess
    from wordbits.cli.drawing import draw
    from wordbits.cli.several_views import side_by_side

    (boards,), strategy = boards_of(options), strategy_of(options)
    if options.answer is None:
        (answers,) = several.draw_answers(boards, 1, options.seed)
    else:
        answers = several.checked_answers(boards, options.answer.split(","))
    limit, asked = boards.open[0].guesses_left, False
    draw(f"Solve {len(answers)} boards in {limit} guesses. Type a guess, or ? for a hint.")
    while not boards.solved and len(boards.guesses) < limit:
        line = read_line(f"guess {len(boards.guesses) + 1} of {limit}> ")
        if line is None or line == "/quit":
            break
        if line in ("?", "/hint") and asked:
            draw(
                f"The best guess is {shout(several.suggest_boards(boards, strategy, top=1).best)}."
            )
        elif line in ("?", "/hint"):
            asked = True
            draw(
                "Words left: " + ", ".join(f"{len(board.candidate_ids):,}" for board in boards.open)
            )
        elif line:
            try:
                word = admitted_guess(boards.open[0], line)
            except InputError as error:
                notice(str(error))
                continue
            boards, asked = boards.after(word, boards.colours(word, answers)), False
            draw(side_by_side(boards))
    revealed = f"The answers were {', '.join(map(shout, answers))}."
    draw(f"Solved in {len(boards.guesses)}." if boards.solved else revealed)
