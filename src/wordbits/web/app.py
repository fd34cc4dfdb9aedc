"""The application: a route for each question, errors as JSON, and the page."""

import json
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, get_args, get_type_hints

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from pydantic import ConfigDict, create_model
from starlette.exceptions import HTTPException

from wordbits import __version__, service
from wordbits.display.results import as_json, error_json
from wordbits.errors import InputError, WordbitsError
from wordbits.questions.record import Question
from wordbits.web.defaults import with_defaults
from wordbits.web.guard import Guard
from wordbits.web.schemas import schema_of
from wordbits.web.workers import OverloadedError, Workers

API = "/api/v1"

_ERROR = {"type": "object", "properties": {"error": {"type": "string"}}, "required": ["error"]}
_FAILURES = {
    400: "Bad input, or too much work; clues that no word fits also get `slips` and `board`",
    413: "The body is too large",
    422: "A field is missing, unknown or out of range",
    503: "Too many searches are waiting",
}


def create_app(defaults: dict[str, Any], workers: Workers, loopback_only: bool = True) -> FastAPI:
    """A question's own settings go before the `defaults`."""
    quick = Workers(2)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        workers.close()
        quick.close()

    # The interactive docs are off, since they load scripts from another host.
    app = FastAPI(
        title="wordbits",
        version=__version__,
        openapi_url=f"{API}/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    for question in service.QUESTIONS.values():
        if question.sample is not None:
            _add_route(app, question, defaults, quick if question.is_quick else workers)
    for kind in (WordbitsError, OverloadedError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _failure)
    mimetypes.add_type("text/javascript", ".js")  # some systems map it to plain text
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    app.add_middleware(Guard, loopback_only=loopback_only)
    return app


def _add_route(
    app: FastAPI, question: Question, defaults: dict[str, Any], workers: Workers
) -> None:
    name, result = question.name, get_type_hints(service.function_of(question))["return"]

    async def endpoint(body: Any, request: Request) -> Response:
        asked = with_defaults(name, body.model_dump(exclude_none=True), defaults)
        return _reply(await workers.run(lambda: as_json(service.ask(name, asked)), request.receive))

    def described(text: str, schema: dict[str, Any]) -> dict[str, Any]:
        return {"description": text, "content": {"application/json": {"schema": schema}}}

    fields: dict[str, Any] = {
        key: (one.kind.remote, ...) if one.required else (one.kind.remote | None, None)
        for key, one in service.options_of(question).items()
        if one.kind.remote and one not in question.display
    }
    endpoint.__annotations__["body"] = create_model(
        name, __config__=ConfigDict(extra="forbid"), **fields
    )
    responses: dict[int | str, Any] = {
        200: described("The result", schema_of((get_args(result) or [result])[0]))
    }
    responses |= {status: described(text, _ERROR) for status, text in _FAILURES.items()}
    app.post(f"{API}/{name}", name=name, description=question.summary, responses=responses)(
        endpoint
    )


def _reply(content: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(json.dumps(content), status, headers, "application/json")


async def _failure(_: Request, error: Exception) -> Response:
    if isinstance(error, OverloadedError):
        return _reply({"error": "the server is busy; try again"}, 503, {"Retry-After": "1"})
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"][1:])) if first["type"] != "json_invalid" else ""
        return _reply({"error": f"{place or 'the body'}: {first['msg']}"}, 422)
    if isinstance(error, HTTPException):
        return _reply({"error": error.detail}, error.status_code)
    assert isinstance(error, WordbitsError)
    return _reply(error_json(error), 400 if isinstance(error, InputError) else 500)
