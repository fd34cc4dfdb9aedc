"""What a screenshot or a pasted result says."""

from wordbits.errors import InputError
from wordbits.formats.pictures.pixels import NoPictureError
from wordbits.formats.pictures.readings import Reading, read_picture, read_share
from wordbits.formats.shares import parse_share
from wordbits.formats.text import FilePath, decode, read_bytes
from wordbits.questions.settings import EngineSettings, GameSettings


def respond(game: GameSettings, _: EngineSettings, source: FilePath | bytes | None) -> Reading:
    """The rows in a picture or a shared result. The player should confirm any `doubts`."""
    if source is not None:
        content = source if isinstance(source, bytes) else read_bytes(source)
        try:
            return read_picture(content, game.word_list)
        except NoPictureError:
            return _read_text(content)
    if not (reading := game.reading or (game.shared and read_share(game.shared))):
        raise InputError("give a picture or a shared result")
    return reading


def _read_text(content: bytes) -> Reading:
    try:
        text = decode(content, "the text")
    except InputError:
        raise InputError("that is neither text nor a PNG, JPEG, WebP, GIF or BMP picture") from None
    return read_share(parse_share(text))
