"""Finding the grades for a page, without making it wait."""

from collections.abc import Collection

from ..play.deals.grades import DealKind
from ..play.deals.stored_grades import Deal
from .http.visit import Visit


async def grades_to_show(visit: Visit, deals: Collection[Deal]) -> dict[Deal, DealKind]:
    """The grades that are stored. If a person is asking, the other deals are graded in the background."""
    grades = await visit.site.grades.known(deals)
    missing = [deal for deal in deals if deal not in grades]
    if missing and visit.is_person:
        visit.site.grades.start_grading(missing)
    return grades
