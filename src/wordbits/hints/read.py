"""What a screenshot or a pasted result says."""

from wordbits.errors import InputError
from wordbits.formats.pictures.pixels import NoPictureError
from wordbits.formats.pictures.readings import Reading, read_picture, read_text
from wordbits.formats.text import FilePath, decode, read_bytes
from wordbits.questions.settings import EngineSettings, GameSettings


def respond(game: GameSettings, _: EngineSettings, source: FilePath | bytes | None) -> Reading:
    """The rows in a picture or a shared result. The player should confirm any `doubts`."""
    if source is not None:
        content = source if isinstance(source, bytes) else read_bytes(source)
        try:
            return read_picture(content, game.word_list, game.boards)
        except NoPictureError:
            return read_text(_as_text(content), game.word_list.length, game.boards)
    if not game.boards_read:
        raise InputError("give a picture or a shared result")
    return game.boards_read


def _as_text(content: bytes) -> str:
    try:
        return decode(content, "the text")
    except InputError:
        raise InputError("that is neither text nor a PNG, JPEG, WebP, GIF or BMP picture") from None
