"""The yardstick: a FastAPI route that does nothing but return so many bytes."""

import os

from fastapi import FastAPI, Response

app = FastAPI()
BODY = b"x" * int(os.environ.get("BARE_BYTES", "0"))


@app.post("/bare")
async def bare() -> Response:
    return Response(BODY, media_type="text/html")
