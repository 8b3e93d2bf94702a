"""The Python files of a run: from the cache where it has them, and else from the workers."""

from collections.abc import Iterable, Mapping

from devcheck.engine import tasks
from devcheck.engine.cache import Cache
from devcheck.engine.pool import Failure, Pool
from devcheck.model.launches import Script
from devcheck.project.plan import Plan
from devcheck.text.python import may_launch


def read_scripts(
    paths: Iterable[str], plan: Plan, pool: Pool, cache: Cache, buffers: Mapping[str, bytes]
) -> dict[str, Script]:
    """Those that may have to do with kernels."""
    found: dict[str, Script] = {}
    waiting = []
    for path in (path for path in paths if may_launch(plan.scan(path).data)):
        if script := cache.get(("script", path), Script):
            found[path] = script
        else:
            waiting.append((path, dict(buffers)))
    for (path, _), result in pool.map(tasks.read_python, waiting):
        if isinstance(result, Failure):
            found[path] = Script(problem=result.reason)
        else:
            found[path] = result[0]
            cache.put(("script", path), *result)
    return dict(sorted(found.items()))
