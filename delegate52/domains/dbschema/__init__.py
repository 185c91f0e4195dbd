"""SQL schemas, as PostgreSQL, MySQL, SQLite and SQL Server write them. Nothing is executed.

| kind       | fields                                                         | children      |
|------------|----------------------------------------------------------------|---------------|
| table      | name, create (`CREATE TEMPORARY TABLE`), options               | columns, keys |
| column     | name, type, nullable, default, primary_key, unique,            |               |
|            | references, check, comment, options                            |               |
| constraint | name, definition: a key, an index or a check inside the table  |               |
| index      | name, table, create, definition                                |               |
| statement  | code: a view, a trigger, an `ALTER TABLE`, an `INSERT`         |               |
| data       | code: `COPY ... FROM stdin`                                    | rows          |
"""

from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.dbschema.reader import read_schema
from delegate52.domains.dbschema.tokens import TOKEN
from delegate52.domains.dbschema.writer import write_schema

_KEYWORDS = ("CREATE", "TABLE", "NOT", "NULL", "DEFAULT", "PRIMARY", "KEY", "REFERENCES")


class Dbschema(TextDomain):
    name = "dbschema"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_schema(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_schema(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        head, mark, data = text.partition(" stdin")  # rows are compared exactly

        def replacing(spellings: Mapping[str, str]) -> str:
            return TOKEN.sub(lambda found: spellings.get(found[0], found[0]), head) + mark + data

        return {
            "keywords in lower case": replacing({word: word.lower() for word in _KEYWORDS}),
            "a line break after each comma": replacing({",": ",\n "}),
            "space inside parentheses": replacing({"(": "( ", ")": " )"}),
        }


DOMAIN = Dbschema()
