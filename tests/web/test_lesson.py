"""The lesson: its figures against the published ones, by keyboard alone, and at 320 px."""

import re

import pytest
from playwright.sync_api import expect

from wordbits import prove, service, start


def tab_to(page, locator):
    expect(locator).to_be_visible()
    for _ in range(80):
        page.keyboard.press("Tab")
        if locator.evaluate("one => one === document.activeElement"):
            return page.keyboard
    pytest.fail(f"Tab never reaches {locator}")


def test_the_whole_lesson_by_keyboard_at_320_px(phone):
    page, main = phone.page, phone.page.locator("main")
    page.set_viewport_size({"width": 320, "height": 568})

    def sees(*texts):
        for text in texts:
            expect(main).to_contain_text(text)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        panels = main.locator(".panel")
        assert panels.filter(has_text="The original game:").count() == panels.count() > 0

    def turn():
        tab_to(page, phone.settled().button("Next")).press("Enter")

    def slider(name):
        return tab_to(page, page.get_by_role("slider", name=name))

    phone.visit("?view=explore&list=uniform&guess=weary")
    sees("14.2% chance")
    assert len(page.get_by_role("group", name="Its words").inner_text().split()) == 1844
    slider("Patterns of WEARY").press("End")
    sees("1 word")
    turn()
    tab_to(page, page.get_by_label("Compare with")).type("tares\n")
    sees("4.902", "6.194", "13.66 bits to find")
    tab_to(page, main.get_by_role("combobox")).press("Home")
    slider("Halvings").press("ArrowRight")
    sees("11.18 bits to find", "1 word in 4", "579")
    turn()
    slider("Steepness").press("Home")
    sees("all words are alike", "Its weight is 0.500")
    turn()
    slider("Bits left").press("Home")
    sees("The curve says 1.00 guesses")
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    sees("The curve says 1.50 guesses", "needed 1.50")
    turn()
    tab_to(page, page.get_by_label("One opener")).type("salet\n")
    tab_to(page, phone.button("Start the race")).press("Enter")
    sees(re.compile(r"[1-9]\d* of 2,315"))
    page.keyboard.press("Enter")
    sees("Go on", "from SALET")
    turn()
    field = tab_to(page, page.get_by_label("Opener"))
    field.press("Control+a")
    field.type("slate\n")
    leaders = re.compile(r"SOARE\s*5.886 bits\s*SALET\s*3.421 guesses")
    sees("The best play after SLATE", "1,387 games", leaders)
    tab_to(page, phone.button("Prove SLATE")).press("Enter")
    sees("7,928 guesses")
    tab_to(page, page.locator(".tree summary").first).press("Enter")
    tab_to(page, page.get_by_label("Opener")).type(" ")  # a redraw leaves it open
    expect(page.locator(".tree details").first).to_contain_text("proven")


def step(phone, name):
    return phone.tap(f"Step {name}" if isinstance(name, int) else name).settled()


def test_each_step_opens_on_its_picture_and_uses_no_word_before_its_time(phone):
    page, main = phone.page, phone.page.locator("main")
    phone.visit("?view=explore")
    defined_in = {"bit": 2, "entropy": 2, "prior": 3}
    for number in range(1, 7):
        step(phone, number)
        picture = main.locator("svg, .meters").first.bounding_box()
        assert picture["y"] + min(100, picture["height"]) < page.viewport_size["height"] * 0.7
        text = main.inner_text().split("Next:")[0]
        early = [
            x for x, at in defined_in.items() if at > number and re.search(rf"(?i)\b{x}s?\b", text)
        ]
        assert (early, re.findall(r"\w:\d{5}|~", text)) == ([], [])
    expect(phone.button("Lab")).to_have_text("Lab")


def test_a_clue_is_entered_on_tiles_and_shown_as_tiles(phone):
    page, clues = phone.page, phone.page.get_by_role("region", name="Your clues")
    phone.visit("?view=explore")
    page.get_by_text("Start from the middle").tap()
    page.get_by_label("A word that was played").fill("Raise")
    phone.tap("Tile 2", "Tile 2", "Add this clue").sees(clues, "91 words left")
    expect(clues.get_by_role("img")).to_have_accessible_name(re.compile("R grey, A green, I grey"))
    assert "at=raise:02000" in page.url
    phone.settled().tap("Go on from these colours").sees(clues, "after these clues")
    expect(clues).to_be_in_viewport()
    page.go_back()
    phone.sees(clues, "91 words left").page.go_forward()
    page.get_by_label("A word that was played").fill("raise")
    phone.tap("Add this clue").sees(clues, "No word fits these colours")
    expect(page.get_by_role("alert")).to_have_count(1)
    expect(page.locator(".prose")).to_have_count(0)
    phone.tap("Remove the clue RAISE", "Remove the clue RAISE", "Remove")
    expect(clues).to_have_count(0)


def test_step_six_says_only_what_its_figures_show(phone):
    main = phone.page.locator("main")
    phone.visit("?view=explore&step=three").sees(main, "at best, 1,369 of the 2,315")
    phone.sees(main, "the average is at least 3.34 guesses")
    for cell in main.locator(".meters > span:nth-child(3n), .leaders td:nth-child(2n)").all():
        expect(cell).to_have_text(re.compile(r"\d (bits|games?|guesses)$"))
    phone.visit("?view=explore&step=three&at=raise:02000").sees(main, "does not rule out")
    expect(main).not_to_contain_text("make up for them")


def test_no_figure_is_put_down_to_words_that_it_does_not_come_from(phone):
    main = phone.page.locator("main")
    phone.visit("?view=explore&step=three&at=salet:22220").sees(main, "No listed answer fits")
    expect(main).not_to_contain_text("2,315")
    phone.visit("?view=explore&step=bits&at=abbey:22200").sees(main, "nothing left to halve")
    phone.visit("?view=explore&at=watch:22222").sees(main, "That game is won")
    step(phone, 4).sees(main, "leaves out your clues")


def test_the_weights_do_change_the_best_guess(phone):
    phone.visit("?view=explore&step=words")
    cells = phone.page.locator("tr", has_text="Best guess").locator("b")
    weighted, alike = cells.all_inner_texts()
    assert weighted != alike
    phone.page.get_by_role("slider", name="Steepness").press("Home")
    expect(cells).to_have_text([alike, alike])


def test_the_curve_has_two_axis_titles_and_a_legend_in_its_own_colours(phone):
    page = phone.visit("?view=explore&step=cost").page
    expect(page.locator(".scatter .axis")).to_have_text(
        ["guesses still needed", "bits left to find"]
    )
    page.evaluate("document.documentElement.dataset.contrast = 'high'")
    for key, mark, paint in [("mean", "circle.mean", "fill"), ("curve", "polyline", "stroke")]:
        colour = page.locator(mark).first.evaluate(f"one => getComputedStyle(one).{paint}")
        expect(page.locator(f"i.{key}")).to_have_css("background-color", colour)
    expect(page.locator("main")).not_to_contain_text(re.compile("green|yellow", re.IGNORECASE))


def test_a_clicked_bar_holds(phone):
    page = phone.visit("?view=explore").page
    chart = page.get_by_role("slider")
    chart.click(position={"x": 100, "y": 50})
    chosen = int(chart.get_attribute("aria-valuenow"))
    chart.hover(position={"x": 250, "y": 90})
    phone.tap("The bar to the right")
    expect(chart).to_have_attribute("aria-valuenow", str(chosen + 1))


def test_capitals_are_the_same_word_and_a_typo_is_pointed_out(phone):
    main = phone.page.locator("main")
    phone.visit("?view=explore&step=bits&guess=WEARY").sees(main, "SLATE gives 5.86 bits")
    phone.visit("?view=explore&step=bits&guess=Weary&rival=WEARY").sees(main, "the same word")
    expect(main.locator(".chart")).to_have_count(1)
    phone.visit("?view=explore&guess=cranr&at=moisf:00000").sees(main, "Did you mean CRANE?")
    phone.sees(main, "MOISF is not in the word list")


def test_what_a_tap_changes_comes_into_view(phone):
    page = phone.page
    page.set_viewport_size({"width": 320, "height": 568})
    phone.visit("?view=explore").settled().tap("Try FUZZY")
    expect(page.get_by_role("heading", name="FUZZY sorts")).to_be_in_viewport()
    for name, box, text, shown in [
        (1, "Guess", "crnae", "Did you mean CRANE?"),
        (2, "Guess", "crane", "CRANE gives"),
        ("Lab", "Openers or strategies", "crane, slate", "SLATE is ahead of CRANE"),
    ]:
        step(phone, name).page.get_by_label(box, exact=True).fill(text)
        phone.tap("Show").settled()
        expect(page.get_by_text(shown)).to_be_in_viewport()
    step(phone, 6).tap("Try SOARE").settled()
    expect(page.locator(".meters").first).to_be_in_viewport()


def test_a_word_of_the_wrong_length_is_stopped_at_its_box(phone):
    page, main = phone.visit("?view=explore&guess=weary").page, phone.page.locator("main")
    page.get_by_label("Guess", exact=True).fill("cran")
    phone.tap("Show").sees(main, "CRAN has 4 letters, not 5").sees(main, "WEARY sorts")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    step(phone, 6).sees(main, "The best play after WEARY")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_no_row_of_the_deepest_tree_is_clipped_at_320_px(phone):
    page = phone.page
    page.set_viewport_size({"width": 320, "height": 568})
    branch = phone.visit("?view=explore&step=three&guess=mummy").page.locator(".tree")
    while (branch := branch.locator("details").first).count():
        branch.locator("summary").first.tap()
        expect(branch.locator("summary, .leaf").nth(1)).to_be_visible()
    assert page.locator(".tree details details details").count()
    edges = "all => all.map(one => one.getBoundingClientRect().right)"
    assert max(page.locator(".tree *:visible").evaluate_all(edges)) <= 320 - 12


def test_a_change_of_step_loses_nothing_and_back_returns_to_the_step_before(phone):
    page, main = phone.page, phone.page.locator("main")
    phone.visit("?view=explore&step=race&opener=salet").page.get_by_label("One opener").fill("cr")
    phone.button("Start the race").tap()
    phone.sees(main, re.compile(r"[1-9]\d* of 2,315")).tap("Pause")
    played = main.locator(".lanes").inner_text()
    step(phone, 1).page.get_by_label("Guess", exact=True).fill("fuzzy")
    page.keyboard.press("Enter")
    phone.sees(main, "FUZZY sorts")
    step(phone, 2)
    for title in ("A guess splits the words", "The race"):
        page.go_back()
        expect(main.locator("h2")).to_have_text(title)
    assert main.locator(".lanes").inner_text() == played
    expect(page.get_by_label("One opener")).to_have_value("cr")
    assert ("guess=fuzzy" in page.url, "opener=salet" in page.url) == (True, True)
    page.go_forward()
    phone.sees(main, "FUZZY sorts")


def test_the_tree_under_a_proof_is_the_one_that_it_describes(phone):
    phone.visit("?view=explore&step=three&guess=adieu").tap("Prove ADIEU")
    phone.sees(phone.page.locator("main"), "never more than 5")
    tree, branch = prove(start(lexicon="original"), "adieu").tree, phone.page.locator(".tree")
    while (larger := max(tree.branches.values(), key=len, default=())) and len(larger) > 1:
        tree, branch = larger, branch.locator("details").first
        branch.locator("summary").first.tap()
        expect(branch.locator("p").first).to_contain_text(f"Play {tree.guess.upper()}")


def test_the_readers_own_questions(phone):
    phone.visit("?view=explore&step=lab&at=raise:02000&entries=cyton+batch&answer=watch")
    phone.sees(phone.page.locator("main"), "CYTON is ahead of BATCH by 0.2308")
    phone.sees(phone.page.locator("main"), "7 answers fit _ATCH")


def test_two_guesses_leave_a_bit():
    third = service.ask("third", {"lexicon": "original", "word": "slane"})
    assert third.first_bits + third.second_bits == pytest.approx(10.0360, abs=5e-5)
    assert 3 < third.least_mean < 7943 / 2315


def test_the_batches_hold_each_answer_once(tmp_path):
    words = start("raise:02000", lexicon="original").candidates
    (tmp_path / "words").write_text(" ".join(words))
    game = {"answers": tmp_path / "words"}
    batches = [
        service.ask("race", game | {"heat": n}) for n in range(service.ask("race", game).batches)
    ]
    assert sorted(word for batch in batches for word in batch.answers) == list(words)
    total = sum(sum(batch.runners[-1].guesses) for batch in batches)
    assert total == service.ask("prove", game).total


def test_the_sigmoid_takes_its_controls(cli, cli_json):
    flat = cli_json("explain weary --lexicon original --prior frequency --sigmoid-width 0")
    assert flat["bits"] == pytest.approx(4.9021, abs=5e-5)
    steep = start(lexicon="original", sigmoid_centre=512, sigmoid_width=200)
    assert steep.bits_left == pytest.approx(9, abs=0.5)
    assert "must be 0 to 200" in cli("suggest --sigmoid-width 999")[2]
