"""Reads a review's sentences as a player would, and lists those that disagree."""

import re

LUCK = {"good luck": (65, 99), "average luck": (35, 64), "bad luck": (0, 34)}
MARKS = {"lucky": (65, 99), "": (35, 64), "unlucky": (0, 34)}
PLAY = {
    "flawless play": (99, 99),
    "near-perfect play": (92, 99),
    "strong play": (80, 92),
    "sound play": (49, 80),
    "one costly guess": (0, 65),
    "room to improve": (0, 65),
}
GRADES = {
    "Best": (99, 99),
    "Great": (92, 99),
    "Good": (83, 92),
    "Fair": (65, 83),
    "Costly": (0, 65),
}


def figure(pattern, text):
    return float(match[1]) if (match := re.search(pattern + r" (\d+(?:\.\d+)?)", text)) else 0


def within(score, limits):
    return limits[0] <= score <= limits[1]


def disagreements(review):
    play, luck = re.search(r": (.*), with (.*)\.", review.verdict).groups()
    summary, turns = review.summary, review.turns
    choices, par = figure("choices cost", summary), figure("play takes", summary)
    colours = figure("(?:luck|it) cost", summary) - figure("(?:luck|it) saved", summary)
    total = figure("(?:you took|counts as|heading for)", summary)
    verdicts, is_own = [turn.verdict for turn in turns], all(turn.hint < 3 for turn in turns)
    checks = {
        "headline and luck": within(review.luck, LUCK[luck]),
        "headline and summary": luck.replace("average luck", "luck was about average") in summary,
        "summary and luck": colours * (review.luck - 49.5) <= 0 or review.luck in (49, 50),
        "headline and skill": not is_own or within(review.skill, PLAY[play]),
        "summary and skill": not is_own or abs(99 * 0.5**choices - review.skill) < 4,
        "the sum": abs(par + choices + colours - figure("hints saved", summary) - total) < 1e-6,
        "the total": not review.solved or total == len(turns),
        "turns' choices": abs(sum(turn.choice_cost for turn in turns) - choices) <= 0.05 + 1e-9,
        "turns' luck": abs(sum(turn.luck_cost for turn in turns) - colours) <= 0.15 + 1e-9,
        "a saving by choice": min(turn.choice_cost for turn in turns) >= 0,
        "praise and a costly turn": "Costly" not in verdicts or not play.endswith("play"),
        "one costly guess": play != "one costly guess"
        or sum(x.choice_cost >= 0.6 for x in turns) == 1,
        "scores": re.findall(r"(?:Skill|Luck) (\d+)", review.scores)
        == [str(review.skill), str(review.luck)],
        "shared text": summary.split(" The best")[0].replace("Your", "My") in review.text
        and f"skill {review.skill}, luck {review.luck}" in review.text,
        "a free risk": not review.risk or review.account.choices > 0 or not is_own,
    }
    for n, turn in enumerate(turns, 1):
        said = turn.details[0]
        checks |= {
            f"turn {n}: mark and luck": within(turn.luck, MARKS[turn.fortune]),
            f"turn {n}: grade and skill": within(turn.skill, GRADES.get(turn.verdict, (0, 99))),
            f"turn {n}: sentence and luck": "saved" not in said or turn.luck >= 49,
            f"turn {n}: bad luck": not re.search("[lL]uck cost", said) or turn.luck <= 50,
            f"turn {n}: praise": not turn.comment.startswith("No word") or turn.skill == 99,
            f"turn {n}: a better word": not turn.everyday or turn.choice_cost > 0,
        }
    return [name for name, holds in checks.items() if not holds]
