import json
import subprocess
import sys
from pathlib import Path

import pytest

from wordbits import InputError, service

SAMPLES = Path(__file__).parents[1] / "samples"
AFTER = {"lexicon": "original", "clues": ["raise:02000"]}
LIST = '{"results": [{"date": "2021-06-19", "word": "cigar"}]}'
KNOWN = {"placed": [None, None, "e", None, None], "present": {"e": 2}}

# The question, a key of the answer, and its value.
QUESTIONS = [
    ("setup", {}, "guesses", 14855),
    ("suggest", AFTER, "candidates", 91),
    ("suggest", {"lexicon": "original", "pool": "candidates", "time": 0.1}, "candidates", 2315),
    ("words", {**AFTER, "clues": ["kappa:22222"]}, "words", ["kappa"]),
    ("explain", {**AFTER, "word": "cyton"}, "candidates", 91),
    ("spell", {"word": "crnae"}, "known", False),
    ("known", {"board_clues": ["speed:00210 crepe:00200"]}, "boards", [KNOWN]),
    ("sigmoid", {}, "points", None),
    ("curve", AFTER, "games", 91),
    ("race", {"answers": str(SAMPLES / "tree.txt"), "length": 5}, "heats", None),
    ("third", {**AFTER, "word": "cyton"}, "candidates", 91),
    ("compare", {**AFTER, "entries": ["cyton", "entropy"]}, "games", 91),
    ("grade", {**AFTER, "text": '{"answer": "kappa", "guesses": ["kappa"]}'}, "mean", 1),
    ("difficulty", {**AFTER, "word": "watch"}, "shape", "-atch"),
    ("solve", {"lexicon": "original", "answer": "kappa"}, "solved", True),
    ("bench", {"lexicon": "original", "strategy": "entropy"}, "games", 2315),
    ("play", {"answer": "kappa", "words": ["kappa"]}, "solved", True),
    ("review", {"words": ["crane", "kappa"]}, "answer", "kappa"),
    ("openers", {**AFTER, "by": "exact", "below": 253}, "by", "exact"),
    ("prove", AFTER, "total", 252),
    ("verify", {"file": str(SAMPLES / "tree-v1.json")}, "total", 252),
    ("stats", {}, "games", 0),
    ("history", {}, "count", 1564),
    ("history_list", {"text": LIST}, "answered", {"2021-06-19": "cigar"}),
    ("read", {"share": "Wordle 5 1/6\n🟩🟩🟩🟩🟩"}, "number", 5),
    ("journal", {"kept": (SAMPLES / "journal-v1.json").read_text()}, "games", 2),
    ("coach", {"kept": (SAMPLES / "journal-v1.json").read_text()}, "games", 2),
    ("drill", {"kept": ""}, "waiting", 12),
    ("league", {"text": "Al: Wordle 5 3/6"}, "puzzles", 1),
    ("chat", {"text": "⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩"}, "grids", 1),
    ("cheatsheet", {"opener": "salet", "lexicon": "original", "size": 1}, "proven", True),
]

BARE = """if True:
    import json, os, sys, threading
    sys.modules.update(dict.fromkeys(["fastapi", "pydantic", "rich"]))
    threading.Thread.start = lambda _: 1 / 0
    from wordbits import as_json, service, threads
    with threads(1):
        print(json.dumps([as_json(service.ask(*asked)) for asked in json.load(sys.stdin)]))
"""


def test_every_route_needs_no_framework_and_no_thread(home):
    asked = json.dumps([entry[:2] for entry in QUESTIONS])
    output = subprocess.check_output([sys.executable, "-c", BARE], input=asked, text=True)
    assert {route for route, *_ in QUESTIONS} == set(service.QUESTIONS)
    for (_, _, key, value), answer in zip(QUESTIONS, json.loads(output), strict=True):
        assert answer[key] == value if value is not None else answer[key]


@pytest.mark.parametrize(
    ("route", "question", "cause"),
    [
        ("sugest", {}, "no route 'sugest'"),
        ("suggest", {"clue": []}, "no option 'clue'"),
        ("suggest", {"top": "many"}, "top: expected a whole number"),
        ("suggest", {"hard": "very"}, "hard: expected true or false"),
        ("words", {"boards": 2}, "words is for one board"),
    ],
)
def test_a_bad_question_gets_its_cause(route, question, cause):
    with pytest.raises(InputError, match=cause):
        service.ask(route, question)
