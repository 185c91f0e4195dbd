"""The BINARY and BINARY2 serializations, as the rows that TABLEDATA would hold."""

import base64
import math
import re
import struct
from collections.abc import Iterator, Sequence
from io import BytesIO

from delegate52.documents.model import Record, opaque

_CODES = {"unsignedByte": "B", "short": "h", "int": "i", "long": "q", "float": "f", "double": "d"}
_ENCODINGS = {"char": "utf-8", "boolean": "ascii", "unicodeChar": "utf-16-be"}
_SHAPE = re.compile(r"((?:[1-9][0-9]{0,5}x){0,4})(?:([1-9][0-9]{0,5})|[0-9]*\*)")


def as_table_data(data: Record, columns: Sequence[Record]) -> Record:
    """Unchanged, unless it holds one stream of its own in base64."""
    streams = [child for child in data.children if child.fields.get("encoding") == "base64"]
    if not columns or len(data.children) != 1 or not streams or "href" in streams[0].fields:
        return data
    try:
        content = base64.b64decode(streams[0].fields.get("text", ""), validate=True)
    except ValueError:
        return data
    rows = list(_rows(content, columns, has_nulls=data.kind == "BINARY2"))
    is_read = all(row.kind == "TR" for row in rows[:1])
    return Record("TABLEDATA", {}, rows, data.line) if is_read else data


def _rows(content: bytes, columns: Sequence[Record], has_nulls: bool) -> Iterator[Record]:
    stream = BytesIO(content)
    width = math.ceil(len(columns) / 8) * has_nulls
    while (start := stream.tell()) < len(content):
        try:
            nulls = _bits(_take(stream, width)).ljust(len(columns), "0")
            texts = [_value(stream, column) for column in columns]
        except ValueError:
            yield opaque(content[start:].hex())
            return
        cells = zip(texts, nulls, strict=False)
        yield Record("TR", {}, [Record("TD", {"text": t} if n == "0" else {}) for t, n in cells])


def _take(stream: BytesIO, size: int) -> bytes:
    content = stream.read(min(size, 2**31))
    if len(content) < size:
        raise ValueError("the stream ends inside a row")
    return content


def _bits(content: bytes) -> str:
    return "".join(f"{byte:08b}" for byte in content)


def _value(stream: BytesIO, column: Record) -> str:
    datatype = column.fields.get("datatype", "")
    if not (shape := _SHAPE.fullmatch(column.fields.get("arraysize", "1"))):
        raise ValueError("no size of an array")
    count = int(shape[2]) if shape[2] else int.from_bytes(_take(stream, 4))
    count *= math.prod(map(int, shape[1].split("x")[:-1]))
    if datatype == "bit":
        return _bits(_take(stream, (count + 7) // 8))[:count]
    if datatype in _ENCODINGS:
        content = _take(stream, count * (2 if datatype == "unicodeChar" else 1))
        text = content.decode(_ENCODINGS[datatype], "backslashreplace").partition("\0")[0]
        printable = text if text.isprintable() else ascii(" ".join(text.split()))[1:-1]
        return " ".join(printable if datatype == "boolean" else printable.split()).strip()
    if not (code := _CODES.get(datatype.removesuffix("Complex"))):
        raise ValueError("no type of VOTable")
    count *= 2 if datatype.endswith("Complex") else 1
    content = _take(stream, count * struct.calcsize(f">{code}"))
    return " ".join(_number(number, code) for number in struct.unpack(f">{count}{code}", content))


def _number(value: float, code: str) -> str:
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else "+Inf" if value > 0 else "-Inf"
    if code != "f":
        return repr(value)
    # The fewest digits that give the same single-precision number.
    shorter = (f"{value:.{digits}g}" for digits in (6, 7, 8))
    same = (t for t in shorter if abs(value) < 3e38 and _single(float(t)) == _single(value))
    return next(same, f"{value:.9g}")


def _single(value: float) -> bytes:
    return struct.pack(">f", value)
