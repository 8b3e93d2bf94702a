"""Parses a snippet with the flags and built-in headers that devcheck uses, and no recovery."""

import os

from devcheck.engine.cache import Cache, header_fingerprint
from devcheck.libclang.translation import Translation
from devcheck.model.options import CompileFlags
from devcheck.model.targets import choose_targets
from devcheck.model.units import Unit
from devcheck.parse.builtin import forwarder
from devcheck.parse.invocation import VIRTUAL, Invocation
from devcheck.parse.precompiled import Preludes
from devcheck.text.scan import Scan


def errors(source, language, side, host="x86_64-linux", suffix=None, flags=()):
    path = os.path.join(os.getcwd(), f"snippet{suffix or '.cpp'}")
    targets = choose_targets(language, (host,), (), "nvcc")
    names = tuple(include.name for include in Scan(source.encode()).includes)
    unit = Unit(
        path=path,
        language=language,
        targets=targets,
        flags=CompileFlags(host_flags=tuple(flags), device_flags=tuple(flags)),
        outside_includes=names,
    )
    invocation = Invocation(unit, targets[0], side, standard_library=False)
    with Cache(os.environ["DEVCHECK_CACHE_DIR"]) as cache:
        prelude, overlay = Preludes(cache.headers_folder, header_fingerprint()).load(invocation)
        overlay |= {path: source.encode(), os.path.join(VIRTUAL, "empty"): b""}
        for name in names:
            overlay |= forwarder(name)
        words = [*invocation.dialect_flags(), *prelude, *invocation.source_flags()]
        parsed = Translation(path, words, overlay)
    found = []
    for message in parsed.messages:
        if message.is_error:
            file, line, _ = message.position.written()
            found.append(f"{parsed.path(file)}:{line}: {message.text}")
    parsed.close()
    return found
