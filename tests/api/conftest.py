import pytest

from tests.api.serving import serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One `kept serve` for a module. Each test takes users of its own."""
    with serving(tmp_path_factory.mktemp("serve")) as server:
        yield server
