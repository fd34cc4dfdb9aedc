"""Fit the network that reads a tile's letter: python scripts/fit_glyphs.py [FONT_FOLDER]

It sees only capitals that are drawn here, in openly licensed fonts, and then distorted. On Debian:
apt-get install fonts-{cabin,clear-sans,dejavu-core,firacode,hack,inter,jetbrains-mono} \\
  fonts-{league-spartan,liberation,open-sans,quicksand,roboto-slab,urw-base35}
"""

import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from wordbits.formats.pictures.glyphs import CAPITAL, LETTERS, MODEL_FILE, SHAPES, SIDE, classify

FONTS = """Cabin-Bold Cabin-Regular ClearSans-Bold ClearSans-Regular DejaVuSans DejaVuSans-Bold
DejaVuSansMono DejaVuSansMono-Bold DejaVuSerif-Bold FiraCode-Bold FiraCode-Regular Hack-Regular
Inter-Black Inter-Bold Inter-Medium JetBrainsMono-Bold JetBrainsMono-Regular LeagueSpartan-Bold
LiberationMono-Bold LiberationSans-Bold LiberationSans-Regular LiberationSerif-Bold
NimbusSans-Bold NimbusSansNarrow-Bold OpenSans-Bold OpenSans-ExtraBold
OpenSans-Regular Quicksand-Bold RobotoSlab-Bold URWGothic-Demi"""
DRAWN, SAMPLES, EPOCHS, BATCH = 60, 160_000, 14, 256
random = np.random.default_rng(1)


def capitals(path: Path) -> list[Image.Image]:
    """Each is centred by its advance, as a page would centre it."""
    _, top, _, bottom = ImageFont.truetype(path, 200).getbbox("H")
    font, drawn = ImageFont.truetype(path, 200 * CAPITAL * DRAWN / (bottom - top)), []
    for letter in LETTERS.upper():
        drawn.append(Image.new("L", (DRAWN, DRAWN)))
        place = (DRAWN / 2, DRAWN * (1 + CAPITAL) / 2)
        ImageDraw.Draw(drawn[-1]).text(place, letter, 255, font, anchor="ms")
    return drawn


def scribbled(glyph: Image.Image, count: int, size: float) -> Image.Image:
    draw = ImageDraw.Draw(glyph := glyph.copy())
    for _ in range(count):
        corner = random.uniform(-size / 2, DRAWN, 2)
        shape = draw.ellipse if random.random() < 0.5 else draw.rectangle
        shape([*corner, *corner + random.uniform(2, size, 2)], int(random.integers(256)))
    return glyph


def distorted(glyph: Image.Image) -> NDArray[np.float32]:
    tall = random.uniform(0.87, 1.15)
    wide, (x, y) = tall * random.uniform(0.85, 1.2), random.normal(0, (2.2, 1.6))
    shift = (wide, 0, x + DRAWN * (1 - wide) / 2, 0, tall, y + DRAWN * (1 - tall) / 2)
    glyph = glyph.transform(glyph.size, Image.Transform.AFFINE, shift, Image.Resampling.BILINEAR)
    if random.random() < 0.5:  # as in a small picture
        side = int(random.integers(11, 30))
        glyph = glyph.resize((side, side), Image.Resampling.BILINEAR)
        glyph = glyph.resize((DRAWN, DRAWN), Image.Resampling.NEAREST)
    else:
        glyph = glyph.filter(ImageFilter.BoxBlur(random.uniform(0, 1.5)))
    patch = np.asarray(glyph.reduce(DRAWN // SIDE)).ravel() / 255
    patch = patch ** random.uniform(0.6, 1.6) + random.normal(0, random.uniform(0, 0.1), SIDE**2)
    return np.asarray((patch / max(patch.max(), 0.01)).clip(0), dtype=np.float32)


def sample(fonts: list[list[Image.Image]]) -> tuple[NDArray[np.float32], int]:
    label = min(int(random.integers(len(LETTERS) + 3)), len(LETTERS))
    if label == len(LETTERS):
        mess = Image.new("L", (DRAWN, DRAWN))
        return distorted(scribbled(mess, int(random.integers(12)), random.uniform(10, 70))), label
    glyph = fonts[random.integers(len(fonts))][label]
    return distorted(scribbled(glyph, int(random.choice([0, 0, 0, 1, 3])), 14)), label


def fit(patches: NDArray[np.float32], labels: NDArray[np.intp]) -> list[NDArray[np.float32]]:
    """Gradient descent with momentum, on the cross-entropy."""
    layers = [random.normal(0, 0.05, shape).astype(np.float32) for shape in SHAPES]
    speeds = [np.zeros_like(layer) for layer in layers]
    for epoch in range(EPOCHS):
        for batch in random.permutation(len(labels)).reshape(-1, BATCH):
            inputs = np.insert(patches[batch], SIDE**2, 1, axis=1)
            hidden = (inputs @ layers[0]).clip(0)
            hidden = np.insert(hidden, hidden.shape[1], 1, axis=1)
            scores = hidden @ layers[1]
            errors = np.exp(scores - scores.max(axis=1, keepdims=True))
            errors /= errors.sum(axis=1, keepdims=True)
            errors[np.arange(BATCH), labels[batch]] -= 1
            back = ((errors @ layers[1].T) * (hidden > 0))[:, :-1]
            for layer, speed, slope in zip(
                layers, speeds, (inputs.T @ back, hidden.T @ errors), strict=True
            ):
                speed += slope / BATCH + 1e-4 * layer - 0.1 * speed
                layer -= 0.08 * (1 - epoch / EPOCHS) * speed
    return layers


def main(folder: str = "/usr/share/fonts") -> None:
    paths = {path.stem: path for path in Path(folder).rglob("*.[ot]tf")}
    if missing := set(FONTS.split()) - paths.keys():
        sys.exit(f"{folder} lacks {', '.join(sorted(missing))}\n\n{__doc__}")
    fonts = [capitals(paths[name]) for name in FONTS.split()]
    patches, labels = map(
        np.array, zip(*(sample(fonts) for _ in range(SAMPLES + 5000)), strict=True)
    )
    layers = [layer.astype("<f2") for layer in fit(patches[:SAMPLES], labels[:SAMPLES])]
    MODEL_FILE.write_bytes(b"".join(layer.tobytes() for layer in layers))
    chances = classify(patches[SAMPLES:], [layer.astype(np.float64) for layer in layers])
    right = (chances.argmax(axis=1) == labels[SAMPLES:]).mean()
    print(f"{right:.2%} right on fresh distortions of the same fonts")


if __name__ == "__main__":
    main(*sys.argv[1:2])
