"""Static files, the manifest, robots.txt and the health check."""

from asyncio import to_thread

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from ...store import StoreUnavailable
from ..site import site_of

router = APIRouter()

CACHE_FOR_GOOD = "public, max-age=31536000, immutable"
TABLE_GREEN = "#0e3f31"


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
    asset = assets.files.get(name)
    if asset is None:
        raise HTTPException(404)
    # A page from before an upgrade still gets its files, but they must not be kept under the old name.
    caching = CACHE_FOR_GOOD if version == assets.version else "no-cache"
    headers = {"cache-control": caching, "vary": "Accept-Encoding"}
    if asset.gzipped and "gzip" in request.headers.get("accept-encoding", ""):
        return Response(asset.gzipped, headers={**headers, "content-encoding": "gzip"}, media_type=asset.media_type)
    return Response(asset.body, headers=headers, media_type=asset.media_type)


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
    closed = ("/daily/", "/join", "/me", "/open", "/review/", "/settings", "/share/")
    rules = "".join(f"Disallow: {root}{path}\n" for path in closed)
    return PlainTextResponse(f"User-agent: *\n{rules}")
