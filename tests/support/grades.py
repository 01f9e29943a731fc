from app.play.deals.grades import grade_for, score_deal
from app.solver import Cancellation


def grade(game, number):
    """Worked out afresh, whatever is stored."""
    return grade_for(game, score_deal(game, number, Cancellation()))
