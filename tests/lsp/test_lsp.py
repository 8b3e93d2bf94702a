"""The real server, in its own process, driven as an editor drives it."""

import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types
from pygls.uris import from_fs_path

from devcheck.lsp.checker import Checked
from devcheck.lsp.workspace import Workspace
from devcheck.model.findings import Diagnostic, Location
from tests.programs import ON_DEVICE, ON_HOST, USES_MAKE

SERVER = [sys.executable, "-m", "devcheck", "--lsp"]
CLEAN = "__global__ void scale(double *x) { *x = *x * 2.0; }\n"
BUGGY = CLEAN.replace("2.0", "2.0L")
USES_HEADER = '#include "half.h"\n__global__ void top(double *x) { *x = half_of(*x); }\n'
HEADER = "__host__ __device__ inline double half_of(double x) {\n  return x * 0.5;\n}\n"
BUGGY_HEADER = HEADER.replace("0.5", "0.5L")
UNIT = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Editor:
    def __init__(self, client, folder):
        self.client, self.folder = client, folder
        self.texts, self.version, self.encoding = {}, 0, "utf-16"
        self.uri_of = Path.as_uri

    async def start(self, encoding="utf-16", capabilities=None):
        capabilities = capabilities or types.ClientCapabilities(
            general=types.GeneralClientCapabilities(position_encodings=[encoding]),
            text_document=types.TextDocumentClientCapabilities(
                publish_diagnostics=types.PublishDiagnosticsClientCapabilities(
                    related_information=True
                ),
                hover=types.HoverClientCapabilities(content_format=[types.MarkupKind.Markdown]),
            ),
        )
        answer = await self.client.initialize_session(types.InitializeParams(capabilities))
        self.encoding = answer.capabilities.position_encoding
        assert self.encoding == encoding

    def id(self, name):
        return types.TextDocumentIdentifier(self.uri_of(self.folder / name))

    def type(self, name, text):
        """Opens or changes a file, which need not be on the disk."""
        self.version += 1
        uri = self.id(name).uri
        if name in self.texts:
            document = types.VersionedTextDocumentIdentifier(self.version, uri)
            change = types.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(
                types.DidChangeTextDocumentParams(document, [change])
            )
        else:
            document = types.TextDocumentItem(uri, "cpp", self.version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(document))
        self.texts[name] = text
        self.client.diagnostics.pop(uri, None)

    def save(self, name):
        self.client.text_document_did_save(types.DidSaveTextDocumentParams(self.id(name)))

    def close(self, name):
        del self.texts[name]
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.id(name)))

    async def shows(self, name, *rules):
        """Waits until the file shows exactly these rules. None is a notice about the file."""
        for _ in range(6000):
            found = self.client.diagnostics.get(self.id(name).uri)
            if found is not None and [one.code for one in found] == list(rules):
                return found
            await asyncio.sleep(0.01)
        pytest.fail(f"{name} shows {found}")

    def offset(self, name, position):
        lines = self.texts[name].split("\n")
        codec, width = UNIT[self.encoding]
        before = lines[position.line].encode(codec)[: position.character * width].decode(codec)
        return sum(len(line) + 1 for line in lines[: position.line]) + len(before)

    async def actions(self, name, found):
        params = types.CodeActionParams(self.id(name), found.range, types.CodeActionContext([]))
        return await self.client.text_document_code_action_async(params)

    def apply(self, name, action):
        [edit] = action.edit.changes[self.id(name).uri]
        start, end = (self.offset(name, at) for at in (edit.range.start, edit.range.end))
        self.type(name, self.texts[name][:start] + edit.new_text + self.texts[name][end:])

    async def hover(self, name, line, character):
        params = types.HoverParams(self.id(name), types.Position(line, character))
        return await self.client.text_document_hover_async(params)


@pytest_lsp.fixture(config=pytest_lsp.ClientServerConfig(SERVER))
async def client(lsp_client: pytest_lsp.LanguageClient):
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
def editor(client, tmp_path):
    (tmp_path / "my project é").mkdir()
    return Editor(client, tmp_path / "my project é")


@pytest.mark.parametrize("encoding", UNIT)
async def test_open_edit_fix_and_close(editor, encoding):
    before = "// \f\u2028\r\n/* é 漢 😀 */\t"
    await editor.start(encoding)
    editor.type("a.hip", before + CLEAN)
    await editor.shows("a.hip")
    editor.type("a.hip", before + BUGGY)
    [found] = await editor.shows("a.hip", "long-double")
    assert (found.severity, found.range.start.line) == (types.DiagnosticSeverity.Error, 1)
    fix, _ = await editor.actions("a.hip", found)
    editor.apply("a.hip", fix)
    assert editor.texts["a.hip"] == before + CLEAN
    await editor.shows("a.hip")
    editor.type("a.hip", BUGGY)
    await editor.shows("a.hip", "long-double")
    editor.close("a.hip")
    await editor.shows("a.hip")


async def test_a_suggestion_is_a_quick_fix(editor):
    clear = "void clear(double *x, int n) { hipMemset(x, 0, n * sizeof(%s)); }\n"
    clear = "#include <hip/hip_runtime.h>\n" + clear
    await editor.start()
    editor.type("a.hip", clear % "float")
    [found] = await editor.shows("a.hip", "byte-count")
    editor.apply("a.hip", (await editor.actions("a.hip", found))[0])
    assert editor.texts["a.hip"] == clear % "double"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
async def test_an_action_adds_a_suppression(editor, mark):
    await editor.start()
    editor.type("a.hip", mark + BUGGY)
    [found] = await editor.shows("a.hip", "long-double")
    editor.apply("a.hip", (await editor.actions("a.hip", found))[-1])
    assert editor.texts["a.hip"] == f"{mark}// devcheck: ignore[long-double]\n{BUGGY}"
    await editor.shows("a.hip")


async def test_an_edit_withdraws_the_actions_for_the_old_text(editor):
    await editor.start()
    editor.type("a.hip", BUGGY)
    [found] = await editor.shows("a.hip", "long-double")
    editor.type("a.hip", "\n\n" + BUGGY)
    assert not await editor.actions("a.hip", found)


async def test_a_header_is_checked_through_the_open_file_that_includes_it(editor):
    # The header is not open, so the server spells its URI: with the drive's letter in lower case.
    editor.uri_of = lambda path: from_fs_path(str(path))
    (editor.folder / "half.h").write_text(BUGGY_HEADER)
    await editor.start()
    editor.type("a.hip", USES_HEADER)
    [found] = await editor.shows("half.h", "long-double")
    [caller] = [r for r in found.related_information if r.location.uri == editor.id("a.hip").uri]
    assert ("top" in caller.message, caller.location.range.start.line) == (True, 1)
    editor.type("half.h", HEADER)
    await editor.shows("half.h")
    editor.close("half.h")  # Unsaved, so the disk counts again.
    await editor.shows("half.h", "long-double")
    editor.close("a.hip")
    await editor.shows("half.h")


async def test_editing_a_header_checks_its_includers_again(editor):
    (editor.folder / "real.h").write_text("using real = double;\n")
    await editor.start()
    editor.type("a.hip", '#include "real.h"\n__global__ void k(double *x) { real y = *x; }\n')
    await editor.shows("a.hip")
    editor.type("real.h", "using real = long double;\n")
    await editor.shows("a.hip", "long-double")


async def test_editing_a_linked_file_checks_its_users_again(editor):
    (editor.folder / "make.cpp").write_text(ON_DEVICE)
    await editor.start()
    editor.type("main.cu", USES_MAKE)
    await editor.shows("main.cu")
    editor.type("make.cpp", ON_HOST)
    await editor.shows("main.cu", "host-address")
    editor.close("make.cpp")  # Unsaved, so the disk counts again.
    await editor.shows("main.cu")


async def test_editing_a_header_of_a_linked_file_checks_its_users_again(editor):
    (editor.folder / "make.cpp").write_text('#include "pool.h"\n' + ON_HOST)
    (editor.folder / "pool.h").write_text(
        "#include <stdlib.h>\nvoid *pool(int);\n#define malloc pool\n"
    )
    await editor.start()
    editor.type("main.cu", USES_MAKE)
    await editor.shows("main.cu")
    editor.type("pool.h", "")
    await editor.shows("main.cu", "host-address")


async def test_typing_a_definition_checks_the_files_that_lacked_it_again(editor):
    await editor.start()
    editor.type("main.cu", USES_MAKE)
    await editor.shows("main.cu")
    editor.type("make.cpp", ON_HOST)
    await editor.shows("main.cu", "host-address")


async def test_hover_shows_both_layouts_of_a_type_that_crosses(editor):
    await editor.start()
    editor.type(
        "a.hip",
        "struct Params { char tag; long double tolerance; int count; };\n"
        "struct Local { int a; };\n"
        "/* 😀😀😀😀😀😀😀😀 */ __global__ void run(Params p, int *out) { *out = p.count; }\n",
    )
    shown = (await editor.hover("a.hip", 2, 44)).contents.value
    assert re.search(r"x86_64-linux +gfx90a", shown)
    assert re.search(r"count +32 +int +16 +int", shown)
    assert await editor.hover("a.hip", 1, 9) is None
    assert await editor.hover("a.hip", 99, 99) is None


async def test_a_crash_is_reported_and_the_server_carries_on(editor):
    await editor.start()
    editor.type("a.hip", "#pragma clang __debug crash\n" + CLEAN)
    [notice] = await editor.shows("a.hip", None)
    assert re.match("not checked: .*crash", notice.message)
    editor.type("a.hip", BUGGY)
    await editor.shows("a.hip", "long-double")


async def test_a_file_that_is_partly_understood_says_so(editor):
    await editor.start(capabilities=types.ClientCapabilities())
    editor.type("a.hip", "__global__ void k(double *x) { *x = ) 1; }\n")
    [notice] = await editor.shows("a.hip", None)
    assert notice.severity == types.DiagnosticSeverity.Information
    assert notice.message.startswith("partly checked: ")


async def test_the_configuration_is_read_again_when_it_changes(editor):
    configuration = editor.folder / "devcheck.toml"
    await editor.start()
    editor.type("a.hip", BUGGY)
    await editor.shows("a.hip", "long-double")
    configuration.write_text('ignor = ["long-double"]')
    editor.save("a.hip")
    [notice] = await editor.shows("a.hip", None)
    assert "did you mean `ignore`" in notice.message
    configuration.write_text('ignore = ["long-double"]')
    event = types.FileEvent(configuration.as_uri(), types.FileChangeType.Changed)
    editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))
    await editor.shows("a.hip")
    configuration.unlink()
    editor.save("a.hip")
    await editor.shows("a.hip", "long-double")


@pytest.mark.parametrize("farewell", [[], [{"id": 1, "method": "shutdown"}, {"method": "exit"}]])
def test_the_server_ends_quietly_when_the_editor_leaves(farewell):
    bodies = [json.dumps({"jsonrpc": "2.0", **message}).encode() for message in farewell]
    sent = b"".join(b"Content-Length: %d\r\n\r\n%s" % (len(body), body) for body in bodies)
    ended = subprocess.run(SERVER, input=sent, capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")


def result(workspace, path, *inputs):
    found = Diagnostic("rule", "error", "", "", Location(path, 1, 1, 1, 2))
    return Checked(workspace.buffers, (found,), frozenset(inputs))


@pytest.mark.parametrize("edited", ["a.cu", "a.h"])
def test_a_result_that_an_edit_overtook_is_dropped_and_made_again(edited):
    workspace = Workspace()
    workspace.edit("a.cu", b"old")
    stale = result(workspace, "a.cu", workspace.next_due(), "a.h")
    workspace.edit(edited, b"new")
    assert (workspace.record("a.cu", stale), workspace.findings("a.cu")) == (set(), [])
    assert set(iter(workspace.next_due, None)) == {"a.cu", edited}


def test_a_finding_that_two_open_files_share_shows_once_until_both_close():
    workspace = Workspace()
    for path in ("a.cu", "b.cu"):
        workspace.edit(path, b"")
        workspace.record(path, result(workspace, "shared.h", path, "shared.h"))
    for path in ("a.cu", "b.cu"):
        assert len(workspace.findings("shared.h")) == 1
        assert "shared.h" in workspace.close(path)
    assert workspace.findings("shared.h") == []


def test_the_documented_problem_matcher_reads_the_real_output(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "editors.md").read_text()
    [task] = json.loads(re.search(r"(?s)```json\n(.*?)```", page)[1])["tasks"]
    (tmp_path / "a b.hip").write_text("\n" + BUGGY)
    command = [sys.executable, "-m", task["command"], *task["args"]]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    pattern = task["problemMatcher"]["pattern"]
    match = re.match(pattern["regexp"], printed)
    read = [match[pattern[field]] for field in ("file", "line", "severity", "code")]
    assert read == ["a b.hip", "2", "error", "long-double"]


async def test_a_python_file_follows_edits_to_its_kernel_s_file(editor):
    kernel = "kernel void shift(global float *x%s) { x[0] += 1; }\n"
    (editor.folder / "shift.cl").write_text(kernel % "")
    await editor.start()
    program = "pyopencl.Program(context, open('shift.cl').read()).build()"
    editor.type("a.py", f"import pyopencl\n{program}.shift(queue, (1,), None, x)\n")
    await editor.shows("a.py")
    editor.type("shift.cl", kernel % ", float by")
    [found] = await editor.shows("a.py", "argument-mismatch")
    editor.apply("a.py", (await editor.actions("a.py", found))[-1])
    assert "\n# devcheck: ignore[argument-mismatch]\n" in editor.texts["a.py"]
    await editor.shows("a.py")


async def test_a_configuration_that_is_broken_at_the_start_can_be_mended(tmp_path):
    (configuration := tmp_path / "devcheck.toml").write_text('arch = ["sm_80"')
    client = pytest_lsp.make_test_lsp_client()
    await client.start_io(*SERVER, cwd=tmp_path)
    await (editor := Editor(client, tmp_path)).start()
    editor.type("a.hip", BUGGY)
    [notice] = await editor.shows("a.hip", None)
    assert "not valid TOML" in notice.message
    configuration.write_text("")
    editor.save("a.hip")
    await editor.shows("a.hip", "long-double")
    await client.shutdown_session()
    await client.stop()


async def test_an_edited_header_shows_its_findings_with_no_includer_open(editor):
    for name in ("a.hip", "b.hip"):
        (editor.folder / name).write_text(USES_HEADER)
    (editor.folder / "half.h").write_text(HEADER)
    await editor.start()
    for text, rules in ((BUGGY_HEADER, ["long-double"]), (HEADER, [])):
        editor.type("half.h", text)
        await editor.shows("half.h", *rules)


async def test_hover_shows_what_a_pointer_points_into(editor):
    await editor.start()
    editor.type("a.cu", "void f() {\n  int *d;\n  cudaMalloc(&d, 64);\n  cudaFree(d);\n}\n")
    assert "device memory, 64 bytes" in (await editor.hover("a.cu", 3, 11)).contents.value
