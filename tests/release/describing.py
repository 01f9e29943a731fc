"""Python objects as plain text, which is how `python-names-1.json` holds them. Type annotations are left out."""

import dataclasses
import inspect
from enum import Enum

from app import rules, solver, store
from app.config import Settings
from app.rules.replays import BadReplay

KEYWORD_ONLY = "keyword only: "
POSITIONAL_ONLY = "positional only: "


def describe_value(value):
    """Like `repr`, but the same after a new game is added, or a new field with a default."""
    if value is rules.GAMES:
        return "GAMES"
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, rules.Move):
        return f"Move({value.source!r}, {value.target!r}, {value.size})"
    if isinstance(value, solver.Budget):
        return f"Budget({value.seconds}, {value.positions}, {value.megabytes})"
    if isinstance(value, solver.Cancellation):
        return "Cancellation()"
    return repr(value)


def describe_argument(parameter):
    prefixes = {
        parameter.POSITIONAL_ONLY: POSITIONAL_ONLY,
        parameter.POSITIONAL_OR_KEYWORD: "",
        parameter.VAR_POSITIONAL: "*",
        parameter.KEYWORD_ONLY: KEYWORD_ONLY,
        parameter.VAR_KEYWORD: "**",
    }
    text = prefixes[parameter.kind] + parameter.name
    if parameter.default is parameter.empty:
        return text
    return f"{text}={describe_value(parameter.default)}"


def describe_arguments(function):
    return [describe_argument(parameter) for parameter in inspect.signature(function).parameters.values()]


def field_names(cls):
    """The fields of a dataclass or a named tuple, in order."""
    if dataclasses.is_dataclass(cls):
        return [field.name for field in dataclasses.fields(cls)]
    return list(getattr(cls, "_fields", ()))


def example_record():
    """Yukon deal 2 after one move."""
    history = rules.History.start(rules.GAMES["yukon"], 2).play("t4-f")
    return store.GameRecord(
        game="yukon",
        deal="2",
        revision=1,
        status="playing",
        cursor=1,
        restarted_from=0,
        clock=0,
        clock_before_restart=0,
        started_at=1000,
        played_at=2000,
        helped=0,
        result="O",
        best_clock=None,
        best_moves=None,
        checked_by=0,
        daily=None,
        notes="",
        position=str(history.position),
        steps="t4-f",
    )


def examples(database):
    """An instance of each released class, by its name. Attributes set in `__init__` show only on an instance."""
    yukon = rules.GAMES["yukon"]
    merge_rules = store.MergeRules(games=max, preferences=max)
    instances = [
        rules.BadDealNumber("x", rules.DealFault.NOT_A_NUMBER),
        rules.Build(rules.Match.ANY_SUIT),
        rules.Card("7C"),
        yukon,
        rules.History.start(yukon, 2).play("t4-f"),
        rules.Move("t1", "t2"),
        rules.deal(yukon, 2),
        rules.Refused(rules.Reason.GAME_WON),
        rules.Row((1, 2), True),
        rules.UnreadableMove("x"),
        BadReplay(),
        solver.Budget(),
        solver.Cancellation(),
        solver.Solution(solver.Verdict.UNKNOWN),
        database,
        example_record(),
        merge_rules,
        store.DailyStore(database),
        store.GameStore(database),
        store.MergeStore(database, merge_rules),
        store.PlayerStore(database),
        store.RecordStore(database),
        store.StoreError("x"),
        store.StoreUnavailable("x"),
        store.Tally("yukon", "W", None, None),
        Settings(),
    ]
    return {type(instance).__name__: instance for instance in instances}
