"""A summary as bytes. Only the workers that analyse it pay for decoding it."""

import json
from typing import TYPE_CHECKING, TypeVar

import msgspec

from devcheck.model.interfaces import Needs
from devcheck.model.launches import Signatures
from devcheck.model.links import Exports, Verdict
from devcheck.model.units import Coverage
from devcheck.text.digests import digest

if TYPE_CHECKING:
    from devcheck.model.summary import Summary

T = TypeVar("T")


class Stored(msgspec.Struct, frozen=True):
    data: bytes
    digest: str
    coverage: Coverage
    alone: Verdict
    """What it gives with no other unit at hand."""
    exports: Exports
    interface: bytes
    needs: Needs
    signatures: Signatures


def store(summary: "Summary", alone: Verdict, exports: Exports) -> Stored:
    data, interface = _encoded(summary), _encoded(summary.interface)
    return Stored(
        data,
        digest(data),
        summary.coverage,
        alone,
        exports,
        interface,
        summary.needs,
        summary.signatures,
    )


def restore(data: bytes) -> "Summary":
    from devcheck.model.summary import Summary

    return decoded(data, Summary)


def _encoded(value: object) -> bytes:
    try:
        return msgspec.msgpack.encode(value)
    except UnicodeError:
        # A name that was not UTF-8 can be neither MessagePack nor msgspec's JSON.
        return json.dumps(msgspec.to_builtins(value)).encode()


def decoded(data: bytes, type: type[T]) -> T:
    if data.startswith(b"{"):
        return msgspec.convert(json.loads(data), type, str_keys=True)
    return msgspec.msgpack.decode(data, type=type)
