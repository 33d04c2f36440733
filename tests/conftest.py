import os
from pathlib import Path

import pytest
from hypothesis import settings

from sandlot.records import shared_book

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference_data():
    folder = os.environ.get("SANDLOT_REFERENCE_DATA")
    if not folder:
        pytest.skip("Set SANDLOT_REFERENCE_DATA to a folder of reference results.")
    return Path(folder)


@pytest.fixture(autouse=True)
def no_earlier_pupil():
    """Otherwise New pupil in one test would restart the widgets that others left behind."""
    shared_book.cache_clear()
