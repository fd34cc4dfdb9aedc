"""A full-screen terminal view that redraws after each key."""

import os
import sys
from collections.abc import Callable, Iterable
from typing import Protocol

from rich.console import RenderableType

from wordbits import progress
from wordbits.cli.style import console

_NAMED_KEYS = {
    "enter": "enter",
    "c-j": "enter",
    "backspace": "backspace",
    "tab": "tab",
    "c-z": "undo",
    "c-u": "undo",
    "c-f": "fetch",
} | {arrow: arrow for arrow in ("left", "right", "up", "down")}


class Screen(Protocol):
    """What `run_screen` sends keys to, and draws."""

    @property
    def finished(self) -> bool: ...

    def press(self, key: str) -> None:
        """A character, or one of: enter, backspace, tab, undo, fetch, left, right, up, down."""

    def draw(self, width: int, height: int) -> RenderableType: ...


def has_screen(plain: bool) -> bool:
    """Whether a full screen is possible, and wanted."""
    in_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return in_terminal and not plain and os.environ.get("TERM") != "dumb"


def run_screen(screen: Screen) -> None:
    """Until the screen is finished, or Ctrl-D. Ctrl-C raises KeyboardInterrupt."""
    from prompt_toolkit import ANSI, Application
    from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
    from prompt_toolkit.layout import FormattedTextControl, Layout, Window
    from prompt_toolkit.output import ColorDepth

    def render() -> ANSI:
        size, target = app.output.get_size(), console()
        target.size = (size.columns, size.rows)
        with target.capture() as captured:
            target.print(screen.draw(size.columns, size.rows), end="")
        return ANSI(captured.get().rstrip("\n"))

    def sending(keys: Callable[[KeyPressEvent], Iterable[str]]) -> Callable[[KeyPressEvent], None]:
        def handle(event: KeyPressEvent) -> None:
            for key in keys(event):
                if not screen.finished:
                    screen.press(key)
            if screen.finished and not app.is_done:
                app.exit()

        return handle

    def pasted(event: KeyPressEvent) -> list[str]:
        text = event.data.replace("\r\n", "\n").replace("\r", "\n")
        return ["enter" if c == "\n" else c for c in text if c == "\n" or c.isprintable()]

    bindings = KeyBindings()
    for key, name in _NAMED_KEYS.items():
        bindings.add(key)(sending(lambda _, name=name: [name]))  # type: ignore[misc]
    bindings.add("<any>")(sending(lambda event: event.data if event.data.isprintable() else ""))
    bindings.add("<bracketed-paste>")(sending(pasted))
    bindings.add("c-d")(lambda _: app.exit())
    for key in ("c-c", "<sigint>"):
        bindings.add(key)(lambda _: app.exit(exception=KeyboardInterrupt))
    window = Window(FormattedTextControl(render), always_hide_cursor=True)
    # Rich has already fitted the colours to the terminal.
    app: Application[None] = Application(
        Layout(window), key_bindings=bindings, full_screen=True, color_depth=ColorDepth.TRUE_COLOR
    )
    with progress.listening(None):
        app.run(set_exception_handler=False)
