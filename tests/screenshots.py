"""Draws seeded screenshots of games, for the tests and for benchmarks/pictures.py."""

import io
import random

from PIL import Image, ImageDraw, ImageFont

from wordbits import load_lexicon, pattern_of

# The background, the ink, a key, and then grey, yellow and green.
THEMES = {
    "light": ("#FFFFFF", "#000000", "#D3D6DA", "#787C7E", "#C9B458", "#6AAA64"),
    "dark": ("#121213", "#FFFFFF", "#818384", "#3A3A3C", "#B59F3B", "#538D4E"),
    "light contrast": ("#FFFFFF", "#000000", "#D3D6DA", "#787C7E", "#85C0F9", "#F5793A"),
    "dark contrast": ("#121213", "#FFFFFF", "#818384", "#3A3A3C", "#85C0F9", "#F5793A"),
}
# The page, the ink, and then grey, yellow and green.
TERMINALS = {
    "pale": ("#F0F0F0", "#000000", "#BEBEBE", "#FFFF66", "#66FF66"),
    "black": ("#000000", "#FFFFFF", "#555753", "#C4A000", "#4E9A06"),
    "aubergine": ("#300A24", "#000000", "#D3D7CF", "#FCE94F", "#8AE234"),
    "dark": ("#121213", "#FFFFFF", "#3A3A3C", "#B59F3B", "#538D4E"),
    "light": ("#FFFFFF", "#FFFFFF", "#787C7E", "#C9B458", "#6AAA64"),
}
KINDS = ("warm tint", "greyscale", "filled typing row", "no gaps")
FINE = 3  # everything is drawn this much larger, and then shrunk


def draw_screen(clues, theme="dark", font=None, typed="", framing="phone", tile=62, filled=None):
    """`font` is a file, or None for Pillow's own. A clue with no word makes a shared grid.

    `filled` is the fill of a typed tile, of the rest of its row, and of the rows below.
    """
    page, ink, key, *fills = THEMES[theme]
    size = {"phone": (390, 844), "desktop": (1280, 800), "crop": (390, 844)}[framing]
    draw = ImageDraw.Draw(picture := Image.new("RGB", [FINE * side for side in size], page))

    def box(x, y, width, height, text, fill, colour, points, outline=None):
        edges = [FINE * edge for edge in (x, y, x + width, y + height)]
        draw.rectangle(edges, fill, outline, 2 * FINE)
        centre = FINE * (x + width / 2), FINE * (y + height / 2)
        draw.text(centre, text.upper(), colour, _face(font, points), anchor="mm")

    rows = [clue.split(":") for clue in clues]
    length, pitch, top = len(rows[0][1]), tile + 5, 140
    left = (size[0] - length * pitch + 5) / 2
    for index in range(6 if rows[0][0] else len(rows)):
        word, pattern = rows[index] if index < len(rows) else (typed * (index == len(rows)), "")
        for i in range(length):
            look = (fills[int(pattern[i])], "#FFFFFF") if pattern else (page, ink)
            outline = None if pattern else fills[0] if word[i:] or page != "#FFFFFF" else key
            if filled and not pattern:
                fill = filled[2 if index > len(rows) else 0 if word[i:] else 1]
                look, outline = (fill, ink), None
            place = left + i * pitch, top + index * pitch
            box(*place, tile, tile, word[i : i + 1], *look, tile // 2, outline)
    if framing == "crop":
        edges = (left - 2, top - 2, left + length * pitch - 3, top + 6 * pitch - 3)
        return picture.crop([round(FINE * edge) for edge in edges])
    box(0, 0, size[0], 44, "9:41", key, ink, 15)
    box(0, 50, size[0], 50, "a word game", page, ink, 28)
    colours = {
        a: max(c for w, p in rows for b, c in zip(w, p, strict=False) if a == b)
        for w, _ in rows
        for a in w
    }
    width = 33 if framing == "phone" else 43
    for index, letters in enumerate(["qwertyuiop", "asdfghjkl", ">zxcvbnm<"]):
        start = (size[0] - len(letters) * (width + 5) + 5) / 2
        for i, letter in enumerate(letters):
            look = (fills[int(colours[letter])], "#FFFFFF") if letter in colours else (key, ink)
            box(
                start + i * (width + 5),
                top + 6 * pitch + 12 + index * 64,
                width,
                56,
                letter,
                *look,
                18,
            )
    return picture


def _face(font, points):
    size = FINE * points
    return ImageFont.truetype(font, size) if font else ImageFont.load_default(size)


def draw_terminal(clues, theme="pale", font=None, tile=(48, 48), margin=60, line_gap=0):
    """Tiles that touch, under a prompt if there is room for one."""
    page, ink, *fills = TERMINALS[theme]
    (width, height), rows = tile, [clue.split(":") for clue in clues]
    pitch = height + line_gap
    size = len(rows[0][0]) * width + 3 * margin, len(rows) * pitch - line_gap + 2 * margin
    draw = ImageDraw.Draw(picture := Image.new("RGB", [FINE * side for side in size], page))
    if margin > 30:
        draw.text((FINE * 4, FINE * 4), "$ play a word game", "#808080", _face(font, 18))
    for index, (word, pattern) in enumerate(rows):
        for i, (letter, colour) in enumerate(zip(word.upper(), pattern, strict=True)):
            x, y = FINE * (margin + i * width), FINE * (margin + index * pitch)
            draw.rectangle([x, y, x + FINE * width, y + FINE * height], fills[int(colour)])
            centre = x + FINE * width / 2, y + FINE * height / 2
            draw.text(centre, letter, ink, _face(font, round(0.6 * min(tile))), anchor="mm")
    return picture


def tinted(picture, blue, green=None):
    """Under a night light that leaves these shares of the blue and the green."""
    green = green or blue**0.5
    return picture.convert("RGB", (1, 0, 0, 0, 0, green, 0, 0, 0, 0, blue, 0))


def saved(picture, scale=1.0, quality=None):
    size = [round(side * scale / FINE) for side in picture.size]
    file, kind = io.BytesIO(), {"format": "JPEG", "quality": quality} if quality else {}
    picture.resize(size, Image.Resampling.LANCZOS).save(file, **kind or {"format": "PNG"})
    return file.getvalue()


def seeded_screenshot(seed, fonts=(None,), kind=None):
    """A picture file, and its clues. It is an ordinary one, or of one of the `KINDS`."""
    generator, lexicon = random.Random(seed), load_lexicon()
    answer = generator.choice(lexicon.answers)
    words = generator.sample(
        generator.choice([lexicon.answers, lexicon.words]), generator.randint(1, 6)
    )
    words = [word for word in words if word != answer] or [answer]
    typed = ""
    if generator.random() < 0.5:
        words[-1] = answer
    else:
        typed = generator.choice(lexicon.words)[: generator.randint(0, 5)]
    clues = [f"{word}:{pattern_of(word, answer)}" for word in words]
    theme, font = generator.choice(list(THEMES)), generator.choice(fonts)
    framing = generator.choice(["phone", "phone", "crop", "crop", "desktop"])
    tile = generator.randint(50, 62)
    if kind == "no gaps":
        shape = generator.choice([(48, 48), (54, 36), (60, 32), (40, 48)])
        margin, line_gap = generator.choice([0, 12, 60, 150]), generator.choice([0, 0, 0, 8, 32])
        theme = generator.choice(list(TERMINALS))
        picture = draw_terminal(clues, theme, font, shape, margin, line_gap)
    elif kind == "filled typing row":
        typed = generator.choice(lexicon.words)[: generator.randint(1, 5)] * (answer not in words)
        fill, empty = ("#858587", "#262626") if "dark" in theme else ("#B4B8BC", "#DEE1E9")
        filled = generator.choice([(fill, fill, empty), (fill, empty, empty), (empty,) * 3])
        picture = draw_screen(clues, theme, font, typed, framing, tile, filled)
    else:
        picture = draw_screen(clues, theme, font, typed, framing, tile)
    if kind == "warm tint":
        blue = generator.uniform(0.35, 0.95)
        picture = tinted(picture, blue, blue ** generator.uniform(0.35, 0.6))
    elif kind == "greyscale":
        picture = picture.convert("L")
    quality = generator.choice([None, 50, generator.randint(50, 95)])
    return saved(picture, 0.4 * 7.5 ** generator.random(), quality), clues
