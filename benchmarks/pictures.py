"""How well screenshots are read: python benchmarks/pictures.py [FOLDER [FIRST_SEED]]

The folder holds real pictures and their labels.tsv. The seeded ones are drawn in fonts that the
network has not seen: apt-get install fonts-{cantarell,karla,lato,manrope,roboto-unhinted}
"""

import csv
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from timing import from_tests, heading, row

from wordbits import InputError, read_picture

FONTS = "Cantarell-Bold Karla-Bold Lato-Black Lato-Bold Manrope-Bold Roboto-Bold Roboto-Regular"
NAMES = {
    None: "drawn",
    "warm tint": "drawn with a warm tint",
    "greyscale": "drawn in greyscale, where a refusal is right",
    "filled typing row": "drawn with a filled row being typed",
    "no gaps": "drawn with no gaps between the tiles",
}
OUTCOMES = ("right", "unsure, and asked", "silently wrong", "refused")


def outcome(picture: bytes, clues: list[str]) -> str:
    try:
        reading = read_picture(picture)
    except InputError:
        return OUTCOMES[3]
    if len(reading.clues) != len(clues):
        return OUTCOMES[2]
    wrong = {
        (number, tile + 1)
        for number, (read, clue) in enumerate(zip(reading.clues, clues, strict=True), 1)
        for tile in range(5)
        if ((read.word or "-----")[tile], read.pattern[tile]) != (clue[tile], clue[6 + tile])
    }
    doubted = {(doubt.row, doubt.tile) for doubt in reading.doubts}
    return OUTCOMES[2 if wrong - doubted else bool(doubted)]


def judge(name: str, cases: Iterable[tuple[object, bytes, list[str]]]) -> None:
    results = {case: outcome(picture, clues) for case, picture, clues in cases}
    counts = Counter(results.values())
    row(name, len(results), *(counts[one] for one in OUTCOMES))
    print({case: one for case, one in results.items() if one != OUTCOMES[0]}, file=sys.stderr)


def main(folder: str = "", first_seed: str = "1000") -> None:
    heading("pictures", "count", *OUTCOMES)
    if folder:
        lines = Path(folder, "labels.tsv").read_text().splitlines()[1:]
        labels = [(name, clues.split()) for name, clues, *_ in csv.reader(lines, delimiter="\t")]
        judge("real", ((name, Path(folder, name).read_bytes(), clues) for name, clues in labels))
    screenshots = from_tests("screenshots")
    paths = {path.stem: path for path in Path("/usr/share/fonts").rglob("*.[ot]tf")}
    fonts, first = [paths[name] for name in FONTS.split()], int(first_seed)
    for kind in (None, *screenshots.KINDS):
        seeds = range(first, first + (200 if kind else 500))
        drawn = ((seed, screenshots.seeded_screenshot(seed, fonts, kind)) for seed in seeds)
        judge(NAMES[kind], ((seed, picture, clues) for seed, (picture, clues) in drawn))


if __name__ == "__main__":
    main(*sys.argv[1:3])
