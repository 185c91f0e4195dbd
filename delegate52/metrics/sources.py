"""Any file as text: itself, or for a workbook or Word file its text view."""

from delegate52.documents.text import decode, encode, is_binary
from delegate52.errors import UnreadableError


def source_text(name: str, content: bytes) -> str:
    """Empty for a binary file that has no view, or whose view cannot be made."""
    if not is_binary(content):
        return decode(content)
    from delegate52.domains import views

    try:
        return views.to_view(name, content) if views.has_view(name) else ""
    except UnreadableError:
        return ""


def source_bytes(name: str, text: str, like: bytes) -> bytes:
    """The inverse of `source_text`, for a file of the same sort as `like`."""
    if not is_binary(like):
        return encode(text)
    from delegate52.domains import views

    return views.from_view(name, text)
