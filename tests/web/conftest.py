import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from helpers import require
from phone import Phone
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)


@contextmanager
def serving(*options):
    """The address of a real `wordbits serve`."""
    command = [sys.executable, "-m", "wordbits", "serve", "--port=0", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as child:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", child.stdout.readline())[0]
        finally:
            child.send_signal(signal.SIGINT)
        assert "Traceback" not in child.communicate(timeout=60)[1]


@pytest.fixture(scope="session")
def server():
    with serving("--lexicon=original") as address:
        yield address


class Host(SimpleHTTPRequestHandler):
    """A plain static host, which refuses the paths that hold its server's `broken` text."""

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.broken and self.server.broken in self.path:
            self.send_error(503)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path):
    """A copy of the built site, hosted under a sub-path."""
    require(os.environ.get("SITE"), "SITE, the folder of ./build-site --lexicon original")
    folder = shutil.copytree(os.environ["SITE"], tmp_path / "some/path")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=tmp_path)) as host:
        host.folder, host.broken, host.asked = folder, None, []
        host.address = f"http://127.0.0.1:{host.server_port}/some/path/"
        threading.Thread(target=host.serve_forever, args=[0.01]).start()
        yield host
        host.shutdown()


@pytest.fixture
def address(request):
    """The server's; or the site's, for a test that names it, or for all with ON_SITE set."""
    if "site" not in request.fixturenames and not os.environ.get("ON_SITE"):
        return request.getfixturevalue("server")
    if request.node.get_closest_marker("http"):
        pytest.skip("is about the server")
    return request.getfixturevalue("site").address


@pytest.fixture
def contrasting_server():
    with serving("--lexicon=original", "--high-contrast") as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    lightest = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = [lightest, "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    require(path, "Chromium on the PATH, or in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def phone(browser, address):
    """Fails on a script's error, a request to another host, or sideways scrolling."""
    screen = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
    allowed = ["clipboard-read", "clipboard-write"]
    with browser.new_context(base_url=address, permissions=allowed, **screen) as context:
        problems = []
        context.on("console", lambda line: line.type == "error" and problems.append(line.text))
        context.on("weberror", lambda error: problems.append(str(error.error)))
        context.on(
            "request", lambda asked: "//127.0.0.1:" in asked.url or problems.append(asked.url)
        )
        phone = Phone(context.new_page())
        yield phone
        # The browser itself logs each refused or failed request.
        assert [problem for problem in problems if "Failed to load resource" not in problem] == []
        assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
