import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.tags import mac_platforms


@pytest.fixture
def platform_tag(monkeypatch):
    # Hatchling is installed only while a wheel is built.
    interface = SimpleNamespace(BuildHookInterface=object)
    monkeypatch.setitem(sys.modules, "hatchling.builders.hooks.plugin.interface", interface)
    return runpy.run_path(str(Path(__file__).parent.parent / "hatch_build.py"))["platform_tag"]


@pytest.mark.parametrize(
    ("platform", "version", "machine"),
    [
        ("macosx-14.6-arm64", (14, 6), "arm64"),
        ("macosx-15-arm64", (15, 1), "arm64"),
        ("macosx-11.0-arm64", (26, 0), "arm64"),
        ("macosx-10.13-universal2", (10, 15), "x86_64"),
    ],
)
def test_a_mac_installs_the_wheel_that_it_has_built(platform_tag, platform, version, machine):
    assert platform_tag(platform) in mac_platforms(version, machine)


def test_other_platforms_keep_their_names(platform_tag):
    assert [platform_tag(name) for name in ("linux-x86_64", "win-amd64")] == ["linux_x86_64", "win_amd64"]
