import os
import sys

import pytest
from hypothesis.internal.conjecture import providers

from devcheck.engine import worker

# Hypothesis mixes in constants from whichever of the project's modules are imported, so a seed
# would give other examples with each order of the tests.
providers.is_local_module_file = lambda _path: False


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """One cache for the whole run, so that each prelude is precompiled once."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DEVCHECK_CACHE_DIR", str(shared / "cache"))
        yield


@pytest.fixture(scope="session", autouse=True)
def forked_workers():
    """xdist's one idle thread would make each check start a new interpreter, and import it all."""
    if sys.platform != "linux":
        yield
        return
    import devcheck.engine.summarising  # noqa: F401

    threads = len(os.listdir("/proc/self/task"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(worker, "_can_fork", lambda: len(os.listdir("/proc/self/task")) <= threads)
        yield


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """The working folder is the top of an empty project."""
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
