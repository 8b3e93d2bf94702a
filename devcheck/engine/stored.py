"""A summary as bytes. Only the workers that analyse it pay for decoding it."""

import json
from typing import TYPE_CHECKING

import msgspec

from devcheck.engine.digests import digest
from devcheck.model.links import Exports, Verdict
from devcheck.model.units import Coverage

if TYPE_CHECKING:
    from devcheck.model.summary import Summary


class Stored(msgspec.Struct, frozen=True):
    data: bytes
    digest: str
    coverage: Coverage
    alone: Verdict
    """What it gives with no other unit at hand."""
    exports: Exports


def store(summary: "Summary", alone: Verdict, exports: Exports) -> Stored:
    try:
        data = msgspec.msgpack.encode(summary)
    except UnicodeError:
        # A name that was not UTF-8 can be neither MessagePack nor msgspec's JSON.
        data = json.dumps(msgspec.to_builtins(summary)).encode()
    return Stored(data, digest(data), summary.coverage, alone, exports)


def restore(data: bytes) -> "Summary":
    from devcheck.model.summary import Summary

    if data.startswith(b"{"):
        return msgspec.convert(json.loads(data), Summary, str_keys=True)
    return msgspec.msgpack.decode(data, type=Summary)
