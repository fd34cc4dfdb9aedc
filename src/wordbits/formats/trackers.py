"""A sheet in which a player has tracked their games, a row for each day."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from wordbits.errors import InputError, quoted
from wordbits.formats.chat_texts import messages_in_text
from wordbits.formats.chats import sender_named
from wordbits.formats.dates import DateReader
from wordbits.formats.documents import unquoted
from wordbits.formats.journals import MOST_GUESSES, UNKNOWN, Entry, entry_of, scored_entry
from wordbits.formats.rows import MOST_HEADER_ROWS, Row, rows_of
from wordbits.formats.text import FilePath, fault, place
from wordbits.game.calendar import parse_day, puzzle_day
from wordbits.priors.history import looks_like_answer

_PLACES = ["first|1st", "second|2nd", "third|3rd", "fourth|4th", "fifth|5th", "sixth|6th"]
_GUESS = "(guess|try|word|attempt|turn|row|g)"
_HEADINGS = {
    "date": "date|day|played|(puzzle|game) ?date|date ?played",
    "number": "(puzzle|wordle|game|day) ?(no|number|id)|puzzle|game|number|no",
    "answer": "answer|solution|word|target|wordle|word of the day|(final|correct) word",
    "words": "guesses|words|my guesses",
    "score": "score|result|tries|attempts|turns|solved in|(no|number) of (guesses|tries)",
    "won": "won|win|solved|success|outcome|status",
    "player": "player|name|who|person",
    "hard": "hard|hard ?mode|mode",
} | {
    f"guess {turn}": f"{_GUESS} ?(no )?{turn}|{turn}|({place}) ?{_GUESS}?"
    + ("|opener|start|(starting|starter|opening|start) ?(word)?" if turn == 1 else "")
    for turn, place in enumerate(_PLACES, 1)
}
_LOSSES = {"x", "7", "fail", "failed", "lost", "loss", "dnf", "l"}
_OWN_COUNT = 1000  # a lower number may count the player's own games
_BLANKS = {"", "-", "–", "—", "n/a", "na", "none", "null", "nan"}
_YES, _NO = (
    {"true", "1", "yes", "y", "x", "hard", "*", "✓"},
    {"false", "0", "no", "n", "normal", "easy"},
)
_QUOTED_CELL = re.compile(r'(?<![^\n,;\t])"(?:[^"]|"")*"(?![^\n,;\t])')
_NUMBER_SIGN = re.compile(r"(?<=\w )#(?=[,;\t\"\n])|(?<![^\n,;\t\"])#(?=[,;\t\"]| of )")


def _columns(cells: Sequence[str]) -> dict[str, int]:
    """Where each thing stands, if these cells are a tracker's header."""
    columns: dict[str, int] = {}
    for index, cell in enumerate(cells):
        heading = " ".join(re.split(r"[\W_]+", cell.lower())).strip()
        name = next((x for x, forms in _HEADINGS.items() if re.fullmatch(forms, heading)), None)
        if name and (name not in columns or heading == name):
            columns[name] = index
    has_game = columns.keys() & {"words", "score", "guess 1"}
    return columns if has_game and columns.keys() & {"date", "number"} else {}


def is_tracker(text: str) -> bool:
    """Whether one of its first lines is such a header."""
    if any(message.day for message in messages_in_text(text[:4000])):
        return False  # whatever its talk may look like
    lines = filter(None, _without_signs(text[:4000]).split("\n"))
    is_json = text.lstrip()[:1] in ("[", "{")
    cells = [re.findall(r'"([^"]+)"\s*:', text[:4000])] if is_json else []
    return any(map(_columns, cells or (re.split(r"[,;\t|]", line) for line in lines)))


def _without_signs(text: str) -> str:
    """Here # stands for "number", and starts no comment."""
    return _NUMBER_SIGN.sub("no", re.sub(r"#(?=\d)", "", text))


def tracked_games(
    path: FilePath, text: str, answers: Mapping[date, str], me: str | None
) -> tuple[list[Entry], list[str]]:
    """The games, and remarks. `answers` has the past ones, for a lost game that lacks its own."""
    if text.lstrip()[:1] not in ("[", "{"):  # a cell of notes may have several lines
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    rows = rows_of(
        path, _without_signs(text), lambda x: list(range(len(x))) if _columns(x) else [], gaps=True
    )
    start = next(
        (i for i, row in enumerate(rows[: MOST_HEADER_ROWS + 1]) if _columns(row.cells)), None
    )
    if start is None:
        raise fault(path, None, "has no header such as 'date, answer, guess 1, guess 2'")
    columns = _columns(rows[start].cells)
    games = {
        row.line: _fields(row, columns)
        for row in rows[start + 1 :]
        if row.cells != rows[start].cells
    }
    if players := [fields["player"] for fields in games.values() if "player" in fields]:
        me = sender_named(me if len(set(players)) > 1 else None, players)
        games = {line: fields for line, fields in games.items() if fields.get("player") == me}
    dates = DateReader((fields.get("date", "") for fields in games.values()), in_sequence=True)
    entries, skipped, misnumbered = [], [], []
    for line, fields in games.items():
        try:
            if not fields.keys() - {"date", "number", "answer", "hard", "player"}:
                continue  # a day that was not played
            day = _day(fields, dates)
            entry = day and _entry(day, fields, answers)
        except InputError as error:
            raise fault(path, line, str(error)) from None
        if day and (number := _number(fields) or 0) > _OWN_COUNT and puzzle_day(number) != day:
            misnumbered.append(line)
        if entry:
            entries.append(entry)
        else:
            skipped.append(line)
    if not entries:
        raise fault(path, None, "has no finished game with its day")
    remarks = [f"read the dates as {dates.guessed_order}"] if dates.guessed_order else []
    for lines, said in [
        (skipped, "left out {}, which has no day or does not say how its game ended"),
        (misnumbered, "{} has the number of another day's puzzle; its date was used"),
    ]:
        more = f" (and {len(lines) - 1:,} more like it)" if lines[1:] else ""
        remarks += [said.format(place(line)) + more for line in lines[:1]]
    return entries, remarks


def _fields(row: Row, columns: Mapping[str, int]) -> dict[str, str]:
    cells = {name: row.cells[i] for name, i in columns.items() if i < len(row.cells)}
    fields = {name: cell.lower() for name, cell in cells.items() if cell.lower() not in _BLANKS}
    if "words" in fields and (
        fields["words"] in _LOSSES or not re.search("[a-z]{2}", fields["words"])
    ):
        fields.setdefault("score", fields.pop("words"))  # "guesses" may be their number
    outcome = fields.pop("won", "")
    if outcome in _LOSSES - {"x", "7"} or outcome in _NO:
        fields["score"] = "x"
    elif outcome and fields.keys() & {"words", "guess 1"}:
        fields.setdefault("score", "won")
    return fields | {name: cells[name] for name in ("date", "player") if name in fields}


def _day(fields: Mapping[str, str], dates: DateReader) -> date | None:
    """None for a row such as a total. A puzzle's number settles a date that is unclear."""
    number = _number(fields)
    try:
        if day := dates.split(fields.get("date", ""))[0]:
            return parse_day(day)
        if re.search(r"\d", fields.get("date", "")) and not number:
            raise InputError(f"{quoted(fields['date'])} is not a date; write it as YYYY-MM-DD")
    except InputError:
        if not number:
            raise
    return puzzle_day(number) if number else None


def _number(fields: Mapping[str, str]) -> int | None:
    number = re.fullmatch(r"([12]?\d[,. ]?\d{3}|\d{1,3})(\.0)?", fields.get("number", ""))
    return int(re.sub(r"\D", "", number[1])) if number else None


def _entry(day: date, fields: Mapping[str, str], answers: Mapping[date, str]) -> Entry | None:
    """None if the game is not over, or if nothing says whether its sixth guess won."""
    turns = [fields.get(f"guess {turn}", UNKNOWN) for turn in range(1, MOST_GUESSES + 1)]
    while turns and turns[-1] == UNKNOWN:
        turns.pop()
    words = re.findall(r"\w+", fields["words"]) if "words" in fields else turns
    answer, written = fields.get("answer", ""), fields.get("score", "")
    if answer and not looks_like_answer(answer):
        raise InputError(f"{quoted(answer)} is not a word of five letters")
    if (mode := str(unquoted(fields.get("hard", "no"))).lower()) not in _YES | _NO:
        raise InputError(f"hard mode must be yes or no, not {quoted(fields['hard'])}")
    hard = mode in _YES or written.endswith("*")
    if written in ("", "won", "win", "solved", "w"):
        is_full = len(words) == MOST_GUESSES and not written
        if words and not answer:
            answer = answers.get(day, "") if is_full else words[-1]
        if not (answer and words and (words[-1] == answer or is_full)):
            return None
        return entry_of({"date": day, "answer": answer, "guesses": words, "hard": hard})
    score = _score(written)
    if len(words) > (score or MOST_GUESSES) or (answer in words and len(words) != score):
        raise InputError(f"its score is {quoted(written)}, and it has {len(words)} guesses")
    if not answer and len(words) == (score or MOST_GUESSES):
        answer = words[-1] if score else answers.get(day, "")
    known = scored_entry(str(day), score, hard, answer)
    entry = entry_of(vars(replace(known, guesses=(*words, *known.guesses[len(words) :]))))
    if entry.solved != bool(score):
        raise InputError(f"its score is {quoted(written)}, which does not fit its last guess")
    return entry


def _score(written: str) -> int | None:
    """None for a loss."""
    score = str(unquoted(written.removesuffix("*").partition("/")[0].strip().replace(",", ".")))
    if score not in (*_LOSSES, *"123456"):
        raise InputError(f"a score is 1 to 6, or X, not {quoted(written)}")
    return None if score in _LOSSES else int(score)
