"""What a run reports. The JSON output is these structures, field for field."""

from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning", "info"]
Status = Literal["checked", "partial", "skipped", "failed"]

NO_CONSTRUCT, NO_COMMAND, NOT_IR = NO_GPU_CODE = (
    "no offload construct",
    "no GPU build command",
    "not LLVM IR",
)
"""The reasons for a `skipped` file that has nothing to check."""


class Location(Struct, frozen=True, order=True):
    """A span of a file. Lines and columns count characters from 1; the end is exclusive."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int


class Note(Struct, frozen=True):
    """A related fact, such as one step of the call chain from a kernel."""

    message: str
    location: Location | None = None


class Edit(Struct, frozen=True):
    """Text to put in place of a span, which must still read `original`."""

    location: Location
    original: str
    replacement: str


class Fix(Struct, frozen=True):
    """Edits to one file that remove a finding. They apply together or not at all."""

    message: str
    edits: tuple[Edit, ...]


class Cell(Struct, frozen=True):
    """Where one target puts a member: its offset (`byte` or `byte:bit`) and what lies there."""

    offset: str
    content: str


class Row(Struct, frozen=True):
    """One member on each target; a cell is null where the target lacks the member."""

    member: str
    cells: tuple[Cell | None, ...]
    mark: str | None = None
    mark_location: Location | None = None


class Table(Struct, frozen=True):
    """One type's layouts side by side, with a column for each target."""

    title: str
    targets: tuple[str, ...]
    rows: tuple[Row, ...]


class Diagnostic(Struct, frozen=True):
    """One finding."""

    rule: str
    severity: Severity
    message: str
    help: str
    location: Location
    notes: tuple[Note, ...] = ()
    targets: tuple[str, ...] = ()
    fix: Fix | None = None
    label: str | None = None
    """A few words to show under the marked source."""
    layout: Table | None = None
    subject: str = ""
    """The function, variable or type concerned. Unlike the location, it survives reformatting."""
    suggestion: Fix | None = None
    """An editor offers it. `--fix` leaves it, as it changes what the program does."""
    parts: tuple[str, ...] = ()
    """The members or captures concerned, where one finding stands for all of them."""
    cause: Note | None = None
    """The declaration that it follows from. Many findings of one cause are reported as one."""


class FileResult(Struct, frozen=True):
    """How much of one file was understood."""

    path: str
    language: str | None
    status: Status
    reason: str | None = None
    kernels: int = 0
    kernels_understood: int = 0
    switches: tuple[str, ...] = ()
    """Macros that devcheck defined to open kernels behind the project's own `#if`s."""
    pointers: int = 0
    """How many pointers its launches and regions hand to the device."""
    pointers_traced: int = 0
    untraced: tuple[Note, ...] = ()
    """Those that were not traced to an allocation."""
    launches: int = 0
    """How many times it launches a kernel that was fetched by name."""
    launches_checked: int = 0
    unchecked: tuple[Note, ...] = ()
    """Those whose kernel or source was not found."""


class Report(Struct, frozen=True, kw_only=True):
    """The result of a run."""

    version: int = 1
    diagnostics: tuple[Diagnostic, ...] = ()
    files: tuple[FileResult, ...] = ()
    notices: tuple[str, ...] = ()
    """What the run left out, or checked in place of what was asked for."""
