"""The public API. A name that is listed here keeps working in every later release."""

from wordbits.analysis.benches import Bench, bench, bench_boards
from wordbits.analysis.comparisons import Comparison, compare
from wordbits.analysis.difficulty import Difficulty, difficulty
from wordbits.analysis.explanations import Explanation, explain
from wordbits.analysis.games import Game, solve, solve_boards
from wordbits.analysis.hints import Hint, suggest, suggest_boards
from wordbits.analysis.opener_runs import rank_all_openers
from wordbits.analysis.openers import Openers, openers
from wordbits.analysis.pairs import opening_pairs
from wordbits.analysis.proofs import Proof, ProofInterrupted, prove
from wordbits.analysis.readings import Reading, read_picture
from wordbits.analysis.replays import Replay, replay
from wordbits.analysis.results import as_json
from wordbits.analysis.review.grades import Review, review
from wordbits.analysis.review.several import review_boards
from wordbits.analysis.trees import Tree
from wordbits.analysis.verification import Verdict, read_tree, verify
from wordbits.engine.backend import threads
from wordbits.errors import (
    IllegalGuessError,
    InputError,
    UnknownWordError,
    WordbitsError,
)
from wordbits.formats.histories import read_history
from wordbits.formats.lexicons import load_lexicon
from wordbits.formats.shares import parse_share
from wordbits.formats.trees import write_tree
from wordbits.game.clues import Clue
from wordbits.game.patterns import Pattern, pattern_of
from wordbits.play.adversary import beat_adversary
from wordbits.priors.history import History
from wordbits.service.settings import start
from wordbits.state.boards import Boards
from wordbits.state.position import Position
from wordbits.state.slips import ContradictionError
from wordbits.strategies.base import Choice, Strategy
from wordbits.strategies.optimal import Optimal
from wordbits.strategies.scoring import greedy
from wordbits.words.lexicon import Lexicon

__all__ = [
    "Bench",
    "Boards",
    "Choice",
    "Clue",
    "Comparison",
    "ContradictionError",
    "Difficulty",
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
    "Reading",
    "Replay",
    "Review",
    "Strategy",
    "Tree",
    "UnknownWordError",
    "Verdict",
    "WordbitsError",
    "as_json",
    "beat_adversary",
    "bench",
    "bench_boards",
    "compare",
    "difficulty",
    "explain",
    "greedy",
    "load_lexicon",
    "openers",
    "opening_pairs",
    "parse_share",
    "pattern_of",
    "prove",
    "rank_all_openers",
    "read_history",
    "read_picture",
    "read_tree",
    "replay",
    "review",
    "review_boards",
    "solve",
    "solve_boards",
    "start",
    "suggest",
    "suggest_boards",
    "threads",
    "verify",
    "write_tree",
]
