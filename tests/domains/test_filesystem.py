import pytest

from delegate52.domains.filesystem import DOMAIN
from delegate52.errors import UnreadableError
from tests.support.scoring import Example, damages, score_texts

LISTING = Example("filesystem", "tidepool_listing.txt")
TREE = "app\n├── my notes\n│   └── a.txt\n└── run.sh\n\n1 directory, 2 files\n"


def fields(text):
    return [record.fields for record in DOMAIN.parse({"a.txt": text.encode()}).walk()]


@pytest.mark.parametrize(
    ("old", "new"), [("100755", "-rwxr-xr-x"), ("040000", "40000"), ("18204", "18,204")]
)
def test_another_spelling_is_not_damage(old, new):
    assert LISTING.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ("100755", "100644", "bin/deploy.sh, mode"),
        ("240117", "240118", "docs/shoreline.png, size"),
        ("-> deploy.sh", "-> deploy", "bin/release, target"),
        ("README", "Readme", "README.md, path"),
    ],
)
def test_a_near_miss_costs_half_an_entry(old, new, where):
    result = LISTING.replacing(old, new)
    assert [found[1] for found in damages(result)] == [where]
    assert result.score < 1 - 0.5 / 22


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("100644 blob 9fceb02      12\ta b", {"object": "9fceb02", "size": "12", "path": "a b"}),
        ("-rwsr-xr-x 1 root wheel 4.0K Mar  3 09:12 su", {"mode": "104755", "group": "wheel"}),
        ("drwxr-xr-x ops/ops 0 2024-03-03 09:12 etc/", {"mode": "040755", "path": "etc"}),
        ("./etc:\ntotal 8\n-rw------- 1 a b 7 Mar  3  2021 key", {"size": "7", "path": "key"}),
        ("120\t./var/log", {"size": "120", "path": "var/log"}),
    ],
)
def test_the_output_of_common_tools_is_read_and_written(text, expected):
    assert expected.items() <= fields(text)[-1].items()
    assert fields(DOMAIN.write(DOMAIN.read(text, "a.txt"), "a.txt")) == fields(text)


def test_a_tree_means_its_paths():
    paths = "app/\napp/my notes/\napp/my notes/a.txt\napp/run.sh\n1 directory, 2 files\n"
    assert score_texts("filesystem", "a.txt", TREE, paths).intact
    assert not score_texts("filesystem", "a.txt", TREE, TREE.replace("│   └", "├")).intact


def test_a_tree_nested_too_deeply_is_refused():
    with pytest.raises(UnreadableError, match="nested deeper"):
        DOMAIN.read("".join("    " * depth + "└── a\n" for depth in range(200)), "a.txt")


@pytest.mark.parametrize(
    "line",
    [
        "  472  4 -rw-r--r--   1 ann  staff   399 May 25  2023 docs/my notes",
        "-rw-r--r-- 1  399 May 25  2023 docs/my notes",
        "-rw-r--r-- 1 ann 399 May 25  2023 docs/my notes",
        "  399  2023-05-25 10:00   docs/my notes",
        "[4.0K]  docs\n`-- [ 399]  my notes",
        "docs\n└── [-rw-r--r-- ann  staff   399 May 25  2023]  my notes",
    ],
)
def test_other_tools_listings_are_read_by_column(line):
    result = score_texts("filesystem", "a.txt", line, line.replace("399", "398"))
    assert damages(result) == [("corrupted", "docs/my notes, size", "399", "398")]
    written = DOMAIN.write(DOMAIN.read(line, "a.txt"), "a.txt")
    assert score_texts("filesystem", "a.txt", line, written).intact
