"""Plays an editor to the language server, with as little overhead of its own as can be."""

import json
import subprocess
import time
from pathlib import Path
from statistics import median
from typing import IO, Any

from benchmarks.measure import DEVCHECK, Run, wait
from benchmarks.samples import edited


def time_edits(path: Path, cache: Path, edits: int, top: Path | None = None) -> Run:
    """The median time from sending an edit to receiving its diagnostics, debounce included."""
    command = [*DEVCHECK, "--lsp", f"--cache-dir={cache}"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=top or path.parent, stdin=pipe, stdout=pipe) as server:
        assert server.stdin and server.stdout
        to, back, text, uri = server.stdin, server.stdout, path.read_text(), path.as_uri()
        _send(to, "initialize", {"capabilities": {}, "processId": None}, id=1)
        _receive(back)
        _send(to, "initialized", {})
        opened = {"uri": uri, "languageId": "hip", "version": 0, "text": text}
        _send(to, "textDocument/didOpen", {"textDocument": opened})
        _await_clean(back, 0)
        times = []
        for version in range(1, edits + 1):
            change = {
                "textDocument": {"uri": uri, "version": version},
                "contentChanges": [{"text": edited(text, -version)}],
            }
            start = time.perf_counter()
            _send(to, "textDocument/didChange", change)
            _await_clean(back, version)
            times.append(time.perf_counter() - start)
        to.close()
        return Run(median(times), wait(server)[1])


def _await_clean(stream: IO[bytes], version: int) -> None:
    while (params := _receive(stream).get("params", {})).get("version") != version:
        pass
    if params["diagnostics"]:
        raise SystemExit(f"the server reported on a clean file: {params['diagnostics']}")


def _send(stream: IO[bytes], method: str, params: object, **fields: int) -> None:
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
    stream.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    stream.flush()


def _receive(stream: IO[bytes]) -> Any:
    headers = dict(line.split(b":", 1) for line in iter(lambda: stream.readline().strip(), b""))
    if not headers:
        raise SystemExit("the language server ended")
    return json.loads(stream.read(int(headers[b"Content-Length"])))
