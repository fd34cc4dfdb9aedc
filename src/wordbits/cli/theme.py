"""The colours of the tiles."""

from dataclasses import dataclass

from wordbits.game.patterns import GREEN, GREY, YELLOW

_USUAL = {GREY: "#3A3A3C", YELLOW: "#B59F3B", GREEN: "#538D4E"}
_HIGH_CONTRAST = _USUAL | {YELLOW: "#85C0F9", GREEN: "#F5793A"}


@dataclass
class _Theme:
    high_contrast: bool = False

    def fill(self, colour: str) -> str:
        return (_HIGH_CONTRAST if self.high_contrast else _USUAL)[colour]

    def ink(self, colour: str) -> str:
        return (
            "#000000" if colour == YELLOW or (self.high_contrast and colour == GREEN) else "#FFFFFF"
        )


theme = _Theme()
