"""Requests that the server turns down."""

from http import HTTPStatus
from typing import Any

from calcio_zona.model.errors import CalcioError
from calcio_zona.model.events import Sentence


class RequestError(CalcioError):
    """An error with the HTTP status that goes with it."""

    def __init__(self, status: HTTPStatus, sentence: Sentence, /, **facts: Any) -> None:
        super().__init__(sentence, **facts)
        self.status = status


def forbidden(sentence: Sentence, /, **facts: Any) -> RequestError:
    return RequestError(HTTPStatus.FORBIDDEN, sentence, **facts)
