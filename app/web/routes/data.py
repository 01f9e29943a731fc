"""Export, import and deletion."""

from asyncio import timeout, to_thread

from fastapi import APIRouter, Request, Response
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser

from ...play.player.importing import LARGEST_FILE, LARGEST_FILE_MEGABYTES, BadFile, FileFault
from ...play.wall_clock import today
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.language import N_

router = APIRouter()

LONGEST_UPLOAD_SECONDS = 180

_FILE_FAULTS = {
    FileFault.TOO_LARGE: N_("The file is larger than the limit of %(limit)s MB. Nothing was imported."),
    FileFault.TOO_MANY_GAMES: N_("The file holds more than the limit of %(limit)s games. Nothing was imported."),
    FileFault.TOO_DEEP: N_("The file is nested deeper than the limit of %(limit)s levels. Nothing was imported."),
    FileFault.CUT: N_("The file is cut short. Export or copy it again. Nothing was imported."),
    FileFault.NOT_JSON: N_("The file is not a Kabal export: line %(line)s is not valid JSON. Nothing was imported."),
    FileFault.FOREIGN: N_("The file is not a Kabal export. Nothing was imported."),
    FileFault.NEWER: N_("The file is from a newer release of Kabal (format %(version)s). Nothing was imported."),
    FileFault.BAD_FIELD: N_(
        "In the file, %(field)s is missing or has a value that is not allowed. Nothing was imported."
    ),
    FileFault.BAD_MOVE: N_(
        "In the file, step %(step)s of %(game)s deal %(deal)s breaks the rules. Nothing was imported."
    ),
}


class _InMemoryParser(MultiPartParser):
    """The server may have no folder for temporary files."""

    spool_max_size = 2 * LARGEST_FILE


@router.get("/me/export")
async def export_file(request: Request) -> Response:
    visit = Visit(request)
    data = await to_thread(visit.site.player_data.export_file, visit.browser)
    headers = {"content-disposition": f'attachment; filename="kabal-{today()}.json"', "cache-control": "no-store"}
    return Response(data, headers=headers, media_type="application/json")


@router.post("/me/import")
async def import_file(request: Request) -> Response:
    visit = Visit(request)
    visit.refuse_other_sites()
    await visit.count_if_new()
    try:
        with visit.site.rate_limits.one_import():
            content = await _read_upload(visit)
            count = await to_thread(visit.site.player_data.import_file, visit.browser, content)
    except BadFile as error:
        status = 413 if error.fault in (FileFault.TOO_LARGE, FileFault.TOO_MANY_GAMES) else 422
        raise RequestError(status, _FILE_FAULTS[error.fault], **error.details) from error
    return visit.redirect(f"/me?imported={count}")


async def _read_upload(visit: Visit) -> bytes:
    too_large = BadFile(FileFault.TOO_LARGE, limit=LARGEST_FILE_MEGABYTES)
    no_file = RequestError(422, N_("No file was sent. Choose a Kabal export, and try again."))
    # The form round the file takes a few bytes of its own.
    body = visit.body(LARGEST_FILE + 4096, too_large)
    try:
        # A stalled upload would otherwise keep everyone else from importing.
        async with timeout(LONGEST_UPLOAD_SECONDS):
            form = await _InMemoryParser(visit.request.headers, body, max_files=1, max_fields=4).parse()
    except TimeoutError as error:
        raise RequestError(408, N_("The file took too long to arrive. Nothing was imported.")) from error
    except BadFile:
        # It is a ValueError too, and must not be taken for a missing file.
        raise
    except (MultiPartException, KeyError, ValueError) as error:
        raise no_file from error
    try:
        file = form.get("file")
        if not isinstance(file, UploadFile) or not file.size:
            raise no_file
        return await file.read()
    finally:
        await form.close()


@router.get("/me/delete")
async def ask_to_delete(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    return visit.page("pages/delete.html")


@router.post("/me/delete")
async def delete(request: Request) -> Response:
    visit = Visit(request)
    form = await visit.form()
    if form.get("confirm") != "yes":
        return visit.redirect("/me/delete")
    await to_thread(visit.site.player_data.delete, visit.browser)
    visit.forget_browser()
    return visit.redirect("/me")
