"""What the lesson asks, beyond hints and proofs."""

from wordbits.analysis.lesson.curve import Curve, sample_curve
from wordbits.analysis.lesson.race import Heat, run_heat
from wordbits.analysis.lesson.sigmoid import Sigmoid, sample_sigmoid
from wordbits.analysis.lesson.third import Third, third_guess
from wordbits.service.settings import Settings


def sigmoid(settings: Settings) -> Sigmoid:
    """Points of the frequency prior."""
    return sample_sigmoid(settings.word_list, settings.sigmoid_centre, settings.sigmoid_width)


def curve(settings: Settings) -> Curve:
    """The guesses that some bits cost: the fitted curve, and the games of `entropy`."""
    return sample_curve(settings.position)


def race(settings: Settings) -> Heat:
    """Three bots and perfect play, on one batch of the answers."""
    return run_heat(settings.word_list, settings.opening.rules, settings.heat, settings.opener)


def third(settings: Settings) -> Third:
    """A floor under the mean after a guess, from the most that three guesses can win."""
    return third_guess(settings.position, settings.word)
