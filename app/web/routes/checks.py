"""Telling callers how their own request arrived, for `kabal doctor` and for a page in a frame. Nothing is stored."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from ..http import cookies
from ..http.arrival import LARGEST_TRIAL_UPLOAD, LONGEST_PADDING, Arrival
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.language import N_

router = APIRouter()

_NO_STORE = {"cache-control": "no-store"}


@router.get("/proxy-check")
async def describe_arrival(request: Request, padding: str = "") -> Response:
    visit = Visit(request)
    forwarded_for = ",".join(request.headers.getlist("x-forwarded-for"))
    arrival = Arrival(
        origin=visit.origin,
        root=visit.root,
        address=request.client.host if request.client else "",
        scheme=request.scope["scheme"],
        has_trusted_proxy=request.scope.get("has_trusted_proxy", False),
        has_forwarded_host="x-forwarded-host" in visit.headers,
        has_forwarded_proto="x-forwarded-proto" in visit.headers,
        forwarded_for_entries=len(forwarded_for.split(",")) if forwarded_for else 0,
    )
    # A redirect to a long replay has a header as long as its link, and proxies limit those too.
    headers = {"kabal-padding": "x" * min(len(padding), LONGEST_PADDING)} if padding else {}
    return JSONResponse(arrival.model_dump(), headers=_NO_STORE | headers)


@router.post("/proxy-check")
async def discard_upload(request: Request) -> Response:
    visit = Visit(request)
    visit.refuse_other_sites()
    message = N_("The request is larger than the limit of %(limit)s bytes.")
    too_large = RequestError(413, message, limit=LARGEST_TRIAL_UPLOAD)
    received = 0
    async for chunk in visit.body(LARGEST_TRIAL_UPLOAD, too_large):
        received += len(chunk)
    return JSONResponse({"bytes": received}, headers=_NO_STORE)


@router.get("/cookie-check")
async def tell_if_cookie_came(request: Request) -> Response:
    """Scripts cannot see the cookie, so they have to ask. It gives none, or it would replace one that was withheld."""
    visit = Visit(request)
    token = cookies.token_in(visit.headers.get("cookie", ""), visit.site.cookie_name)
    return JSONResponse({"has_cookie": token is not None}, headers=_NO_STORE)
