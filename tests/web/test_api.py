import asyncio
import threading
import time
from http.client import HTTPConnection

import httpx
import pytest
import uvicorn
from helpers import wait_until

from wordbits import service
from wordbits.engine.workers import check_cancelled
from wordbits.web.app import create_app
from wordbits.web.workers import Workers


@pytest.fixture(scope="module")
def api(server):
    with httpx.Client(base_url=f"{server}api/v1/", timeout=60, trust_env=False) as client:
        yield client


@pytest.mark.parametrize(
    ("route", "question", "line"),
    [
        ("suggest", {"clues": ["raise:02000"], "hard": True}, "raise:02000 --hard"),
        ("suggest", {"clues": ["raise:02000,00100"], "boards": 2}, "raise:02000,00100 --boards 2"),
        ("words", {"clues": ["raise:02000"]}, "raise:02000"),
        ("explain", {"word": "weary", "prior": "uniform"}, "weary --prior uniform"),
        ("solve", {"answer": "kappa", "strategy": "entropy"}, "kappa --strategy entropy"),
        ("openers", {"top": 3}, "--top 3"),
        ("review", {"words": ["raise", "macaw", "kappa"]}, "raise macaw kappa"),
    ],
)
def test_replies_are_what_json_prints(api, cli_json, route, question, line):
    reply = api.post(route, json=question).json()
    assert reply == cli_json(f"{route} {line} --lexicon original")
    described = api.get("openapi.json").json()["paths"][f"/api/v1/{route}"]["post"]["responses"]
    assert set(described["200"]["content"]["application/json"]["schema"]["required"]) <= set(reply)


def test_every_route_is_described(api):
    routes = {name for name, one in service.QUESTIONS.items() if one.sample is not None}
    assert set(api.get("openapi.json").json()["paths"]) == {f"/api/v1/{name}" for name in routes}


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ('{"clues": ["cran:0"]}', 400, "4 letters"),
        ('{"clues": ["\\ud800:0"]}', 422, "clues"),
        ('{"date": "tomorrow"}', 400, "not a date"),
        ('{"lang": "xx"}', 400, "no language"),
        ('{"prior": "words.txt"}', 422, "prior"),
        ('{"answers": "words.txt"}', 422, "answers"),
        ('{"time": 6}', 422, "time"),
        ('{"time": NaN}', 422, "time"),
        ('{"clues": [' + '"crane:00000",' * 40 + '""]}', 422, "at most 40"),
        ('{"clues": ', 422, "JSON"),
        (" " * 300_000, 413, "limit"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_gets_its_cause(api, body, status, cause):
    reply = api.post("suggest", content=body, headers={"Content-Type": "application/json"})
    assert (reply.status_code, cause in reply.json()["error"]) == (status, True), reply.text


def test_a_slip_comes_with_its_tiles(api):
    reply = api.post("suggest", json={"clues": ["salet:00111", "title:01112"]}).json()
    assert reply["slips"][0] == {"row": 2, "tiles": [1, 3], "word": "title", "pattern": "11012"}


def test_the_answer_is_kept_until_the_game_is_over(api):
    assert api.post("play", json={"seed": 1, "words": ["crane"]}).json()["answer"] is None
    answer = api.post("play", json={"seed": 1, "words": ["crane"] * 6}).json()["answer"]
    assert api.post("play", json={"seed": 1, "words": [answer]}).json()["solved"]


def test_the_host_is_checked_and_the_policy_is_strict(api, server):
    assert api.get(server, headers={"Host": "wordbits.invalid"}).status_code == 400
    page = api.get(server, headers={"Host": "localhost:1"})
    assert page.status_code == 200
    assert "default-src 'none'; script-src 'self'" in page.headers["Content-Security-Policy"]


def test_overload_is_refused_while_the_loop_stays_free():
    async def scenario():
        workers, release = Workers(1, most_waiting=0), threading.Event()
        transport = httpx.ASGITransport(create_app({}, workers))
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            busy = asyncio.create_task(workers.run(release.wait))
            await asyncio.sleep(0)
            refused = await client.post("/api/v1/explain", json={"word": "crane"})
            others = await client.get("/"), await client.post("/api/v1/setup", json={})
            release.set()
            await busy
            return refused, *others, await client.post("/api/v1/explain", json={"word": "crane"})

    assert [reply.status_code for reply in asyncio.run(scenario())] == [503, 200, 200, 200]


@pytest.mark.parametrize(
    ("route", "question"),
    [
        ("suggest", {"prior": "uniform", "strategy": "lookahead", "top": 100}),
        ("review", {"words": ["qajaq"] * 39 + ["crane"], "max_guesses": 40, "prior": "uniform"}),
        ("compare", {"entries": ["qajaq", "xylyl"], "prior": "uniform"}),
    ],
)
@pytest.mark.parametrize("cores", [1, 2])
def test_a_request_has_a_budget(route, question, cores):
    async def scenario():
        transport = httpx.ASGITransport(create_app({}, Workers(cores, seconds=0.2)))
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            return await client.post(f"/api/v1/{route}", json=question)

    reply = asyncio.run(scenario())
    assert (reply.status_code, "0.2 seconds" in reply.json()["error"]) == (400, True)


def test_work_ends_when_its_client_leaves(monkeypatch):
    began, ended = threading.Event(), threading.Event()

    def endless(*_):
        try:
            while check_cancelled():
                began.set()
                time.sleep(0.01)
        finally:
            ended.set()

    monkeypatch.setattr(service, "ask", endless)
    app = create_app({}, Workers(1, seconds=3600))
    server = uvicorn.Server(uvicorn.Config(app, port=0, log_level="error"))
    threading.Thread(target=server.run, daemon=True).start()
    try:
        wait_until(lambda: server.started)
        client = HTTPConnection(*server.servers[0].sockets[0].getsockname())
        client.request("POST", "/api/v1/suggest", "{}", {"Content-Type": "application/json"})
        assert began.wait(60)
        assert not ended.is_set()
        client.close()
        assert ended.wait(60)
    finally:
        server.should_exit = True
