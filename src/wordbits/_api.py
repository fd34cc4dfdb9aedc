"""The public API. A name that is listed here keeps working in every later release."""

from wordbits.analysis.adversary import beat_adversary
from wordbits.analysis.explanations import Explanation, explain
from wordbits.analysis.games import Bench, Game, bench, solve
from wordbits.analysis.hints import Hint, suggest
from wordbits.analysis.openers import Openers, openers
from wordbits.analysis.proofs import Proof, ProofInterrupted, prove
from wordbits.analysis.replays import Replay, replay
from wordbits.analysis.results import as_json
from wordbits.analysis.reviews import Review, review
from wordbits.analysis.runs import rank_all_openers
from wordbits.analysis.several import bench_boards, solve_boards, suggest_boards
from wordbits.analysis.trees import write_tree
from wordbits.analysis.verification import Verdict, verify
from wordbits.boards import Boards
from wordbits.engine.backend import threads
from wordbits.errors import (
    IllegalGuessError,
    InputError,
    UnknownWordError,
    WordbitsError,
)
from wordbits.game.clues import Clue
from wordbits.game.patterns import Pattern, pattern_of
from wordbits.game.shares import parse_share
from wordbits.position import Position, start
from wordbits.slips import ContradictionError
from wordbits.strategies.base import Choice, Strategy
from wordbits.strategies.optimal import Optimal
from wordbits.words.history import History
from wordbits.words.history_files import read_history
from wordbits.words.lexicon import Lexicon
from wordbits.words.sources import load_lexicon

__all__ = [
    "Bench",
    "Boards",
    "Choice",
    "Clue",
    "ContradictionError",
    "Explanation",
    "Game",
    "Hint",
    "History",
    "IllegalGuessError",
    "InputError",
    "Lexicon",
    "Openers",
    "Optimal",
    "Pattern",
    "Position",
    "Proof",
    "ProofInterrupted",
    "Replay",
    "Review",
    "Strategy",
    "UnknownWordError",
    "Verdict",
    "WordbitsError",
    "as_json",
    "beat_adversary",
    "bench",
    "bench_boards",
    "explain",
    "load_lexicon",
    "openers",
    "parse_share",
    "pattern_of",
    "prove",
    "rank_all_openers",
    "read_history",
    "replay",
    "review",
    "solve",
    "solve_boards",
    "start",
    "suggest",
    "suggest_boards",
    "threads",
    "verify",
    "write_tree",
]
