"""Static files, what a browser needs without a connection, the manifest, robots.txt and the health check."""

from asyncio import to_thread

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from ...store import StoreUnavailable
from ..http.assets import Asset, compressed
from ..http.visit import Visit
from ..site import site_of

router = APIRouter()

CACHE_FOR_GOOD = "max-age=31536000, immutable"
TABLE_GREEN = "#082a1c"
CLOSED_TO_CRAWLERS = (
    "/challenge/",
    "/circles",
    "/daily/",
    "/daily?",
    "/join",
    "/me",
    "/offline",
    "/open",
    "/par/",
    "/position/",
    "/puzzle/",
    "/review/",
    "/settings",
    "/share/",
)


@router.get("/healthz")
async def health(request: Request) -> Response:
    try:
        await to_thread(site_of(request).database.ping)
    except StoreUnavailable:
        return PlainTextResponse("The database does not answer.\n", 503, {"cache-control": "no-store"})
    return PlainTextResponse("ok\n", headers={"cache-control": "no-store"})


@router.get("/static/{version}/{name:path}")
async def static_file(request: Request, version: str, name: str) -> Response:
    assets = site_of(request).assets
    asset = assets.find(name)
    if asset is None:
        raise HTTPException(404)
    # A page from before an upgrade still gets its files, but they must not be kept under the old name.
    caching = CACHE_FOR_GOOD if assets.is_current(version, name) else "no-cache"
    return await _asset_response(request, asset, caching)


async def _asset_response(request: Request, asset: Asset, caching: str) -> Response:
    # Given as a header, the type gets no charset. Scripts are always read as UTF-8, and style sheets as their page is.
    headers = {"content-type": asset.media_type, "cache-control": caching, "vary": "Accept-Encoding"}
    encoding = asset.encoding_for(request.headers.get("accept-encoding", ""))
    if encoding is None:
        return Response(asset.body, headers=headers)
    body = await to_thread(compressed, asset.body, encoding)
    return Response(body, headers={**headers, "content-encoding": encoding})


@router.get("/service-worker.js")
async def service_worker(request: Request) -> Response:
    """A worker serves only the addresses below its own, so it cannot lie with the other scripts."""
    asset = site_of(request).assets.shared_files["js/service-worker.js"]
    return await _asset_response(request, asset, "no-cache")


@router.get("/offline")
async def offline(request: Request) -> Response:
    """A browser keeps this page, and shows it in place of any other that cannot be reached."""
    visit = await Visit.with_preferences(request)
    # Not `visit.page`, which would use up a notice that is meant for the page in view.
    return visit.fragment("pages/offline.html", preferences=visit.preferences, origin=visit.origin)


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    site = site_of(request)
    home = f"{site.settings.root_path}/"
    icons = [
        {
            "src": site.assets.url(f"img/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    content = {
        "name": "Kabal",
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "icons": icons,
        "theme_color": TABLE_GREEN,
        "background_color": TABLE_GREEN,
    }
    return JSONResponse(content, media_type="application/manifest+json")


@router.get("/robots.txt")
async def robots(request: Request) -> Response:
    """Tables stay open to link previews."""
    root = site_of(request).settings.root_path
    rules = "".join(f"Disallow: {root}{path}\n" for path in CLOSED_TO_CRAWLERS)
    return PlainTextResponse(f"User-agent: *\n{rules}")
