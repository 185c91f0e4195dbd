import pytest

from tests.support.scoring import Example, damages, score_texts

EXAMPLE = Example("docker", "Dockerfile")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("ENV PYTHONUNBUFFERED=1", "env PYTHONUNBUFFERED 1"),
        ("--from=assets --chown=ferry", "--chown=ferry --from=assets"),
        ("8000 9102", "9102/tcp 8000"),
        ('["--timeout", "45"]', '[ "--timeout","45" ]'),
        (" AS runtime", " as runtime"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert EXAMPLE.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('["--timeout", "45"]', "--timeout 45"),
        ("/static files/", "/static  files/"),
        ("seconds = 90", "seconds = 9"),
        ("USER ferry\nVOLUME /app/uploads", "VOLUME /app/uploads\nUSER ferry"),
        ("# syntax", "\n# syntax"),
        ("9102", "9102/udp"),
    ],
)
def test_another_meaning_is_damage(old, new):
    assert not EXAMPLE.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(EXAMPLE.replacing("python:3.12", "python:3.9")) == [
        ("corrupted", "stage runtime, image", "python:3.12-slim", "python:3.9-slim")
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("apt-get update \\", "apt-get update"),
        ("WORKDIR", "WORKDIRECTORY"),
    ],
)
def test_broken_syntax_costs_only_its_neighbourhood(old, new):
    assert 0.8 < EXAMPLE.replacing(old, new).score < 1


def test_the_escape_directive_changes_the_continuation_mark():
    head = "# escape=`\nFROM windows\nWORKDIR C:\\\n"
    assert score_texts("docker", "Dockerfile", head + "RUN a b", head + "RUN a `\n  b").intact


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ('VOLUME ["/data"]', "VOLUME /data", True),
        ('COPY ["a b", "/c"]', "COPY a b /c", False),
        ('CMD ["serve"]', "CMD serve", False),
        ("ENV PATH=${HOME}/bin", "ENV PATH=$HOME/bin", True),
        ("WORKDIR ${A}_x", "WORKDIR $A_x", False),
    ],
)
def test_what_the_builder_reads_alike(original, candidate, same):
    texts = (f"FROM base\n{part}\n" for part in (original, candidate))
    assert score_texts("docker", "Dockerfile", *texts).intact is same
