"""Shell scripts, Makefiles and CMake files. What each rule reports is in fixtures/build."""

import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from devcheck.builds.commands.flow import connect
from devcheck.builds.scripts.cmake import read_cmake
from devcheck.builds.scripts.make import read_make
from devcheck.builds.scripts.shell import read_shell
from devcheck.text.build_text import BuildText
from devcheck.text.file_types import is_build_file
from tests.building import check, check_text, corrected, found

FIXTURES = Path(__file__).parents[2] / "fixtures/build"
SCRIPTS = ["commands.sh", "variables.sh", "variables.mk", "CMakeLists.txt"]


def commands(reader, text):
    script = reader(BuildText("/project/file", text.encode()))
    return [[word.text for word in invocation.words] for invocation in script.invocations]


def test_build_files_are_known_by_name():
    yes = "a.sh Makefile GNUmakefile Makefile.hip a.mk CMakeLists.txt a.cmake a.ll a.bc"
    assert all(is_build_file(f"/p/{name}") for name in [*yes.split(), "compile_commands.json"])
    assert not any(map(is_build_file, ["a.cu", "notes.txt", "a.json", "makefile.cpp"]))


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    "text",
    [
        'A=\'x  y\'; B="$A z"; show $A "$A" $B\'$A\' a\\ b "q\\"" "$A $B"',
        "A=(one 'two words'); A+=(three); show \"${A[@]}\" ${A[@]}",
        "export A=x; A+=' y'; E=; show $A $E ${E:-d} ${A:-d} \\\n  last",
        "for f in a.hip b.hip; do show -o ${f%.hip}.bc d/{x,y}.bc; done",
        'f() { local x=$1; show "$x" "$@"; }; f a "b c"',
        "A=1; (A=2; show $A); show $A; A=3 show $A; show $A; unset A; show $A é",
    ],
)
def test_words_are_those_that_bash_makes(text):
    script = "show() { printf '%s|' show \"$@\"; echo; }\n" + text
    real = subprocess.run(["bash", "-c", script], capture_output=True, encoding="utf-8", check=True)
    assert commands(read_shell, text) == [line.split("|")[:-1] for line in real.stdout.splitlines()]


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize(
    "text",
    [
        "B = w\nA = $(B)\nC := $(B)\nB = x\nB += y # no\nB ?= no\nall:\n\t@show $(A) ${C} $@",
        "S = a.c \\\n  b.c\nall:\n\tshow $(S:.c=.o) \\\n\t  $(patsubst %.c,o/%.bc,$(S))",
        "S = a.c b.c\nall:\n\tshow $(filter a%,$(S)) $(filter-out a%,$(S)) $(subst .c,.h,$(S))",
        "F = -a $(1) $(2)\nall:\n\t-show $(call F,x,y) $(foreach v,1 2,-m$(v)) $(addprefix l/,p q)",
        "A = 1\nifeq ($(A),2)\nB = x\nelse ifneq ($(A),2)\nB = y\nendif\nall: ; show $(B)",
        "A = x\nall: A += y\nall:\n\tshow $(A)",
    ],
)
def test_words_are_those_that_make_makes(text):
    real = subprocess.run(["make", "-nsf-"], input=text, capture_output=True, text=True, check=True)
    assert commands(read_make, text) == [real.stdout.replace("\\\n", "").split()]


def test_cmake_lists_loops_and_macros():
    text = """set(A x y)
    list(APPEND A "z w")
    set(N_x nested)
    macro(go first)
      add_custom_target(t COMMAND show ${first} ${ARGN} ${A} $ENV{E} ${N_${first}} COMMENT no)
    endmacro()
    foreach(v IN ITEMS x q)
      go(${v} more) # go(not)
    endforeach()"""
    assert commands(read_cmake, text) == [
        ["show", "x", "more", "x", "y", "z w", "${E}", "nested"],
        ["show", "q", "more", "x", "y", "z w", "${E}", "${N_q}"],
    ]


@pytest.mark.parametrize(
    ("reader", "text"),
    [
        (read_shell, "A=x\nif t; then A=y; fi\nshow $A"),
        (read_shell, "A=x\nt && A=y\nshow $A"),
        (read_shell, "A=x\ncase $1 in a) A=y;; esac\nshow $A"),
        (read_shell, "A=x\nread A\nshow $A"),
        (read_make, "A = x\nifdef B\nA = y\nendif\nall:\n\tshow $(A)"),
        (read_make, "A = $(A)\nall:\n\tshow $(A)"),
        (read_make, "include other.mk\nA ?= x\nall:\n\tshow $(A)"),
        (read_cmake, "set(A x)\nif(B)\nset(A y)\nendif()\nexecute_process(COMMAND show ${A})"),
        (read_cmake, "set(A x)\nlist(REMOVE_ITEM A x)\nexecute_process(COMMAND show ${A})"),
    ],
)
def test_a_value_in_doubt_stays_unknown(reader, text):
    assert commands(reader, text)[-1] == ["show", "${A}"]


@pytest.mark.parametrize("name", SCRIPTS)
@pytest.mark.parametrize(
    "save",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.rstrip() + b" caf\xe9",
        lambda data: data.replace(b"# expect", "# é→ expect".encode()),
    ],
    ids=["bom", "crlf", "latin-1", "utf-8"],
)
def test_as_people_save_them(tmp_path, name, save):
    data = (FIXTURES / name).read_bytes() + b"# end\n"
    clean = check_text(tmp_path / name, data)
    assert clean.diagnostics
    assert check_text(tmp_path / name, save(data)) == clean


def test_a_finding_marks_its_word_and_notes_the_variable(tmp_path):
    text = "# é\nF = -O2 -Xcompiler -fshort-enums\nk.o: k.cu\n\tnvcc -c $< \\\n\t  $(F) -o $@\n"
    (finding,) = check_text(tmp_path / "Makefile", text).diagnostics
    at = finding.location
    assert (at.line, at.column, at.end_line, at.end_column) == (5, 4, 5, 8)
    assert [note.location.line for note in finding.notes] == [2]
    assert corrected(finding) == "nvcc -c k.cu -O2 -o k.o"


def test_each_help_line_removes_its_finding(tmp_path):
    lines = (FIXTURES / "commands.sh").read_text().splitlines()
    findings = check(FIXTURES / "commands.sh").diagnostics
    assert len(findings) == 12
    for finding in findings:
        lines[finding.location.line - 1] = corrected(finding)
    assert found(check_text(tmp_path / "fixed.sh", "\n".join(lines))) == []


@pytest.mark.parametrize(
    ("made", "final", "right"),
    [
        ("--offload-arch=$A -mwavefrontsize64", "-mcpu=gfx1100", "-mcpu=gfx1100 -mwavefrontsize64"),
        ("--offload-arch=gfx1100", "-mcpu=gfx1100 -mwavefrontsize64", "-mcpu=gfx1100"),
        ("--offload-arch=gfx90a", "-mcpu=gfx1100", "-mcpu=gfx90a"),
        ("-mcode-object-version=4", "-mcode-object-version=5", "-mcode-object-version=4"),
    ],
)
def test_the_corrected_finaliser_repeats_the_kernels_flags(tmp_path, made, final, right):
    text = f"hipcc {made} -emit-llvm -c k.hip -o k.bc\nclang k.bc {final}"
    (finding,) = check_text(tmp_path / "a.sh", text).diagnostics
    assert corrected(finding) == f"clang k.bc {right}"


@pytest.mark.parametrize(
    ("flags", "severity"),
    [
        ("--offload-arch=gfx1100 -mwavefrontsize64", "error"),
        ("--offload-arch=gfx1100", "warning"),
        ("--offload-arch=gfx90a -mwavefrontsize64", "warning"),
    ],
)
def test_only_an_optional_wave64_makes_a_splice_an_error(tmp_path, flags, severity):
    text = f"hipcc {flags} -emit-llvm -c k.hip -o k.bc\nllvm-link k.bc ocml.bc -o all.bc"
    assert found(check_text(tmp_path / "a.sh", text)) == [(2, "device-libs-attributes", severity)]


@pytest.mark.parametrize(
    ("name", "before"),
    [
        (
            "a.sh",
            "f0() { :; }\n" + "".join(f"f{n + 1}() {{ f{n}; f{n}; }}\n" for n in range(40)) + "f40",
        ),
        ("a.sh", "for x in 1 2 3 4; do " * 20 + ":" + "; done" * 20),
        ("a.mk", "a:\n\techo $(if $(A),$(foreach x,$(B),'$(x)'),:)\nb: ; \\"),
    ],
    ids=["calls", "loops", "unknown function"],
)
def test_what_comes_before_a_command_does_not_hide_it(tmp_path, name, before):
    report = check_text(tmp_path / name, f"{before}\nnvcc -Xcompiler -fshort-enums -c k.cu")
    assert [finding.rule for finding in report.diagnostics] == ["abi-flag"]
    assert report.files[0].status == "checked"


def test_commands_are_never_run(tmp_path):
    witness = tmp_path / "ran"
    files = {
        "a.sh": f"A=$(touch {witness})\nnvcc `touch {witness}` $A",
        "Makefile": f"A := $(shell touch {witness})\nB != touch {witness}\nall:\n\tnvcc $(A) $(B)",
        "a.cmake": f"execute_process(COMMAND touch {witness} COMMAND nvcc)",
    }
    for name, text in files.items():
        assert check_text(tmp_path / name, text).files[0].status == "checked"
    assert not witness.exists()


@pytest.mark.parametrize(
    ("name", "content", "language", "status", "reason"),
    [
        ("a.sh", "gcc -c a.c", "shell", "skipped", "no GPU build command"),
        ("a.mk", "# nvcc\nall:\n\techo nvcc", "make", "skipped", "no GPU build command"),
        ("a.cmake", "nvcc".encode("utf-16"), "cmake", "failed", "UTF-16"),
        ("a.sh", "if ( then nvcc a.cu", "shell", "partial", "line 1"),
        (
            "a.mk",
            "".join(f"V{n} = $(V{n + 1}) $(V{n + 1})\n" for n in range(60)) + "a: ; nvcc $(V0)",
            "make",
            "failed",
            "expands to more than",
        ),
    ],
    ids=range(5),
)
def test_status(tmp_path, name, content, language, status, reason):
    (result,) = check_text(tmp_path / name, content).files
    assert (result.language, result.status) == (language, status)
    assert reason in result.reason


WORDS = """nvcc llvm-link A = := += : ; $ $A $(A) ${A} $( ${ ( ) { } " ' \\ # % , && -o @ é
if then else fi for in do done ifeq ifdef endif define endef call foreach
set( list( if( endif() foreach( endforeach() function( endfunction() COMMAND"""
TOKENS = [*WORDS.split(), " ", " ", " ", "\n", "\n", "\n\t"]


@pytest.mark.parametrize("reader", [read_shell, read_make, read_cmake])
@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(TOKENS), max_size=30).map("".join))
def test_any_text_is_read_and_its_words_lie_in_it(reader, text):
    script = reader(BuildText("/project/file", text.encode()))
    assert len(connect(script)) <= len(script.invocations)
    for word in (word for invocation in script.invocations for word in invocation.words):
        assert 1 <= word.location.line <= word.location.end_line <= text.count("\n") + 1
