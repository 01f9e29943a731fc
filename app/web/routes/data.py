"""Export, import and deletion."""

from asyncio import to_thread
from contextlib import closing

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from ...play.transfer.faults import BadFile, FileFault
from ...play.transfer.importing import LARGEST_BAD_FILE, LARGEST_FILE, LARGEST_FILE_MEGABYTES
from ...play.wall_clock import today
from ...store.merging import MergeCancelled
from ..addresses import whole_number
from ..http.error_pages import with_retry_advice
from ..http.errors import RequestError
from ..http.uploads import Upload
from ..http.visit import Visit
from ..text.file_faults import explain_fault
from ..text.language import N_
from ..text.notices import Done, Notice

router = APIRouter()


@router.get("/me/export")
async def export_file(request: Request, part: str = "") -> Response:
    visit = Visit(request)
    number = whole_number(part)
    if part and not number:
        raise RequestError(404, N_("There is no page at this address."))
    chunks = await to_thread(visit.site.player_data.export_file, visit.browser, number)
    body = () if visit.is_head else visit.site.long_work.each_of(chunks)
    name = f"kabal-{today()}-part-{number}.json" if number else f"kabal-{today()}.json"
    headers = {"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"}
    return StreamingResponse(body, headers=headers, media_type="application/json")


@router.post("/me/import")
async def import_file(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    visit.refuse_other_sites()
    await visit.admit_if_new()
    try:
        count = await _import_upload(visit)
    except BadFile as error:
        announced = int(visit.headers.get("content-length", "0"))
        is_too_large = error.fault is FileFault.TOO_LARGE or error.oversized or announced > LARGEST_BAD_FILE
        return _try_again(visit, 413 if is_too_large else 422, explain_fault(visit.language, error))
    except RequestError as error:
        page = _try_again(visit, error.status, visit.language.gettext(error.message, **error.values))
        return with_retry_advice(visit, page, error)
    except MergeCancelled:
        problem = visit.language.gettext("This browser was signed out, or your data was deleted, during the import.")
        return _try_again(visit, 422, problem)
    return visit.redirect(f"/me?imported={count}", notice=Notice(Done.IMPORTED, count))


async def _import_upload(visit: Visit) -> int:
    too_large = BadFile(FileFault.TOO_LARGE, limit=LARGEST_FILE_MEGABYTES)
    # The form round the file takes a few bytes of its own.
    body = visit.body(LARGEST_FILE + 4096, too_large)
    with closing(Upload(visit.headers.get("content-type", ""), body)) as upload:
        try:
            async with visit.site.rate_limits.turn_to_import(visit.asker.address, visit.browser):
                return await to_thread(visit.site.player_data.import_file, visit.browser, upload.chunks("file"))
        except BadFile:
            await upload.discard_rest()
            raise


def _try_again(visit: Visit, status: int, problem: str) -> Response:
    return visit.page("pages/import.html", status, problem=problem, here="/me")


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
    return visit.redirect("/me", notice=Notice(Done.DELETED))
