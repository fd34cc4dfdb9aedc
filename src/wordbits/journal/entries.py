"""The journal of real games: in the user's data folder, or in a text that a client stores."""

from dataclasses import dataclass, field
from datetime import date

from wordbits.display.blocks import Table, Tip, View
from wordbits.display.results import internal
from wordbits.errors import InputError
from wordbits.formats.journals import Entry, journal_text
from wordbits.formats.stored_journals import OpenJournal, Rescue, open_journal, rescue
from wordbits.game.calendar import parse_day
from wordbits.game.letters import Upper
from wordbits.game.phrases import counted
from wordbits.journal import changes, undo
from wordbits.journal.grading import grade_some, grade_stored
from wordbits.journal.imports import Screenshots, imported
from wordbits.journal.played_games import played_game
from wordbits.journal.trends import Trends, trends
from wordbits.questions.settings import EngineSettings, GameSettings

_USAGE = (
    "write 'journal add WORD…', 'list', 'remove DATE', 'move DATE DATE', 'undo', 'redo', "
    "'export FILE' or 'import FILE…'"
)
_OPERANDS = {"remove": 1, "move": 2, "export": 1, "undo": 0, "redo": 0}


@dataclass(frozen=True)
class Journal(Trends):
    """The games, after whatever was asked for."""

    message: str  # what was done
    remarks: tuple[str, ...]
    client_journal: str | None = field(metadata={"json": "kept"})  # its new text, if it changed
    client_undo: str | None = field(default=None, metadata={"json": "kept_undo"})  # likewise
    undo: str | None = None  # the change that can be undone next
    redo: str | None = None
    set_aside: bool = False  # whether the journal was damaged; a client should keep its old text
    task: str = internal("list")

    def view(self, upper: Upper, top: int | None = None) -> View:
        if self.message:
            yield self.message
        elif self.games:
            rows = []
            for x in self.records[-(top or 0) :]:
                words = " ".join(x.guesses) if any(map(str.isalpha, x.guesses)) else "(no words)"
                words += ", with hints" if any(x.hints) else ""
                answer = upper(x.answer) if x.answer.isalpha() else None
                rows.append(
                    (x.date, answer, x.score + ("*" if x.hard else ""), x.skill, x.luck, words)
                )
            yield from (Table(["day", "answer", ">score", ">skill", ">luck", "guesses"], rows), "")
        yield self.line if self.games else "No games yet; 'wordbits journal add WORD…' saves one."
        if self.ungraded and self.task in ("list", "import"):
            advice = "'wordbits coach' grades the latest year, or all since a day with --from"
            yield Tip(f"No grades yet for {counted(self.ungraded, 'game')}; {advice}.")
        if self.undo and self.task not in ("list", "export"):
            yield Tip(f"'wordbits journal undo' takes back {self.undo}.")


def respond(
    game: GameSettings,
    engine: EngineSettings,
    task: str,
    operands: tuple[str, ...],
    answer: tuple[str, ...],
    replace: bool,
    hints: tuple[int, ...],
    assisted: bool,
    client_journal: str | None,
    client_undo: str | None,
    text: str | None,
    archive: bytes | None,
    screenshots: Screenshots | None,
) -> Journal:
    """Change the games, if asked to, and sum them up."""
    is_clients, is_upload = client_journal is not None, bool(text or archive or screenshots)
    if is_clients and (task == "export" or (task == "import" and not is_upload)):
        raise InputError("a client can name no file; an import needs the file's text")
    if len(operands) != _OPERANDS.get(task, len(operands)):
        raise InputError(_USAGE)
    if task == "import" and not (operands or is_upload):
        raise InputError(_USAGE)
    incoming, remarks, doubt, damaged = list[Entry](), tuple[str, ...](), "", None
    if task == "add":
        entry, remarks = played_game(game, engine, operands, " ".join(answer), hints, assisted)
        incoming = [entry]
    elif task == "import":
        paths = () if is_upload else operands
        incoming, remarks, doubt = imported(game, paths, text, archive, screenshots)
        if damaged := rescue(client_journal):
            client_journal = "" if is_clients else None
    is_change = task not in ("list", "export")
    with open_journal(client_journal, {undo.NOTE: client_undo}, write=is_change) as journal:
        journal.games |= damaged.games if damaged else {}
        steps = undo.Steps(journal)
        message = _do(task, journal, steps, operands, incoming, replace) + doubt
    games, is_graded = journal.games, False
    if task in ("list", "import") and is_clients:
        is_graded = grade_some(games, game)
    elif task in ("list", "import"):
        remarks += grade_stored(games, game)
    return Journal(
        **vars(trends(games.values(), date.today())),
        message=_on_damage(damaged) + message,
        remarks=remarks,
        client_journal=journal_text(games.values())
        if is_clients and (message or is_graded)
        else None,
        client_undo=journal.notes.get(undo.NOTE) if is_clients and is_change else None,
        undo=steps.next("undo"),
        redo=steps.next("redo"),
        set_aside=bool(damaged),
        task=task,
    )


def _do(
    task: str,
    journal: OpenJournal,
    steps: undo.Steps,
    operands: tuple[str, ...],
    incoming: list[Entry],
    replace: bool,
) -> str:
    match task:
        case "add":
            return changes.add(journal.games, steps, incoming[0], replace)
        case "import":
            return changes.merge(journal.games, steps, incoming, replace)
        case "remove":
            return changes.remove(journal.games, steps, parse_day(operands[0]))
        case "move":
            source, target = map(parse_day, operands)
            return changes.move(journal.games, steps, source, target, replace)
        case "undo" | "redo":
            return steps.take(task)
        case "export":
            return changes.export(journal.games, operands[0], replace)
    return ""


def _on_damage(damaged: Rescue | None) -> str:
    if not damaged:
        return ""
    where = f" as {damaged.name}" if damaged.name else ""
    rescued = f"{counted(len(damaged.games), 'game')} could still be read from it"
    return f"Your journal was damaged, so it is set aside{where}. {rescued}. "
