import os
from contextlib import ExitStack

import pytest

from tests.browser.lab import NO_CHROMIUM, Lab, chromium, find_chromium


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        pytest.skip(NO_CHROMIUM)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(browser):
    with Lab(browser=browser) as lab:
        yield lab


@pytest.fixture
def run_notebook(lab):
    """`run_notebook(*cells, **device)` opens and runs a notebook, closed after the test."""
    with ExitStack() as stack:
        yield lambda *cells, **device: stack.enter_context(lab.open(*cells, **device)).run_all()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"CI may not skip a browser test. {report.longrepr[-1]}"
    return report
