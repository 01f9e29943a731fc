import pytest

from app.play.circles.faults import CircleError, Fault
from app.play.circles.names import look_alike, read_name, read_nickname


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada \t\n L ", "Ada L"),
        ("A\u030ase", "Åse"),
        ("\ufeffAda\u200e", "Ada"),
        ("👩\u200d👧", "👩\u200d👧"),
        ("می\u200cکنم", "می\u200cکنم"),
        ("<b>%(x)s'", "<b>%(x)s'"),
        ("x" * 24, "x" * 24),
    ],
)
def test_a_name_is_tidied_and_otherwise_kept(typed, kept):
    assert read_nickname(typed) == kept


@pytest.mark.parametrize(
    ("read", "typed", "fault"),
    [
        (read_nickname, " \u3164\u200b", Fault.NO_NICKNAME),
        (read_nickname, "\u0301\u200d", Fault.NO_NICKNAME),
        (read_nickname, "x" * 25, Fault.NICKNAME_TOO_LONG),
        (read_nickname, "a\0b", Fault.HIDDEN_CHARACTERS),
        (read_nickname, "a\u202eb", Fault.HIDDEN_CHARACTERS),
        (read_name, "\x1b[2J", Fault.HIDDEN_CHARACTERS),
        (read_name, "", Fault.NO_NAME),
        (read_name, "x" * 41, Fault.NAME_TOO_LONG),
    ],
)
def test_a_name_is_refused_with_its_cause(read, typed, fault):
    with pytest.raises(CircleError) as refused:
        read(typed)
    assert refused.value.fault is fault


def test_nicknames_that_differ_only_in_case_or_form_are_the_same():
    assert look_alike("ADA", "\uff41d\u200da")
    assert not look_alike("Ada", "Åda")
