"""The terminal, HTTP and the browser's worker give the same result for every question."""

import json

import httpx

from wordbits.questions import kinds
from wordbits.service import QUESTIONS

SHARE = "Wordle 5 1/6\n🟩🟩🟩🟩🟩"
# Only a client gets its journal back, and a search's effort depends on its threads.
NOT_COMPARED = ("kept", "kept_undo", "nodes", "seconds")
ASK_THE_WORKER = """async (cases) => {
    const app = document.querySelector("script[type=module][src]").src;
    const { connect } = await import(new URL("transports/worker.js", app));
    const site = JSON.parse(document.getElementById("site").textContent);
    const { send } = connect({ site, today: () => "", changed() {}, renewed() {} });
    await send("spell", { word: "ready" }, new AbortController().signal);
    return Promise.all(cases.map((one) => send(...one, new AbortController().signal)));
}"""


def cases():
    """Each record's sample; the same with an unlisted guess; and some that must be refused."""
    for name, question in QUESTIONS.items():
        if question.sample is not None:
            yield name, dict(question.sample)
            if "clues" in question.sample and "boards" not in question.sample:
                yield name, {**question.sample, "clues": [*question.sample["clues"], "qqqqq:00000"]}
    yield "review", {"words": ["kappa"], "share": SHARE, "date": "2026-01-01"}
    yield "review", {"words": ["kappa"], "share": f"Wordle\n{'🟩' * 5}"}
    yield "suggest", {"clues": ["salet:00111", "title:01112"]}
    yield "suggest", {"lexicon": "nyt", "clues": ["raise:02000"], "date": "2026-04-25"}


def command_line(question, given, folder):
    """The record says how each value is written."""
    line = [question.name, "--json"]
    for key in sorted(given, key=list(question.options).index):
        option, value = question.options[key], given[key]
        if option.kind is kinds.FILE_TEXT or option.kind is kinds.CHAT:
            (value := folder / key).write_text(given[key], encoding="utf-8")
        values = list(map(str, value if isinstance(value, list) else [value]))
        if option.nargs is not None or (question.name, key) == ("read", "share"):
            line += values
        elif option.help:
            line += [option.flag_name, *values]
    has_lists = "lexicon" in question.options and "lexicon" not in given
    return [*line, "--lexicon=original"] if has_lists else line


def comparable(value):
    if isinstance(value, dict):
        return {key: comparable(value[key]) for key in value if key not in NOT_COMPARED}
    if isinstance(value, list):
        return list(map(comparable, value))
    return round(value, 7) if isinstance(value, float) else value


def test_every_question_has_one_answer(site, phone, server, home, cli, tmp_path):
    asked, with_remarks = list(cases()), set()
    from_the_worker = phone.visit().page.evaluate(ASK_THE_WORKER, asked)
    for (name, given), in_browser in zip(asked, from_the_worker, strict=True):
        reply = httpx.post(f"{server}api/v1/{name}", json=given, timeout=60, trust_env=False)
        result = reply.json()
        expected = comparable(result)
        assert comparable(in_browser["value" if reply.is_success else "error"]) == expected, name
        if QUESTIONS[name].example is not None:
            status, out, err = cli("", *command_line(QUESTIONS[name], given, tmp_path))
            said = result.get("remarks", []) if reply.is_success else [result["error"]]
            assert err.splitlines() == [f"wordbits: {remark}" for remark in said], name
            assert comparable(json.loads(out)) == expected if reply.is_success else status == 2
            (home / "journal.sqlite").unlink(missing_ok=True)
        with_remarks |= {name} if result.get("remarks") else set()
    assert with_remarks >= {"suggest", "words", "explain", "openers", "prove", "review"}
