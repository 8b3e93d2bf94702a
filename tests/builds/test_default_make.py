"""What is made of Makefiles that depend on the machine, or that are broken."""

import pytest

from tests.default_builds import build_files, compiles, flags, programs

RULE = "\nk.o: k.cu\n\tnvcc $(FLAGS) -c $<\n"


@pytest.mark.parametrize(
    ("text", "expected", "is_complete"),
    [
        ("FLAGS = -DA $(NEVER_SET)", "-DA", True),
        ("FLAGS = -DA $(shell pkg-config --cflags x)", "-DA", False),
        ("FLAGS = -DA `pkg-config --cflags x`", "-DA", False),
        ("FLAGS = -DA -DN=$(N) -I $(SDK) -DB", "-DA -DB", False),
        ("FLAGS = -I$(SDK)/include -I/opt/sdk -Iinc", "-Iinc", True),
        ("FLAGS = -arch=sm_$(shell query)", "", True),
        ("FLAGS = -DA\nifeq ($(shell probe),1)\nFLAGS += -D B\nendif", "-DA", False),
        ("FLAGS = -DA\nifeq ($(shell probe),1)\nFLAGS += -g\nendif", "-DA", True),
        ("ifeq ($(shell probe),1)\nFLAGS = -DA -DB\nelse\nFLAGS = -DB\nendif", "-DB", False),
        ("ifneq ($(wildcard /usr/include),)\nFLAGS = -DA\nendif", "", False),
        ("include absent.mk\nifndef MODE\nFLAGS = -DA\nendif", "", False),
        ("-include absent.mk\nifndef MODE\nFLAGS = -DA\nendif", "-DA", True),
        ("FLAGS != echo -DA", "-DA", True),
        ("FLAGS = -DA $(FLAGS)", "-DA", False),
        ("\ufeffFLAGS = -DA \\\r\n  -DB\r", "-DA -DB", True),
    ],
)
def test_only_what_is_certain_is_used(tmp_path, text, expected, is_complete):
    assert flags(tmp_path, {"Makefile": text + RULE}) == [expected]
    assert compiles(tmp_path, {}, "k.cu")[0].is_complete == is_complete


def test_nothing_is_run(tmp_path):
    text = "A := $(shell touch ran)\nB != touch ran\n$(file >ran,x)" + RULE + "\t+touch ran\n"
    assert flags(tmp_path, {"Makefile": text}) == [""]
    assert not (tmp_path / "ran").exists()


def test_rival_recipes_give_nothing(tmp_path):
    text = "k.o: k.cu\nifeq ($(shell probe),1)\n\tnvcc -DA -c $<\nelse\n\tnvcc -DB -c $<\nendif\n"
    assert flags(tmp_path, {"Makefile": text}) == []


def test_each_target_is_made_once_and_the_default_goal_first(tmp_path):
    text = "all: k.o\ndebug: FLAGS += -DDEBUG\ndebug: all\nwide:\n\tnvcc -DWIDE k.cu" + RULE
    assert flags(tmp_path, {"Makefile": text}) == ["", "-DWIDE"]


def test_a_compiler_that_is_looked_up(tmp_path):
    text = "CC := $(shell which hipcc 2>/dev/null)\nk: k.cpp\n\t$(CC) -DA $< -o $@\n"
    (found,) = compiles(tmp_path, {"Makefile": text}, "k.cpp")
    assert (found.flags.language, found.flags.host_flags) == ("hip", ("-DA",))


def test_one_command_compiles_each_source_in_its_own_language(tmp_path):
    files = {"Makefile": "app:\n\tnvcc k.cu main.cpp\n"}
    assert compiles(tmp_path, files, "k.cu")[0].flags.language == "cuda"
    assert compiles(tmp_path, files, "main.cpp")[0].flags.language is None


def test_programs_take_in_objects_and_archives(tmp_path):
    text = """\
all: one two
one: one.o libk.a
\t$(CXX) one.o -L. -lk -lm -o $@
two: two.cpp k.o
\t$(CXX) $^ elsewhere.o -o $@
libk.a: k.o
\tar rcs $@ $^
"""
    files = {"Makefile": text + RULE} | dict.fromkeys(("k.cu", "one.cpp", "two.cpp"), "")
    assert programs(tmp_path, files) == [
        ("one", "k.cu", "one.cpp", True),
        ("two", "k.cu", "two.cpp", False),
    ]


DOUBLING = "".join(f"A{n + 1} = $(A{n}) $(A{n})\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("include Makefile", "nest too deeply"),
        ("A = $(eval $$(eval $$(A)))\nB := $(A)\n" + "$(" * 3000, "nest too deeply"),
        (f"A0 = x\n{DOUBLING}FLAGS = $(A40)", "parts"),
        ("A := xxxxxxxx\n" + "A := $(subst x,$(A),$(A))\n" * 9, "grows past"),
        ("\0\0", "binary"),
    ],
)
def test_a_makefile_that_cannot_be_read_gives_a_reason(tmp_path, text, reason):
    builds = build_files(tmp_path, {"Makefile": text + RULE, "k.cu": ""})
    assert not builds.compiling(str(tmp_path / "k.cu"))
    assert reason in builds.problems[str(tmp_path / "Makefile")]


@pytest.mark.parametrize(
    "text",
    [
        "a: b\nb: a",
        "again:\n\t$(MAKE) again\n\t$(MAKE) -C ..",
        "%.a: %.b\n\tx\n%.b: %.a\n\tx\nall: x.a",
        "A := $(word x,a) $(if) $(foreach a) $(subst a) $(shell 'a)\nendif\n:\n=",
    ],
)
def test_odd_lines_cost_nothing_else(tmp_path, text):
    assert flags(tmp_path, {"Makefile": f"FLAGS = -DA{RULE}{text}\n"}) == ["-DA"]
