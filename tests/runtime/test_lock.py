import pytest

from core.model.errors import KeptError
from core.runtime import lock


def test_the_lock_has_one_holder_at_a_time(tmp_path):
    with lock.held(tmp_path):
        with lock.if_free(tmp_path) as taken:
            assert not taken
        with pytest.raises(KeptError, match="already running"), lock.held(tmp_path):
            pass
    with lock.if_free(tmp_path) as taken:
        assert taken
