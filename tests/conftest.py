import os
import shutil
import sys
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":
    # Off screen, Qt does not look for the system's fonts there.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(__file__).parents[1] / "resources" / "fonts"))
# Players have no lxml, so openpyxl must not take the one that the tests bring.
os.environ["OPENPYXL_LXML"] = "False"
pytest.register_assert_rewrite("tests.support")


def pytest_runtest_setup(item):
    """CI has every program, so nothing is skipped there for want of one."""
    for mark in item.iter_markers("needs"):
        if not shutil.which(mark.args[0]) and not os.environ.get("CI"):
            pytest.skip(f"needs {mark.args[0]}")
