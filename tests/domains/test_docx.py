import io

import docx
import pytest

import delegate52
from delegate52.domains.views import from_view, to_view
from tests.support.office import with_part_changed
from tests.support.scoring import damages

NAME = "minutes.docx"
RUN = "<w:r><w:t>Dues stay as they are.</w:t></w:r>"
VIEW = r"""# Allotment society {.title}

## Decisions

Dues stay as they are.

The gate code is **not** to be shared, \*ever\*.

1. Mend the fence
   - north side
2. Order compost

| Plot | Rent |
| --- | --- |
| 4a | 35 |
| To be let | « |
"""


def minutes():
    document = docx.Document()
    document.add_heading("Allotment society", 0)
    document.add_heading("Decisions", 2)
    document.add_paragraph("Dues stay as they are.")
    paragraph = document.add_paragraph("The gate code is ")
    paragraph.add_run("not ").bold = True
    paragraph.add_run("to be shared, *ever*.")
    document.add_paragraph("Mend the fence", "List Number")
    document.add_paragraph("north side", "List Bullet 2")
    document.add_paragraph("Order compost", "List Number")
    table = document.add_table(3, 2)
    for at, text in enumerate(["Plot", "Rent", "4a", "35", "To be let"]):
        table.cell(*divmod(at, 2)).text = text
    table.cell(2, 0).merge(table.cell(2, 1))
    return document


def saved(document):
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


ORIGINAL = saved(minutes())


def score(candidate, original=ORIGINAL):
    return delegate52.score({NAME: original}, {NAME: candidate})


def with_run(xml):
    return with_part_changed(ORIGINAL, "word/document.xml", lambda old: old.replace(RUN, xml))


def test_the_view_is_plain_markdown_and_gives_a_file_that_python_docx_reads():
    assert to_view(NAME, ORIGINAL) == VIEW
    document = docx.Document(io.BytesIO(from_view(NAME, VIEW)))
    assert [p.style.name for p in document.paragraphs[:3]] == ["Title", "Heading 2", "Normal"]
    assert [cell.text for cell in document.tables[0].rows[2].cells] == ["To be let"] * 2
    assert score(saved(document)).intact


@pytest.mark.parametrize(
    ("change", "where"),
    [
        (lambda d: setattr(d.tables[0].cell(1, 1), "text", "53"), "table 1, row 1, column 2"),
        (lambda d: setattr(d.paragraphs[3], "text", d.paragraphs[3].text), 'paragraph "The gate'),
        (lambda d: setattr(d.paragraphs[1], "style", "Heading 3"), 'heading "Decisions", level'),
        (lambda d: setattr(d.paragraphs[5], "style", "List Bullet"), 'list item "north side"'),
    ],
)
def test_damage_is_found_and_named(change, where):
    document = minutes()
    change(document)
    assert where in damages(score(saved(document)))[0][1]


@pytest.mark.parametrize(
    "xml",
    [
        '<w:r><w:t>Dues st</w:t></w:r><w:r><w:rPr><w:b w:val="0"/></w:rPr>'
        "<w:t>ay as they are.</w:t></w:r>",
        f"<w:ins>{RUN}</w:ins><w:del><w:r><w:delText>Dues rise.</w:delText></w:r></w:del>",
        f"<w:sdt><w:sdtPr/><w:sdtContent>{RUN}</w:sdtContent></w:sdt>",
        f'<w:fldSimple w:instr="REF dues">{RUN}</w:fldSimple>',
        f"{RUN}</w:p><w:p>",
    ],
)
def test_the_same_text_in_other_markup_is_intact(xml):
    assert score(with_run(xml)).intact


def test_a_link_made_of_field_codes_is_a_link():
    def mark(step):
        return f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>'

    code = '<w:r><w:instrText> HYPERLINK "https://a.example" </w:instrText></w:r>'
    content = with_run(mark("begin") + code + mark("separate") + RUN + mark("end"))
    assert "[Dues stay as they are.](https://a.example)\n\nThe gate" in to_view(NAME, content)


def test_footnotes_are_compared_by_their_text_and_not_their_ids():
    original = from_view(NAME, "A[^1] and B[^2]\n\n[^1]: First\n[^2]: Second")
    assert score(from_view(NAME, "A[^x] and B[^y]\n\n[^y]: Second\n[^x]: First"), original).intact
    swapped = from_view(NAME, "A[^2] and B[^1]\n\n[^1]: First\n[^2]: Second")
    assert not score(swapped, original).intact


def test_a_lost_page_header_is_reported_beside_the_score():
    document = minutes()
    document.sections[0].header.paragraphs[0].text = "Not yet approved"
    result = score(ORIGINAL, original=saved(document))
    assert result.intact
    assert result.notes == (f"{NAME}: words in page headers: 3 before, 0 after (not scored)",)


def test_a_reworded_page_footer_is_reported_beside_the_score():
    def with_footer(text):
        document = minutes()
        document.sections[0].footer.paragraphs[0].text = text
        return saved(document)

    result = score(with_footer("Approved 9 May"), original=with_footer("Approved 2 May"))
    assert result.notes == (f"{NAME}: words in page footers: 1 of 3 altered (not scored)",)


@pytest.mark.parametrize(
    ("what", "xml", "before", "after"),
    [
        ("equations", "<m:oMath><m:r><m:t>{}</m:t></m:r></m:oMath>", "x=1", "x=2"),
        ("check boxes", '<w:checkBox><w:default w:val="{}"/></w:checkBox>', "0", "1"),
    ],
)
def test_an_altered_equation_or_check_box_is_reported(what, xml, before, after):
    result = score(with_run(RUN + xml.format(after)), with_run(RUN + xml.format(before)))
    assert result.notes == (f"{NAME}: {what}: 1 of 1 altered (not scored)",)


def test_hiding_text_is_damage_and_the_view_carries_it():
    hidden = with_run(RUN.replace("<w:t>", "<w:rPr><w:vanish/></w:rPr><w:t>"))
    assert [found.after for found in score(hidden).damage] == [
        "<hidden>Dues stay as they are.</hidden>"
    ]
    assert score(from_view(NAME, to_view(NAME, hidden)), hidden).intact


@pytest.mark.parametrize(("cell", "same"), [((0, 1), True), ((1, 0), True), ((1, 1), False)])
def test_bold_that_the_table_style_gives_anyway_is_not_damage(cell, same):
    document = minutes()
    document.tables[0].style = "Light Shading"  # a bold first row and first column
    original = saved(document)
    document.tables[0].cell(*cell).paragraphs[0].runs[0].bold = True
    assert score(saved(document), original).intact == same


def test_clauses_count_from_one_again_under_a_numbered_heading():
    document = docx.Document()
    for text, level in (("Rent", 0), ("Due in May", 1), ("Water", 0), ("No hoses", 1)):
        paragraph = document.add_paragraph(text, "Normal" if level else "Heading 1")
        numbering = paragraph._p.get_or_add_pPr().get_or_add_numPr()
        numbering.get_or_add_ilvl().val, numbering.get_or_add_numId().val = level, 99
    levels = (f'<w:lvl w:ilvl="{n}"><w:numFmt w:val="decimal"/></w:lvl>' for n in (0, 1))
    clauses = (
        f'<w:abstractNum w:abstractNumId="99">{"".join(levels)}</w:abstractNum>'
        '<w:num w:numId="99"><w:abstractNumId w:val="99"/></w:num></w:numbering>'
    )
    content = with_part_changed(
        saved(document), "word/numbering.xml", lambda xml: xml.replace("</w:numbering>", clauses)
    )
    assert to_view(NAME, content).endswith(" 1. No hoses\n")


def test_a_deleted_end_of_a_paragraph_joins_it_to_the_next():
    struck = '<w:pPr><w:rPr><w:del w:id="1"/></w:rPr></w:pPr>'
    pieces = [f"{struck}<w:r><w:t>{text}</w:t></w:r></w:p><w:p>" for text in ("Du", "es st")]
    assert score(with_run("".join(pieces) + "<w:r><w:t>ay as they are.</w:t></w:r>")).intact


def test_an_emoji_is_text():
    namespace = "http://schemas.openxmlformats.org/markup-compatibility/2006"
    emoji = (
        f'<w:r><m:AlternateContent xmlns:m="{namespace}"><m:Choice Requires="w16se"/>'
        "<m:Fallback><w:t>👍</w:t></m:Fallback></m:AlternateContent></w:r>"
    )
    assert "as they are.👍" in to_view(NAME, with_run(RUN + emoji))


def test_a_paragraph_that_its_style_hides_is_damage():
    document = minutes()
    document.styles["Body Text"].font.hidden = True
    document.paragraphs[2].style = "Body Text"
    assert not score(saved(document)).intact


def test_a_list_takes_its_numbers_from_its_list_style():
    def through_style(xml):
        definitions = (
            '<w:abstractNum w:abstractNumId="90"><w:styleLink w:val="Clauses"/>'
            '<w:lvl w:ilvl="0"><w:start w:val="7"/><w:numFmt w:val="decimal"/></w:lvl>'
            '</w:abstractNum><w:abstractNum w:abstractNumId="91"><w:numStyleLink w:val="Clauses"/>'
            '</w:abstractNum><w:num w:numId="92"><w:abstractNumId w:val="91"/></w:num>'
        )
        return xml.replace("</w:numbering>", definitions + "</w:numbering>")

    item = with_run('<w:pPr><w:numPr><w:numId w:val="92"/></w:numPr></w:pPr>' + RUN)
    content = with_part_changed(item, "word/numbering.xml", through_style)
    assert "7. Dues stay" in to_view(NAME, content)
