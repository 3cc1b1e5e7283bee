"""The built page. Any path that is not a file or an API route gets `index.html`."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

FOLDER = Path(__file__).parent.parent / "page"
NOT_BUILT = (
    "The page has not been built. In a checkout, run `make play`, or `npm ci && npm run build` "
    "in web/. A wheel includes the page."
)


def is_built() -> bool:
    return (FOLDER / "index.html").is_file()


class Page(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER, check_dir=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await super().__call__(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def check_config(self) -> None:
        """The API works without the page, so a missing folder is no fault."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].startswith("/api/"):
            raise HTTPException(404)
        if not is_built():
            return PlainTextResponse(NOT_BUILT, 503)
        response = await super().get_response(path if Path(path).suffix else "index.html", scope)
        # Vite puts a hash of each asset in its name.
        lasting = scope["path"].startswith("/assets/")
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        return response
