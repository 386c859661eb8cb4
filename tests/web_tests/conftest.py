import pytest

from tests.web_tests.browser import Devices, chromium
from tests.web_tests.wire import Host


@pytest.fixture
def host():
    with Host() as host:
        yield host


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def devices(browser):
    devices = Devices(browser)
    yield devices
    devices.close()
    assert not devices.errors
