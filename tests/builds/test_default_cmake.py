"""What is made of CMake projects that depend on the machine, or that are broken."""

import pytest

from tests.default_builds import build_files, compiles, flags, programs

HEAD = "project(p CXX CUDA)\n"
TARGET = "add_library(k k.cu)\n"


def project(text, **others):
    return {"CMakeLists.txt": HEAD + text, **others}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("find_package(MPI)\nif(MPI_FOUND)\nadd_definitions(-DA)\nendif()", ""),
        ("find_package(MPI REQUIRED)\nif(MPI_FOUND)\nadd_definitions(-DA)\nendif()", "-DA"),
        ("if(X_FOUND)\nadd_definitions(-DA -DB)\nelse()\nadd_definitions(-DB)\nendif()", "-DB"),
        ("if(X_FOUND)\nset(n 1)\nelse()\nset(n 2)\nendif()\nadd_definitions(-DN=${n})", ""),
        ("set(n 1)\nexecute_process(COMMAND x OUTPUT_VARIABLE n)\nadd_definitions(-DN=${n})", ""),
        ("add_definitions(-DN=$ENV{N} -DM=${NEVER_SET} -DA)", "-DA"),
        ("include(Absent)\nif(NOT MODE)\nadd_definitions(-DA)\nendif()", ""),
        ("include(GNUInstallDirs)\nif(NOT MODE)\nadd_definitions(-DA)\nendif()", "-DA"),
        ("if(EXISTS /usr/include)\nadd_definitions(-DA)\nendif()", ""),
        ("include_directories(/usr/local/cuda/include inc)", "-Iinc"),
        ('if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")\nadd_definitions(-DA)\nendif()', ""),
        ('if(NOT CMAKE_CXX_COMPILER_ID MATCHES "MSVC")\nadd_definitions(-DA)\nendif()', "-DA"),
        ("if(X_FOUND)\nset(n 1)\nelse()\nmessage(FATAL_ERROR x)\nendif()\n"
         "add_definitions(-DN=${n})", "-DN=1"),
        ("function(f)\nif(X_FOUND)\nreturn()\nendif()\nadd_definitions(-DA)\n"
         "endfunction()\nf()", ""),
        ("foreach(a ${X_LIBRARIES})\nadd_definitions(-DA)\nendforeach()", ""),
        ("if(X_FOUND)\noption(A a ON)\nendif()\noption(A a ON)\nadd_definitions(-D${A})", "-DON"),
        ("set(CMAKE_CUDA_ARCHITECTURES native)", ""),
        ("if(NOT ${EMPTY})\nadd_definitions(-DA)\nendif()", ""),
        ("include(FindCUDA/select_compute_arch)\nif(NOT X)\nadd_definitions(-DA)\nendif()", "-DA"),
        ("set(l V=$ENV{V} A)\nif(l)\nstring(REPLACE SHELL: x l \"${l}\")\nendif()\n"
         "add_compile_definitions(${l})", "-DA"),
        ("add_compile_options(-Xclang -load -Xclang plugin.so -fplugin=x)", ""),
    ],
)  # fmt: skip
def test_only_what_is_certain_is_used(tmp_path, text, expected):
    assert flags(tmp_path, project(f"{text}\n{TARGET}")) == [expected]


def test_a_compile_says_what_is_in_doubt(tmp_path):
    text = "if(X_FOUND)\nadd_definitions(-DA -Wall)\nendif()\n" + TARGET
    (found,) = compiles(tmp_path, project(text), "k.cu")
    assert (found.undecided, found.is_complete) == (("-DA",), True)
    (found,) = compiles(tmp_path, project(TARGET + "target_link_libraries(k X::x)"), "k.cu")
    assert not found.is_complete


OPTIONAL = """\
find_package(CUDA)
set(sources main.cpp)
if(CUDA_FOUND)
  list(APPEND sources k.cu)
  set(ON_GPU ON)
else()
  list(APPEND sources cpu.cpp)
  set(ON_GPU OFF)
endif()
add_executable(app ${sources})
if(ON_GPU)
  target_compile_definitions(app PRIVATE GPU)
endif()
"""


def test_a_program_is_read_as_it_is_when_its_gpu_sources_are_built(tmp_path):
    assert flags(tmp_path, project(OPTIONAL), "k.cu") == ["-DGPU"]
    assert flags(tmp_path, project(OPTIONAL), "main.cpp") == ["-DGPU"]
    assert programs(tmp_path, project(OPTIONAL)) == [("app", "k.cu", "main.cpp", True)]


def test_programs_take_in_their_libraries(tmp_path):
    text = """
    add_library(k k.cu)
    add_library(middle OBJECT middle.cpp)
    target_link_libraries(middle PRIVATE k m)
    add_executable(one one.cpp $<TARGET_OBJECTS:middle>)
    add_executable(two two.cpp ${X_LIBRARIES})
    """
    assert programs(tmp_path, project(text)) == [
        ("one", "k.cu", "middle.cpp", "one.cpp", True),
        ("two", "two.cpp", False),
    ]


def test_the_find_cuda_module(tmp_path):
    text = """
    find_package(CUDA REQUIRED)
    list(APPEND CUDA_NVCC_FLAGS "-DA -arch=sm_70")
    cuda_add_executable(app k.cu main.cpp OPTIONS -DB)
    target_compile_options(app PRIVATE -DHOST)
    """
    assert flags(tmp_path, project(text), "k.cu") == ["-DA -DB sm_70"]
    assert flags(tmp_path, project(text), "main.cpp") == ["-DHOST"]


def test_hip(tmp_path):
    text = "set(CMAKE_HIP_ARCHITECTURES gfx942)\nadd_library(k k.hip)\nadd_library(l l.cpp)\n"
    text += "target_link_libraries(l hip::device)"
    assert flags(tmp_path, project(text), "k.hip") == ["gfx942"]
    assert compiles(tmp_path, project(text), "l.cpp")[0].flags.language == "hip"


def test_the_outermost_project_that_builds_a_file_wins(tmp_path):
    inner = {"sub/CMakeLists.txt": HEAD + TARGET}
    outer = "add_definitions(-DOUTER)\n"
    assert flags(tmp_path, project(outer + "add_subdirectory(sub)") | inner, "sub/k.cu") == [
        "-DOUTER"
    ]
    assert flags(tmp_path, project(outer) | inner, "sub/k.cu") == [""]


def test_what_is_unknown_in_a_template_stays_so(tmp_path):
    template = "#cmakedefine01 X_FOUND\n#define V @X_VERSION@\n@X_LIBRARIES@\n"
    files = project(TARGET + "configure_file(c.in c.h)", **{"c.in": template})
    (found,) = build_files(tmp_path, files).compiling(str(tmp_path / "k.cu"))
    (made,) = found.build.generated.values()
    assert made.data == b"/* #undef X_FOUND */\n#define V CMAKE_VALUE_OF_X_VERSION\n\n"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("if(A)", "CMakeLists.txt:3: `if` is never closed"),
        ("endforeach()", "`endforeach` closes nothing"),
        ('set(a "b', "never closed"),
        ("set(a b", "`)` is missing"),
        ("<<<<<<< HEAD", "a command was expected"),
        ("include(CMakeLists.txt)", "nest too deeply"),
        ("add_subdirectory(.)", "nest too deeply"),
        ("macro(m)\nm()\nendmacro()\nm()", "nest too deeply"),
        ("while(1)\nendwhile()", "steps"),
        ("foreach(n RANGE 9999999999999)\nendforeach()", "steps"),
        ("set(a x)\nwhile(1)\nset(a ${a}${a})\nendwhile()", "grows past"),
    ],
)
def test_a_project_that_cannot_be_read_gives_a_reason(tmp_path, monkeypatch, text, reason):
    monkeypatch.setattr("devcheck.builds.reading.MOST_STEPS", 50_000)
    builds = build_files(tmp_path, project(TARGET + text))
    assert not builds.compiling(str(tmp_path / "k.cu"))
    assert reason in builds.problems[str(tmp_path / "CMakeLists.txt")]


@pytest.mark.parametrize(
    "text",
    [
        "set()\nlist(GET)\nmath(EXPR a 1/0)\nstring(SUBSTRING a b c d)\nfunction()\nendfunction()",
        f'if("{"a" * 60}!" MATCHES "^(a+)+$")\nendif()',
        f'string(REGEX MATCH "{".*" * 30}x" a "{"a" * 200}")',
        "file(GLOB_RECURSE all /*)",
        "add_library(l l.cu)\ntarget_link_libraries(l k)\ntarget_link_libraries(k l)",
        "set_property(TARGET k PROPERTY COMPILE_OPTIONS $<TARGET_PROPERTY:COMPILE_OPTIONS> $<)",
    ],
)
def test_odd_commands_cost_nothing_else(tmp_path, text):
    assert flags(tmp_path, project(f"add_definitions(-DA)\n{TARGET}{text}")) == ["-DA"]
