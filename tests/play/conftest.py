from contextlib import closing

import pytest

from app.play.search_pool import SearchPool


@pytest.fixture
def pool():
    with closing(SearchPool(threads=1, queue_length=1)) as pool:
        pool.start()
        yield pool
