"""Changing the XML inside an Office file."""

import io
import zipfile


def with_part_changed(content, part, change):
    output = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        before = source.read(part).decode()
        after = change(before)
        assert after != before
        for name in source.namelist():
            target.writestr(name, after if name == part else source.read(name))
    return output.getvalue()
