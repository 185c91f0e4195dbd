"""A Word document as Markdown."""

from delegate52.documents.model import Record
from delegate52.domains.docx.reader import read_document
from delegate52.domains.docx.writer import write_document
from delegate52.domains.markdown import blocks
from delegate52.domains.markdown.reader import read_markdown
from delegate52.domains.markdown.writer import write_markdown
from delegate52.errors import UnreadableError

GUIDE = """A Word file (.docx) is shown as Markdown. Write it the same way, under its .docx name.
- Headings, lists, quotes, tables, links, **bold** and _italic_ are as usual, with a blank line
  between paragraphs. `# Text {.title}` is the document's title, and {.subtitle} its subtitle.
- <u>, <sup> and <sub> work as in HTML, and <br> breaks a line, also in a table cell.
  <hidden> encloses hidden text.
- A cell that holds only « is merged with the cell to its left; only ^, with the cell above.
- `[^1]` marks a footnote and a line `[^1]: text` holds it; `[^end1]` is an endnote."""


def to_view(content: bytes) -> str:
    return write_markdown(read_document(content))


def from_view(text: str) -> bytes:
    try:
        return write_document(read_markdown(text))
    except (UnreadableError, RecursionError):
        return write_document([Record(blocks.CODE, {"text": text})])
