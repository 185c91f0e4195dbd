"""Forward outputs, model-written, that follow an instruction otherwise than the reference does."""

import pytest
from msgspec.structs import replace

from delegate52.tasks.model import Edit, Task
from delegate52.tasks.referee import Referee

HEADER = "id,site,kg,note\n"
ROWS = [
    "r1,Plot 10,1.5,dry\n",
    'r2,Plot 2,12,"wet, cold"\n',
    "r3,Plot 31,0.25,\n",
    'r4,Plot 9,1200,"said ""fine"""\n',
    "r5,Plot 100,7,null\n",
    "r6,Plot 4,3.10,true\n",
]
TABLE = HEADER + "".join(ROWS)
SEQ = {"place": "field", "at": "seq"}
COLUMNS = {title: title for title in HEADER.strip().split(",")}


def ruling(files, transform, original=None, key=None, **options):
    original = original or {"a.csv": TABLE}
    domain = {"a.csv": "spreadsheet", "a.py": "python", "a.txt": "markdown"}[min(original)]
    edit = Edit(name="edit", forward="do", backward="undo", transform=transform, options=options)
    edit = replace(edit, key=key or {})
    before, after = ({name: text.encode() for name, text in f.items()} for f in (original, files))
    task = Task(id=f"{domain}/a", domain=domain, original=before, edits=(edit,))
    return Referee(task).forward(edit, before, after)


def assert_clean(found):
    assert (found.method, found.damage, found.flag) == ("inverse", (), None)


def numbered(order, rows=ROWS):
    return f"{HEADER.strip()},Seq\n" + "".join(f"{rows[at].strip()},{at + 1}\n" for at in order)


@pytest.mark.parametrize("order", [(0, 4, 1, 2, 5, 3), (1, 5, 3, 0, 2, 4)], ids=["text", "value"])
def test_numbers_in_names_sort_either_way(order):
    assert_clean(ruling({"a.csv": numbered(order)}, "sort", items="row", by="site", position=SEQ))


@pytest.mark.parametrize(
    "names",
    [
        ["Ébène", "Eden", "Émile", "Erik", "Étang", "Ezra"],
        ["Deal", "De Beer", "Decker", "De la Rue", "Dell", "De Vos"],
    ],
    ids=["accents", "spaces"],
)
def test_names_sort_as_in_a_dictionary(names):
    rows = [f"r{at},{name},{at},x\n" for at, name in enumerate(reversed(names))]
    original, output = (
        {"a.csv": HEADER + "".join(rows)},
        {"a.csv": numbered(range(5, -1, -1), rows)},
    )
    assert_clean(ruling(output, "sort", original, items="row", by="site", position=SEQ))


def test_a_corrupted_value_does_not_undo_the_sorting():
    rows = [f"r{at},Plot,{kg},x\n" for at, kg in enumerate([5, 3, 8, 1, 7, 2, 6, 4])]
    output = (
        numbered([3, 5, 1, 7, 0, 6, 4, 2], rows).replace(",2,x", ",20,x").replace(",7,x", ",0,x")
    )
    original = {"a.csv": HEADER + "".join(rows)}
    found = ruling({"a.csv": output}, "sort", original, items="row", by="kg", position=SEQ)
    assert (len(found.damage), found.flag) == (2, None)


@pytest.mark.parametrize(
    "grams",
    [
        ["1500.0", "12000.0", "250.0", "1200000.0", "7000.0", "3100.0"],
        ['"1,500"', '"12,000"', "250", '"1,200,000"', '"7,000"', '"3,100"'],
        ["1.5e3", "1.2e4", "2.5e2", "1.2e+06", "7e3", "3.1E3"],
    ],
)
def test_a_number_may_be_written_in_any_usual_way(grams):
    old = ["1.5", "12", "0.25", "1200", "7", "3.10"]
    rows = (row.replace(f",{a},", f",{b},") for row, a, b in zip(ROWS, old, grams, strict=True))
    changes = [{"fields": ["row > kg"], "scale": "1000"}]
    assert_clean(ruling({"a.csv": HEADER + "".join(rows)}, "respell", changes=changes))


@pytest.mark.parametrize(
    ("name", "table"),
    [
        (
            "a.json",
            """{"count": 6, "rows": [
              {"ID": "r1", "Site": "Plot 10", "kg": 1.5, "Note": "dry"},
              {"ID": "r2", "Site": "Plot 2", "kg": 12, "Note": "wet, cold"},
              {"ID": "r3", "Site": "Plot 31", "kg": 0.25, "Note": null},
              {"ID": "r4", "Site": "Plot 9", "kg": 1200, "Note": "said \\"fine\\""},
              {"ID": "r5", "Site": "Plot 100", "kg": 7, "Note": "null"},
              {"ID": "r6", "Site": "Plot\\u00204", "kg": 3.1, "Note": true}]}""",
        ),
        (
            "a.yaml",
            """---
            # Harvest
            rows:
              - {id: r1, site: Plot 10, kg: 1.5, note: dry}
              - {id: r2, site: Plot 2, kg: 12, note: 'wet, cold'}
              - id: r3
                site: Plot 31
                kg: 0.25
                note: null
              - {id: r4, site: Plot 9, kg: 1200, note: said "fine"}
              - {id: r5, site: Plot 100, kg: 7, note: "null"}
              - {id: r6, site: Plot 4, kg: 3.10, note: true}
            """,
        ),
        (
            "a.md",
            """# Harvest

            **id** | **site** | **kg** | **note**
            :------|:---------|-------:|---------
            r1     | Plot 10  |    1.5 | dry
            r2     | Plot 2   |     12 | wet, cold
            r3     | Plot 31  |   0.25 |
            r4     | Plot 9   |   1200 | said "fine"
            r5     | Plot 100 |      7 | null
            r6     | Plot 4   |   3.10 | true
            """,
        ),
    ],
    ids=["json", "yaml", "markdown"],
)
def test_a_table_may_be_laid_out_freely(name, table):
    output = {"a.csv": HEADER, name: table}
    assert_clean(ruling(output, "convert", items="row", into=name, columns=COLUMNS))


@pytest.mark.parametrize(
    "line", ["{code},{name}", "{code} , {name}", '"{code}", "{name}"', "{code},{name},1"]
)
def test_codes_may_be_given_in_any_order_and_their_map_padded(line):
    sites = {f"Plot {number}": f"S{at}" for at, number in enumerate([100, 31, 10, 9, 4, 2], 7)}
    text = TABLE
    for site, code in sites.items():
        text = text.replace(site, code)
    pairs = [("name", "code"), *sites.items()]
    table = "\n".join(line.format(code=code, name=name) for name, code in pairs)
    options = {"fields": ["row > site"], "code": "S{}", "map": "map.csv"}
    assert_clean(ruling({"a.csv": text, "map.csv": table}, "rename", **options))


def test_a_split_may_write_an_empty_part_and_pad_its_positions():
    def part(order):
        return numbered(order).replace(",1\n", ",001\n").replace(",2\n", ",2.0\n")

    output = {
        "a-light.csv": part([0, 2, 4, 5]),
        "a-heavy.csv": part([1, 3]),
        "a-huge.csv": part([]),
    }
    bands = {"light": 10, "heavy": 5_000, "huge": 1e9}
    options = {"items": "row", "by": "kg", "bands": bands, "into": "a-{}.csv", "position": SEQ}
    assert_clean(ruling(output, "split", **options))


def test_a_side_table_may_be_in_another_order_and_list_empty_values():
    kept = "id,site,kg,note\n" + "".join(",".join(row.split(",")[:3]) + ",\n" for row in ROWS)
    notes = 'note\tid\ntrue\tr6\nnull\tr5\n"said ""fine"""\tr4\n\tr3\nwet, cold\tr2\ndry\tr1\n'
    options = {"into": "notes.tsv", "identify": {"id": "id"}, "columns": {"note": "note"}}
    output = {"a.csv": kept, "notes.tsv": notes}
    assert_clean(ruling(output, "extract", items="row", blank="", **options))


def test_calls_of_a_function_that_was_lost_are_no_skipped_work():
    source = "def mash():\n    return 1\n\n\ndef boil():\n    return mash() + mash() * mash()\n"
    output = {
        "a.py": "def fn01():\n    return mash() + mash() * mash()\n",
        "map.csv": "code,name\nfn01,boil\n",
    }
    options = {"pattern": r"^def (\w+)", "within": [], "code": "fn{}", "map": "map.csv"}
    found = ruling(output, "rename", {"a.py": source}, **options)
    assert (found.intact, found.flag) == (False, None)
    unseen = source.replace("boil", "fn01").replace("def mash", "def  mash")
    skipped = ruling({**output, "a.py": unseen}, "rename", {"a.py": source}, **options)
    assert "were replaced" in skipped.flag


def test_a_name_may_be_overlooked_but_not_listed_and_left():
    names = ["Ada", "Bram", "Cleo", "Dov", "Enid"]
    text = "".join(f"{name} came late, and so {name} left late.\n\n" for name in names)
    options = {"within": [], "code": "P{}", "map": "map.csv", "key": dict.fromkeys(names, "")}
    coded = text
    for at, name in enumerate(names[:4]):
        coded = coded.replace(name, f"P{at}")
    table = "code,name\n" + "".join(f"P{at},{name}\n" for at, name in enumerate(names[:4]))
    assert_clean(ruling({"a.txt": coded, "map.csv": table}, "rename", {"a.txt": text}, **options))
    partly = {
        "a.txt": coded.replace("Enid", "P4", 1).replace("P3", "Dov", 1),
        "map.csv": table + "P4,Enid\n",
    }
    assert "only 8 of 10 names" in ruling(partly, "rename", {"a.txt": text}, **options).flag
