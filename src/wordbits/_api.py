"""The public API. A name that is listed here keeps working in every later release."""

from wordbits.benches.bench import bench, bench_boards
from wordbits.benches.compare import Comparison, compare
from wordbits.benches.forced_wins import beat_adversary
from wordbits.benches.replay import Replay, replay
from wordbits.benches.results import Bench
from wordbits.benches.solve import Game, solve, solve_boards
from wordbits.display.results import as_json
from wordbits.engine.backend import threads
from wordbits.errors import IllegalGuessError, InputError, UnknownWordError, WordbitsError
from wordbits.formats.histories import read_history
from wordbits.formats.lexicons import load_lexicon
from wordbits.formats.pictures.readings import Reading, read_picture
from wordbits.formats.shares import parse_share
from wordbits.formats.trees import write_tree
from wordbits.game.clues import Clue
from wordbits.game.patterns import Pattern, pattern_of
from wordbits.hints.explain import Explanation, explain
from wordbits.hints.hint import Hint
from wordbits.hints.suggest import suggest, suggest_boards
from wordbits.hosting.episode import Episode, Move
from wordbits.judging.grade import grade
from wordbits.judging.results import Grades
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.positions.slips import ContradictionError
from wordbits.priors.history import History
from wordbits.proofs.opener_runs import rank_all_openers
from wordbits.proofs.openers import Openers, openers
from wordbits.proofs.pairs import opening_pairs
from wordbits.proofs.proof import Proof, ProofInterrupted
from wordbits.proofs.prove import prove
from wordbits.proofs.tree import Tree
from wordbits.proofs.verify import Verdict, read_tree, verify
from wordbits.questions.settings import start
from wordbits.reviews.difficulty import Difficulty, difficulty
from wordbits.reviews.grades import review
from wordbits.reviews.results import Review
from wordbits.reviews.several import review_boards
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
    "Episode",
    "Explanation",
    "Game",
    "Grades",
    "Hint",
    "History",
    "IllegalGuessError",
    "InputError",
    "Lexicon",
    "Move",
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
    "grade",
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
