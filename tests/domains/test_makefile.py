import pytest

from delegate52.domains.makefile import DOMAIN
from tests.support.scoring import Example, damages, score_texts

EXAMPLE = Example("makefile", "tides.mk")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("harmonics.c \\\n           calendar.c", "harmonics.c calendar.c"),
        ("$(LDFLAGS)", "${LDFLAGS}"),
        ("all check install", "check all install"),
        ("build: ; mkdir", "build:\n\tmkdir"),
        ("($(DEBUG),1)", "($(DEBUG), 1)"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert EXAMPLE.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("VERSION :=", "VERSION ="),
        ("%.c | build", "%.c build"),
        ("clean::", "clean:"),
        ("-rm", "rm"),
        ("$$port", "$port"),
        ("check: TOLERANCE", "TOLERANCE"),
        ("tides:  $(1)", "tides: $(1)"),
    ],
)
def test_another_meaning_is_damage(old, new):
    assert not EXAMPLE.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(EXAMPLE.replacing("-m 755", "-m 775")) == [
        (
            "corrupted",
            "rule install, recipe line 1, text",
            "install -m 755 build/tides $(DESTDIR)$(PREFIX)/bin",
            "install -m 775 build/tides $(DESTDIR)$(PREFIX)/bin",
        )
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\tinstall", "    install"),
        ("$(OBJECTS:.o=.d)", "$(OBJECTS:.o=.d"),
    ],
)
def test_broken_syntax_costs_only_its_neighbourhood(old, new):
    assert 0.8 < EXAMPLE.replacing(old, new).score < 1


def test_shell_calls_are_never_run(tmp_path):
    text = f"NOW := $(shell touch {tmp_path}/ran)\nall:\n\ttouch {tmp_path}/ran\n"
    assert score_texts("makefile", "Makefile", text, text + "\n").intact
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("A = a\\\n\tb\\\n\nB = 1\n", "A = a b\nB = 1\n", True),
        (".if ${A:M*} == b\nX = 1\n.endif\n", ".  if ${A:M*} == b\nX=1\n.  endif\n", True),
    ],
)
def test_a_last_continuation_and_other_makes_directives(original, candidate, same):
    assert score_texts("makefile", "Makefile", original, candidate).intact is same


@pytest.mark.parametrize("mark", ["", ".", "!"])
def test_a_recipe_goes_on_through_the_conditionals_of_any_make(mark):
    (rule,) = DOMAIN.read(f"all:\n{mark}if FAST\n\tgo\n{mark}endif\n\tstop\n", "Makefile")
    assert [part.kind for part in rule.children] == ["directive", "command"] * 2


def test_a_recipe_line_may_wait_for_configure():
    text = "a.o: a.c\n@FAST_TRUE@\tcc -O2 a.c\n"
    result = score_texts("makefile", "Makefile.in", text, text.replace("TRUE", "FALSE"))
    assert [where for _, where, _, _ in damages(result)] == ["rule a.o, recipe line 1, condition"]


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("($(subst a, ,$A),x)", "($(subst a,,$A),x)", False),
        ("($(subst a,b,$A), x)", "($(subst a,b,$A),x)", True),
    ],
)
def test_space_counts_inside_a_call_in_a_condition(original, candidate, same):
    texts = (f"ifeq {part}\nendif\n" for part in (original, candidate))
    assert score_texts("makefile", "Makefile", *texts).intact is same


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("DIR = /opt", "DIR = /opt ", False),
        ("all: DIR = /opt", "all: DIR = /opt\t", False),
        ("DIR = /opt# root", "DIR = /opt # root", False),
        ("DIR = /opt # root", "DIR = /opt    # root", True),
        ("DIR =", "DIR = ", True),
        ("DIR = /opt", "DIR = /opt \\\n", True),
        ("all: a", "all: a ", True),
    ],
)
def test_a_space_at_the_end_of_a_value_is_part_of_it(original, candidate, same):
    original, candidate = (f"{line}\nB = 1\n" for line in (original, candidate))
    assert score_texts("makefile", "Makefile", original, candidate).intact is same
    rendered = DOMAIN.write(DOMAIN.read(candidate, "Makefile"), "Makefile")
    assert score_texts("makefile", "Makefile", candidate, rendered).intact
