"""Why a file cannot be imported, in a sentence."""

from ...play.transfer.faults import BadFile, FileFault
from .language import N_, Language

_MESSAGES = {
    FileFault.EMPTY: N_("The file is empty."),
    FileFault.TOO_LARGE: N_("The file is over the %(limit)s MB limit. Export it in parts."),
    FileFault.TOO_DEEP: N_("The file is nested more than %(limit)s levels deep, which is the limit."),
    FileFault.ENDLESS_VALUE: N_("The file is damaged: the entry starting on line %(line)s does not end properly."),
    FileFault.CUT: N_("The file is cut off at line %(line)s. Export or copy it again."),
    FileFault.NOT_JSON: N_("The file is not a Kabal export: line %(line)s is not valid JSON."),
    FileFault.BAD_BYTES: N_("The file is damaged: line %(line)s contains data that is not text."),
    FileFault.DAMAGED: N_("The file is damaged: line %(line)s is not valid JSON."),
    FileFault.UNCLOSED: N_("The file is damaged: a closing } is missing on line %(line)s."),
    FileFault.FOREIGN: N_("The file is not a Kabal export."),
    FileFault.NEWER: N_("The file is from a newer version of Kabal (format %(version)s)."),
    FileFault.BAD_FIELD: N_("On line %(line)s of the file, %(field)s is missing or invalid."),
    FileFault.UNKNOWN_GAME: N_(
        "Line %(line)s of the file has a game called “%(game)s” (in %(field)s), which this server does not have."
    ),
    FileFault.BAD_MOVE: N_("On line %(line)s of the file, step %(step)s of %(game)s deal %(deal)s breaks the rules."),
}


def explain_fault(language: Language, error: BadFile) -> str:
    return language.gettext(_MESSAGES[error.fault], **error.details)
