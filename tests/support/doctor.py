"""Running `kabal doctor` in this process, which is much quicker than starting another."""

import os
import re
import tempfile
from typing import NamedTuple
from unittest.mock import patch

from typer.testing import CliRunner

from app.cli.commands import cli
from app.failure import Failure
from tests.support.servers import environment


class Report(NamedTuple):
    code: int
    text: str

    @property
    def warnings(self):
        return re.findall(r"^  warning (.*)", self.text, re.MULTILINE)

    @property
    def problems(self):
        return re.findall(r"^  problem (.*)", self.text, re.MULTILINE)


def run_doctor(*arguments, **settings):
    with tempfile.TemporaryDirectory() as folder:
        variables = environment(**{"database_url": f"sqlite:///{folder}/kabal.db", **settings})
        with patch.dict(os.environ, variables, clear=True):
            try:
                result = CliRunner().invoke(cli, ["doctor", *arguments], catch_exceptions=False)
            except Failure as failure:
                return Report(1, str(failure))
    assert "unexpected" not in result.output
    return Report(result.exit_code, result.output)
