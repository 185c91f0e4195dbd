"""A register exported as a delimited table."""

import csv
import io
from decimal import Decimal
from math import prod

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.labelled_rows import labelled_rows


def generate(brief: Brief) -> Draft:
    rows = list(labelled_rows(brief))
    titles = list(brief["columns"])
    text = io.StringIO()
    text.writelines(f"{line}\n" for line in brief.get("heading", ()))
    writer = csv.DictWriter(
        text, titles, delimiter=brief.get("separator", ","), lineterminator="\n"
    )
    writer.writeheader()
    for row in rows:
        for title, factors in brief.get("products", {}).items():
            row.cells[title] = f"{prod(Decimal(row.cells[factor]) for factor in factors):.2f}"
        writer.writerow(row.cells)
    answers = {"split": [row.case for row in rows], "classify": [row.remark for row in rows]}
    words = {
        "columns": {title: title for title in titles},
        "last_columns": {title: title for title in titles[-2:]},
        "key": titles[0],
    }
    return Draft({brief["file"]: text.getvalue()}, answers, words)
