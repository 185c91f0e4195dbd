"""A VOTable of invented sources, with an observer's remarks on each."""

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cue_deck import CueDeck, Names, is_cramped, item_count
from delegate52.tasks.generators.xml_text import block, comment, document, leaf, line, remark


def generate(brief: Brief) -> Draft:
    kinds, troubles, names = CueDeck(brief, "kinds"), CueDeck(brief, "troubles"), Names("{}.{}")
    optional = [] if is_cramped(brief) else brief["optional"]
    columns = [*brief["position"], brief["measure"], *optional, *brief["texts"]]
    rows = []
    for number in range(item_count(brief)):
        cells = {"Name": names.unique(brief.fill(brief["designation"]))}
        cells |= {name: brief.fill(span) for name, span in brief["field"].items()}
        cells["Epoch"] = brief.fill(brief["epochs"])
        for column in [brief["measure"], *optional]:
            missing = column in optional and brief.chance(0.15)
            cells[column["name"]] = "" if missing else brief.fill(column["values"])
        cells |= {"Notes": kinds.draw(), "Log": troubles.draw()}
        row = line("TR", [leaf("TD", cells[column["name"]]) for column in columns])
        rows += [remark(brief, 0.05 * bool(number)), row]
    table = [leaf("DESCRIPTION", brief["title"]), leaf("PARAM", **brief["parameter"])]
    table += [*map(_field, columns), block("DATA", [block("TABLEDATA", rows)])]
    resource = [leaf("COOSYS", ID="sky", system="ICRS"), block("TABLE", table, name=brief["table"])]
    body = [comment(f"Reduced by {brief.person()}"), block("RESOURCE", resource, type="results")]
    namespace = "http://www.ivoa.net/xml/VOTable/v1.3"
    root = block("VOTABLE", body, version=brief["standard"], xmlns=namespace)
    words = {
        "kinds": kinds.labels,
        "columns": {column["name"]: column["name"] for column in columns} | {"Comment": "#"},
        "measure": brief["measure"]["name"],
        "unit": brief["measure"]["unit"],
    }
    answers = {"by-class": kinds.answers, "quality-flags": troubles.answers}
    return Draft({brief["file"]: document(root)}, answers, words)


def _field(column: dict[str, str]) -> str:
    attributes = {name: value for name, value in column.items() if name not in ("values", "about")}
    if "about" not in column:
        return leaf("FIELD", **attributes)
    return line("FIELD", [leaf("DESCRIPTION", column["about"])], **attributes)
