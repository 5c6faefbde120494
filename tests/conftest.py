import gc
import os

import pytest

from atout.languages import write_pseudo_language
from words.catalogue import EXTRA_FOLDER_VARIABLE


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs all that the tests need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="module", autouse=True)
def spare_the_collector():
    """What earlier files have loaded and cached stays for good, so no collection need look through it again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def pseudo_language(tmp_path_factory):
    """Installs the pseudo-language in this process, and gives the environment that does so for a server."""
    folder = tmp_path_factory.mktemp("languages")
    write_pseudo_language(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(EXTRA_FOLDER_VARIABLE, str(folder))
        yield {EXTRA_FOLDER_VARIABLE: str(folder)}
