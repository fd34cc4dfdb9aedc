"""Clients play whole games against a server on loopback: python benchmarks/load.py (Linux)"""

import random
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import numpy as np
from timing import WORDBITS, heading, row

import wordbits

ROUNDS = [(1, 40), (20, 4), (20, 4), (20, 4), (20, 4)]  # clients, and games for each
MOST_TURNS = 12


def play(address: str, answers: list[str]) -> tuple[list[float], int]:
    """The seconds that each hint took, and the number of errors."""
    times, errors = [], 0
    with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
        for answer in answers:
            clues: list[str] = []
            for _ in range(MOST_TURNS):
                began = time.perf_counter()
                reply = client.post("api/v1/suggest", json={"clues": clues})
                times.append(time.perf_counter() - began)
                errors += reply.is_error
                if reply.is_error or (guess := reply.json()["suggestions"][0]["word"]) == answer:
                    break
                clues.append(f"{guess}:{wordbits.pattern_of(guess, answer)}")
    return times, errors


def main() -> None:
    generator, lexicon = random.Random(0), wordbits.load_lexicon()
    # A hint masks a blocked word, so a client could not play it.
    answers = [word for word in lexicon.answers if lexicon.may_offer[lexicon.index(word)]]
    heading("clients", "hints", "errors", "median, ms", "95th percentile, ms", "server's MB after")
    with subprocess.Popen([*WORDBITS, "serve", "--port=0"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = re.findall(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
            for clients, games in ROUNDS:
                plans = [generator.sample(answers, games) for _ in range(clients)]
                with ThreadPoolExecutor(clients) as pool:
                    results = list(pool.map(play, [address] * clients, plans))
                times = [1000 * seconds for taken, _ in results for seconds in taken]
                status = Path(f"/proc/{server.pid}/status").read_text()
                megabytes = int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) >> 10
                percentiles = np.percentile(times, [50, 95]).round().astype(int)
                row(
                    clients,
                    len(times),
                    sum(errors for _, errors in results),
                    *percentiles,
                    megabytes,
                )
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
