"""On-screen keyboards."""

from collections.abc import Sequence

_LAYOUTS = (
    ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
    ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"),
    ("1234567890", "+-*/="),
    ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    ("йцукенгшщзхї", "фівапролджє", "ячсмитьбюґ"),
    ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбюё"),
    ("קראטופ", "שדגכעיחל", "זסבהנמצת"),
    ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"),
)
_AZERTY = ("azertyuiop", "qsdfghjklm", "wxcvbn")
_ROW_LENGTH = 11
_MOST_KEYS = 66  # past that, a keyboard is no help


def keyboard_rows(
    alphabet: Sequence[str], language: str | None = None
) -> tuple[tuple[str, ...], ...]:
    """The usual layout that best covers the alphabet, and rows for the letters that it lacks."""
    if len(alphabet) > _MOST_KEYS:
        return ()
    layout: Sequence[str] = max(_LAYOUTS, key=lambda rows: len(set("".join(rows)) & set(alphabet)))
    layout = _AZERTY if language == "fr" else layout
    rows = [tuple(key for key in row if key in alphabet) for row in layout]
    rest = tuple(letter for letter in alphabet if not any(letter in row for row in rows))
    rows += [rest[i : i + _ROW_LENGTH] for i in range(0, len(rest), _ROW_LENGTH)]
    return tuple(filter(None, rows))
