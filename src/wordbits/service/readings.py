"""What a screenshot or a pasted result says."""

from wordbits.analysis.readings import Reading, read_picture, read_share
from wordbits.errors import InputError
from wordbits.formats.pictures.pixels import NoPictureError
from wordbits.formats.shares import parse_share
from wordbits.formats.text import decode, read_bytes
from wordbits.service.settings import Settings


def read(settings: Settings) -> Reading:
    """The rows in a picture or a shared result. The player should confirm any `doubts`."""
    if settings.source is not None:
        source = settings.source
        content = source if isinstance(source, bytes) else read_bytes(source)
        try:
            return read_picture(content, settings.word_list)
        except NoPictureError:
            return _read_text(content)
    if not (reading := settings.reading or (settings.shared and read_share(settings.shared))):
        raise InputError("give a picture or a shared result")
    return reading


def _read_text(content: bytes) -> Reading:
    try:
        text = decode(content, "the text")
    except InputError:
        raise InputError("that is neither text nor a PNG, JPEG, WebP, GIF or BMP picture") from None
    return read_share(parse_share(text))
