import pytest

from stammtisch.conformance import cases
from stammtisch_matches import PACKAGE


@pytest.mark.parametrize("case", cases(PACKAGE), ids=str)
def test_conformance(case):
    case.run()
