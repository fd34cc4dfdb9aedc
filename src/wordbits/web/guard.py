"""Checks each request's host and size before the application sees it, and adds safe headers."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordbits.questions.record import MOST_BYTES, MOST_BYTES_WITH_A_CHAT
from wordbits.service import QUESTIONS

_CHAT_KEYS = (b'"friends"', b'"text"', b'"archive"', b'"file"')
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def is_loopback(host: str | None) -> bool:
    """Whether the name or the address is this machine's own."""
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def _hostname(header: str) -> str | None:
    try:
        return urlsplit(f"//{header}").hostname
    except ValueError:
        return None


class Guard:
    """ASGI middleware."""

    def __init__(self, app: ASGIApp, loopback_only: bool) -> None:
        self._app, self._loopback_only = app, loopback_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        async def refuse(status: int, cause: str) -> None:
            await JSONResponse({"error": cause}, status)(scope, receive, send_safely)

        # Another site could otherwise reach a local server through a name that it controls.
        if self._loopback_only and not is_loopback(_hostname(Headers(scope=scope).get("host", ""))):
            return await refuse(400, "the Host header must be localhost or a loopback address")
        question = QUESTIONS.get(scope["path"].rpartition("/")[2])
        limit = question.most_bytes if question else MOST_BYTES
        most = MOST_BYTES_WITH_A_CHAT if question and question.takes_chat else limit
        body, more = bytearray(), True
        while more:
            message = await receive()
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > most:
                return await refuse(413, f"the body is over the limit of {most} bytes")
        if len(body) > limit and not any(key in body for key in _CHAT_KEYS):
            return await refuse(413, f"the body is over the limit of {limit} bytes")
        waiting: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        return await self._app(scope, replay, send_safely)
