"""Every released Python name still exists, and can be used as before. Additions are allowed."""

from contextlib import closing
from importlib import import_module
from pkgutil import resolve_name

import pytest

from app.store import Database
from tests.release.describing import KEYWORD_ONLY, describe_arguments, describe_value, examples, field_names
from tests.release.fixtures import read_json

RELEASED = read_json("python-names-1.json")


@pytest.fixture(scope="module")
def example_of(new_database):
    with closing(Database(new_database("sqlite"))) as database:
        instances = examples(database)
        yield lambda name: instances[name.partition(":")[2]]


@pytest.mark.parametrize("module_name", RELEASED["names"])
def test_a_module_keeps_its_names(module_name):
    module = import_module(module_name)
    missing = [name for name in RELEASED["names"][module_name] if not hasattr(module, name)]
    assert missing == []


@pytest.mark.parametrize("module_name", RELEASED["exports"])
def test_a_package_keeps_exporting_its_names(module_name):
    assert set(RELEASED["exports"][module_name]) <= set(import_module(module_name).__all__)


@pytest.mark.parametrize("name", RELEASED["arguments"])
def test_every_released_call_still_fits(name):
    released = RELEASED["arguments"][name]
    present = describe_arguments(resolve_name(name))

    positional = [argument for argument in released if not argument.startswith(KEYWORD_ONLY)]
    assert present[: len(positional)] == positional
    assert set(released) <= set(present)

    added = [argument for argument in present if argument not in released]
    required = [argument for argument in added if "=" not in argument and not argument.startswith("*")]
    assert required == []


@pytest.mark.parametrize("name", RELEASED["fields"])
def test_new_fields_come_last(name):
    released = RELEASED["fields"][name]
    assert field_names(resolve_name(name))[: len(released)] == released


@pytest.mark.parametrize("name", RELEASED["attributes"])
def test_an_instance_keeps_its_attributes(name, example_of):
    """A field, a property and a plain attribute read alike, so one may become another. It may not become a method."""
    instance = example_of(name)
    for attribute in RELEASED["attributes"][name]:
        assert hasattr(instance, attribute)
        assert getattr(getattr(instance, attribute), "__self__", None) is not instance, attribute


@pytest.mark.parametrize("name", RELEASED["hashable"])
def test_an_instance_can_still_be_a_key(name, example_of):
    assert example_of(name) in {example_of(name)}


@pytest.mark.parametrize("name", RELEASED["bases"])
def test_a_class_keeps_its_bases(name):
    for base in RELEASED["bases"][name]:
        assert issubclass(resolve_name(name), resolve_name(base)), base


@pytest.mark.parametrize("name", RELEASED["members"])
def test_an_enum_keeps_its_members_and_their_values(name):
    enum = resolve_name(name)
    released = RELEASED["members"][name]
    assert {member: enum[member].value for member in released} == released


@pytest.mark.parametrize("name", RELEASED["constants"])
def test_a_constant_keeps_its_value(name):
    assert describe_value(resolve_name(name)) == RELEASED["constants"][name]


@pytest.mark.parametrize("name", RELEASED["versions"])
def test_a_version_only_rises(name):
    assert resolve_name(name) >= RELEASED["versions"][name]
