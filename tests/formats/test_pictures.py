import base64
import io

import pytest
from PIL import Image, ImageDraw
from screenshots import (
    FINE,
    TERMINALS,
    THEMES,
    draw_screen,
    draw_terminal,
    saved,
    seeded_screenshot,
    tinted,
)

from wordbits import InputError, Lexicon, read_picture, service
from wordbits.formats.pictures.pixels import decode_picture

GAME = ["raise:02000", "tangy:02000", "kappa:22222"]


def clues_in(reading):
    return list(map(str, reading.clues))


def assert_read(picture, clues):
    reading = read_picture(picture)
    assert (clues_in(reading), reading.doubts) == (clues, ())


def doubted_rows(picture):
    return {doubt.row for doubt in read_picture(picture).doubts}


def crop(clues, theme="dark", **options):
    return draw_screen(clues, theme, framing="crop", **options)


def covered():
    """A pop-up hides the third tile of the first row."""
    picture = draw_screen(GAME)
    ImageDraw.Draw(picture).rectangle([FINE * x for x in (170, 130, 220, 190)], "white")
    return saved(picture)


@pytest.mark.parametrize("seed", range(12))
def test_seeded_screenshots(seed):
    picture, clues = seeded_screenshot(seed)
    reading = read_picture(picture)
    assert (clues_in(reading), reading.doubts) == (clues, ())


@pytest.mark.parametrize("theme", THEMES)
def test_a_row_that_is_only_typed_is_left_out(theme):
    picture = saved(draw_screen(GAME[:1], theme, typed="tangy"), 0.5, 50)
    assert clues_in(read_picture(picture)) == GAME[:1]


@pytest.mark.parametrize("theme", ["light", "dark contrast"])
def test_a_shared_grid_gives_colours_alone(theme):
    reading = read_picture(saved(draw_screen([":00000", ":02010", ":22222"], theme, tile=22)))
    assert (clues_in(reading), reading.doubts) == (["00000", "02010", "22222"], ())


@pytest.mark.parametrize("kind", ["warm tint", "filled typing row", "no gaps"])
@pytest.mark.parametrize("seed", range(3))
def test_seeded_screenshots_of_harder_kinds(kind, seed):
    assert_read(*seeded_screenshot(seed, kind=kind))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("clue", ["crane:01011", "crane:02022"])
def test_a_night_light_does_not_swap_yellow_and_orange(theme, clue):
    picture = crop([clue], theme)
    for blue in (1, 0.7, 0.4):
        assert_read(saved(tinted(picture, blue), 0.6, 70), [clue])


def test_a_tint_is_measured_on_the_letters_where_no_tile_is_grey():
    assert_read(saved(tinted(crop(["least:11111"]), 0.6)), ["least:11111"])


def test_a_tint_too_strong_to_undo_is_doubted():
    assert doubted_rows(saved(tinted(crop(["crane:01011"]), 0.15))) == {1}


def test_an_amber_tile_may_be_yellow_or_orange(monkeypatch):
    monkeypatch.setitem(THEMES, "amber", (*THEMES["dark"][:4], "#EA9606", "#538D4E"))
    assert doubted_rows(saved(crop(["crane:01011"], "amber"))) == {1}


def test_a_warm_page_is_no_tint(monkeypatch):
    monkeypatch.setitem(THEMES, "tan", ("#FFD090", *THEMES["light"][1:]))
    assert_read(saved(crop(GAME, "tan")), GAME)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("clues", [GAME, [":02010", ":22222"]])
def test_greyscale_is_refused(theme, clues):
    with pytest.raises(InputError, match="no colours"):
        read_picture(saved(crop(clues, theme).convert("L"), 0.6, 70))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_win_in_greyscale_is_not_taken_for_grey_tiles(theme):
    assert doubted_rows(saved(crop(["moist:00000", "crane:22222"], theme).convert("L"))) == {2}


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_board_that_is_truly_all_grey_is_read(theme):
    clues = ["crane:00000", "sushi:00000"]
    assert_read(saved(draw_screen(clues, theme), 0.6, 60), clues)


@pytest.mark.parametrize("typed", ["pou", "poun", "pound"])
@pytest.mark.parametrize("fill", ["#858587", "#262626"])
def test_a_typed_row_with_filled_tiles_is_left_out(typed, fill):
    clues = ["crane:00020", "moist:02000"]
    assert_read(saved(crop(clues, typed=typed, filled=(fill, fill, "#262626"))), clues)


def test_a_full_row_that_may_be_typed_or_played_is_doubted():
    grey = THEMES["dark"][3]
    assert doubted_rows(saved(crop(GAME[:1], typed="mound", filled=[grey] * 3))) == {2}


@pytest.mark.parametrize("theme", TERMINALS)
@pytest.mark.parametrize("layout", [{}, {"margin": 0}, {"tile": (54, 36), "line_gap": 8}])
def test_tiles_with_no_gaps(theme, layout):
    clues = ["moist:00000", "caner:21111", "crane:22222"]
    assert_read(saved(draw_terminal(clues, theme, **layout), 1, 80), clues)


def test_a_terminal_row_with_no_fill_is_doubted(monkeypatch):
    monkeypatch.setitem(TERMINALS, "bare", ("black", "white", "black", "#C4A000", "#4E9A06"))
    assert doubted_rows(saved(draw_terminal(["moist:00000", "crane:22222"], "bare"))) == {1}


def test_a_photograph_on_its_side_is_turned():
    picture, file = Image.open(io.BytesIO(saved(draw_screen(GAME)))), io.BytesIO()
    (exif := Image.Exif())[0x112] = 6
    picture.rotate(90, expand=True).save(file, "JPEG", exif=exif)
    assert clues_in(read_picture(file.getvalue())) == GAME


def test_another_length():
    picture = saved(draw_screen(["planet:220000"], tile=50))
    assert clues_in(read_picture(picture, Lexicon(["planet", "plough"]))) == ["planet:220000"]


def test_rows_that_no_word_fits_are_doubted():
    reading = read_picture(saved(draw_screen(["raise:02001", *GAME[1:]])))
    assert [(doubt.row, doubt.tile) for doubt in reading.doubts] == [(1, 5)]


def test_a_covered_tile_is_never_passed_on_silently(home, tmp_path, cli, cli_json):
    (path := tmp_path / "covered.png").write_bytes(covered())
    assert cli_json("read", path)["doubts"] == [{"row": 1, "tile": 3}]
    for command in ("suggest", "words", "review", "journal add"):
        assert "in doubt" in cli(f"{command} --picture", path)[2]
    assert cli_json("journal list")["records"] == []


def test_the_player_mends_a_doubtful_row(tmp_path, cli, monkeypatch):
    (path := tmp_path / "covered.png").write_bytes(covered())
    monkeypatch.setattr("sys.stdin", io.StringIO("rinse:0\nrinse:00000\n"))
    for stream in ("stdin", "stdout"):
        monkeypatch.setattr(f"sys.{stream}.isatty", lambda: True)
    status, out, err = cli("review --lexicon original --json --picture", path)
    assert (status, '"rinse"' in out, "give 5 colours" in err) == (0, True, True)


def test_a_picture_stands_for_clues_and_for_words(tmp_path, cli_json):
    (path := tmp_path / "game.jpg").write_bytes(saved(draw_screen(GAME[:1]), 1, 80))
    assert cli_json("suggest --lexicon original --picture", path)["candidates"] == 91
    image = base64.b64encode(saved(draw_screen(GAME))).decode()
    review = service.ask("review", {"lexicon": "original", "image": image})
    assert [turn.word for turn in review.turns] == ["raise", "tangy", "kappa"]


def blank(size, mode="RGB"):
    Image.new(mode, size).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def two_boards():
    board = draw_screen(GAME, framing="crop")
    both = Image.new("RGB", (3 * board.width, board.height), THEMES["dark"][0])
    for left in (0, 2 * board.width):
        both.paste(board, (left, 0))
    return saved(both)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"crane", "not a PNG"),
        (lambda: b"", "not a PNG"),
        (lambda: saved(draw_screen(GAME))[:3000], "cut short"),
        (lambda: blank((1, 1)), "no board"),
        (
            lambda: saved(draw_screen(GAME).crop((0, FINE * 540, FINE * 390, FINE * 800))),
            "no board",
        ),
        (lambda: blank((7000, 6000), "1"), "40 megapixels"),
    ],
)
def test_refusals(make, cause):
    with pytest.raises(InputError, match=cause):
        read_picture(make())


def test_two_boards_are_not_taken_for_one(cli, tmp_path):
    assert list(map(clues_in, read_picture(two_boards()).boards)) == [GAME, GAME]
    (file := tmp_path / "two.png").write_bytes(two_boards())
    status, _, err = cli("suggest --picture", file)
    assert (status, "shows 2 boards" in err) == (2, True)


def test_damaged_exif_does_not_stop_a_picture():
    file, exif = io.BytesIO(), Image.Exif()
    exif.update({0x0112: 6, 0x010F: "maker"})
    # The maker's text is now filed as a tag that must be a number.
    damaged = exif.tobytes().replace(b"\x01\x0f", b"\x01\x1a")
    Image.new("RGB", (4, 2)).save(file, "PNG", exif=damaged)
    assert decode_picture(file.getvalue()).shape == (4, 2, 3)
