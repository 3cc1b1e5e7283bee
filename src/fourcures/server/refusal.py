"""The one way in which the server says no."""

from collections.abc import Mapping, Sequence
from typing import Any

from fourcures.server.protocol.http import Problem
from fourcures.server.protocol.updates import RefusalCode, Refused

_STATUS: dict[RefusalCode, int] = {
    "invalid": 400,
    "forbidden": 403,
    "missing": 404,
    "illegal": 409,
    "stale": 409,
    "limit": 429,
    "damaged": 500,
    "failed": 500,
    "storage": 503,
}


class Refusal(Exception):
    """Nothing was changed, and the message tells a player why."""

    def __init__(self, code: RefusalCode, message: str, status: int | None = None) -> None:
        # A message may quote a client's text, and JSON lets that hold half a surrogate pair.
        super().__init__(message.encode(errors="replace").decode())
        self.code = code
        self.status = status or _STATUS[code]

    def problem(self) -> Problem:
        return {"code": self.code, "message": str(self)}

    def update(self, command_id: int = 0) -> Refused:
        return {
            "type": "refused",
            "id": command_id,
            "code": self.code,
            "message": str(self),
        }


def malformed(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """Names the first fault that Pydantic found."""
    field = ".".join(str(part) for part in errors[0]["loc"] if part != "body")
    cause = str(errors[0]["msg"])
    return Refusal("invalid", (f"{field}: {cause}" if field else cause)[:400])


def server_fault() -> Refusal:
    return Refusal("failed", "The server ran into a fault of its own. Its log has the details.")
