"""Requests that the server turns down."""

from http import HTTPStatus
from typing import Any

from calcio_zona.model.errors import CalcioError


class RequestError(CalcioError):
    """An error with the HTTP status that goes with it."""

    def __init__(self, status: HTTPStatus, key: str, /, **facts: Any) -> None:
        super().__init__(key, **facts)
        self.status = status


def forbidden(key: str, /, **facts: Any) -> RequestError:
    return RequestError(HTTPStatus.FORBIDDEN, key, **facts)
