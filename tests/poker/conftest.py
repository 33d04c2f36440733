import csv

import pytest


@pytest.fixture(scope="session")
def reference_rows(reference_data):
    def read(name):
        with (reference_data / "poker" / name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    return read
