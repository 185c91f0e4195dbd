import sqlite3
from contextlib import closing

import pytest

from delegate52.domains.dbschema import DOMAIN
from tests.support.scoring import Example, damages, score_texts

EXAMPLE = Example("dbschema", "schema.sql")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("id INTEGER PRIMARY KEY,", '"id" int, PRIMARY KEY (ID),'),
        ("VARCHAR(120) NOT NULL UNIQUE", "character varying (120) unique not null"),
        ("25.50", "25.5"),
        ("shelf CHAR(3)", "`shelf` CHAR(3) DEFAULT NULL"),
        ("donor TEXT;", "donor TEXT"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert EXAMPLE.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("'worn'", "'Worn'"),
        ("TEXT NOT NULL", "TEXT"),
        (" ON DELETE CASCADE", ""),
        ("(tool_id, taken)", "(taken, tool_id)"),
        ("UNIQUE INDEX", "INDEX"),
        ("= 90", "= 80"),
        ("full_name TEXT", '"Full_Name" TEXT'),
        ("PRIMARY KEY (id)", "PRIMARY KEY (id),"),
    ],
)
def test_another_meaning_is_damage(old, new):
    assert not EXAMPLE.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(EXAMPLE.replacing("VARCHAR(120)", "VARCHAR(12)")) == [
        ("corrupted", "table member, column email, type", "VARCHAR(120)", "VARCHAR(12)")
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("in euros\n);", "in euros\n"),
        ("CHAR(3)", "CHAR(3"),
        ("taken DESC);", "taken DESC)"),
        ("DEFAULT 'new'", "DEFAULT 'new"),
    ],
)
def test_broken_syntax_costs_only_its_neighbourhood(old, new):
    assert 0.75 < EXAMPLE.replacing(old, new).score < 1


MYSQL = """/*!40101 SET NAMES utf8 */;
CREATE TABLE `Order` (  # one for each basket
  `id` int(11) unsigned NOT NULL AUTO_INCREMENT,
  `key` enum('a','it\\'s') CHARACTER SET utf8 DEFAULT 'a' COMMENT 'a; b',
  `seen` timestamp NULL DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP,
  KEY `by_key` (`key`(8)), PRIMARY KEY (`id`)
) ENGINE=InnoDB;
DELIMITER //
CREATE PROCEDURE tidy() BEGIN IF 1 THEN DELETE FROM `Order`; END IF; END//
DELIMITER ;
"""
SQLITE = """CREATE TABLE [song] (id INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, key TEXT, plays,
  album REFERENCES album (id) ON DELETE SET NULL NOT NULL DEFAULT (1 + 1));
CREATE TRIGGER played AFTER INSERT ON song BEGIN
  UPDATE song SET plays = CASE WHEN plays THEN 2 ELSE 1 END;
END;
CREATE INDEX by_key ON song (key);
"""


def test_a_mysql_dump_is_read_and_written():
    document = DOMAIN.parse({"a.sql": MYSQL.encode()})
    assert [record.kind for record in document.walk() if record.kind != "comment"] == [
        "statement",
        "table",
        *["column"] * 3,
        "constraint",
        "statement",
    ]
    assert score_texts("dbschema", "a.sql", MYSQL, DOMAIN.render(document)["a.sql"].decode()).intact


def test_sqlite_builds_the_same_table_from_what_is_rendered():
    def built(script):
        with closing(sqlite3.connect(":memory:")) as database:
            database.executescript(script)
            questions = ("table_info", "foreign_key_list", "index_list")
            return [database.execute(f"PRAGMA {q}(song)").fetchall() for q in questions]

    assert built(DOMAIN.write(DOMAIN.read(SQLITE, "a.sql"), "a.sql")) == built(SQLITE)


DUMP = (
    ".bail on\nCOPY staff (id, name) FROM stdin;\n1\tO'Neil\n2\tRay -- retired\n\\.\n"
    "DROP VIEW v\nCREATE TABLE t (a int);\n"
)


def test_the_rows_of_a_dump_are_data_and_not_sql():
    result = score_texts("dbschema", "d.sql", DUMP, DUMP.replace("Ray", "RAY"))
    assert [where for _, where, _, _ in damages(result)] == ["COPY staff, row 2, values"]


def test_a_script_for_a_client_is_written_back_as_it_ran():
    written = DOMAIN.write(DOMAIN.read(DUMP, "d.sql"), "d.sql")
    assert written.startswith(".bail on\n")
    assert score_texts("dbschema", "d.sql", DUMP, written).intact


def test_a_quoted_body_may_create_things():
    text = "CREATE FUNCTION f() RETURNS int AS '\nCREATE RULE r;\nSELECT 1;\n' LANGUAGE sql;\n"
    assert [record.kind for record in DOMAIN.read(text, "f.sql")] == ["statement"]


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        (
            "(a int) ENGINE=InnoDB DEFAULT CHARSET=utf8",
            "(a int) CHARACTER SET utf8 ENGINE InnoDB",
            True,
        ),
        ("(a int) ENGINE=x COLLATE=y", "(a int) ENGINE=y COLLATE=x", False),
        ("(a int DEFAULT (0))", "(a int DEFAULT 0)", True),
        ("(a timestamp(3) without time zone)", "(a timestamp(3))", True),
        (
            "(a int REFERENCES b ON DELETE CASCADE ON UPDATE SET NULL)",
            "(a int REFERENCES b ON UPDATE SET NULL ON DELETE CASCADE)",
            True,
        ),
        (
            "(a int REFERENCES b ON DELETE CASCADE ON UPDATE SET NULL)",
            "(a int REFERENCES b ON UPDATE CASCADE ON DELETE SET NULL)",
            False,
        ),
        ("AS SELECT a / 2.0", "AS SELECT a / 2", False),
        ("AS SELECT 1.0 / a", "AS SELECT 1.00 / a", True),
    ],
)
def test_what_a_database_reads_alike(original, candidate, same):
    texts = (f"CREATE TABLE t {part};" for part in (original, candidate))
    assert score_texts("dbschema", "a.sql", *texts).intact is same


def test_rarer_statements_and_sql_servers_last_comma_are_read_and_written():
    text = "PREPARE p AS SELECT 1;\nCREATE TABLE t (\n  a int,\n);\n"
    records = DOMAIN.read(text, "a.sql")
    assert [record.kind for record in records] == ["statement", "table"]
    assert score_texts("dbschema", "a.sql", text, DOMAIN.write(records, "a.sql")).intact


@pytest.mark.parametrize(
    "statement",
    [
        "CREATE TYPE pair AS (a int, b int)",
        "CREATE FUNCTION f(a int, b int) RETURNS int RETURN a",
        "CREATE TABLE t AS (SELECT a, b FROM u)",
        "CREATE VIRTUAL TABLE t USING fts5(a UNINDEXED, b)",
    ],
)
def test_another_statement_with_a_list_is_no_broken_table(statement):
    assert [record.kind for record in DOMAIN.read(f"{statement};", "a.sql")] == ["statement"]
