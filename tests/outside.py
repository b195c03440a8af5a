"""Other programs' expected results. They are not part of this project, so their tests skip where they are absent."""

import json
import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("STAMMTISCH_CASES", Path(__file__).parents[2] / "shared" / "cases")).absolute()


def outside_cases(file, key):
    """Makes one test for each case in the list `key` of a JSON file, passed as `case`."""
    if (FOLDER / file).exists():
        cases = json.loads((FOLDER / file).read_text(encoding="utf-8"))[key]
        params = [pytest.param(case, id=case.get("id") or case.get("file")) for case in cases]
    else:
        params = [
            pytest.param(None, marks=pytest.mark.skip(reason=f"{file} is not in the folder STAMMTISCH_CASES names"))
        ]
    return lambda test: pytest.mark.outside_cases(pytest.mark.parametrize("case", params)(test))
