import pytest

from tests.helpers.store import Store


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as store:
        yield store
