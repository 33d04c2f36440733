import pytest

from sandlot.printing import write_printouts


@pytest.fixture(scope="session")
def printed(tmp_path_factory):
    """Every printout on Letter, by the name of its file."""
    printouts = write_printouts(tmp_path_factory.mktemp("letter"), poker=True)
    return {printout.path.stem: printout for printout in printouts}
