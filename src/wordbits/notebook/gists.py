"""One short line on each kind of value, for its repr."""

import wordbits as api
from wordbits.analysis.games import BoardsGame
from wordbits.game.phrases import counted


def gist(value: object) -> str:
    match value:
        case api.Position():
            clues = " ".join(map(str, value.clues)) or "at the start"
            left = f"{counted(len(value.candidate_ids), 'candidate')}, {value.bits_left:.2f} bits"
            return f"{clues}: {left}; {value.lexicon.name} words, {value.prior.name} prior"
        case api.Boards():
            return f"{len(value.open)} of {len(value.positions)} open after {len(value.guesses)}"
        case api.Hint():
            rank = "proven best" if value.proven else "best found"
            return f"{value.best}, {rank}: {counted(value.candidates, 'candidate')}"
        case api.Explanation():
            patterns = counted(len(value.patterns), "pattern")
            return f"{value.word}: {value.bits:.3f} bits over {patterns}"
        case api.Game() | BoardsGame():
            words = " ".join(step.word for step in value.guesses[:12])
            return f"{words}: {'solved in' if value.solved else 'lost after'} {len(value.guesses)}"
        case api.Bench():
            weighted = f" ({value.weighted_mean:.4f} weighted)" if value.leads_with_weights else ""
            figures = f"mean {value.mean:.4f}{weighted}, worst {value.worst}, {value.losses} lost"
            return f"{value.strategy}, {counted(value.games, 'game')}: {figures}"
        case api.Review():
            return f"{value.answer} in {len(value.turns)}: skill {value.skill}, luck {value.luck}"
        case api.Tree():
            figures = f"total {value.total}, mean {value.mean:.4f}, worst {value.worst}"
            return f"{value.guess}, {counted(len(value), 'answer')}: {figures}"
        case api.Proof() if value.mean:
            figures = f"mean {value.mean:.4f}, worst {value.worst}"
            return f"{value.guess}, {'proven' if value.proven else 'not proven'}: {figures}"
        case api.Proof():
            return "proven: no strategy wins in time" if value.proven else "stopped"
        case api.Openers():
            return f"by {value.by}: {' '.join(one.word for one in value.openers[:5])}"
        case _:
            return str(getattr(value, "summary", ""))
