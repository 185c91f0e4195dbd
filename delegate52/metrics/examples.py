"""Each built-in domain's own documents, kept beside its spec. `audit` and the tests use them."""

from delegate52.documents.files import Files, read_files
from delegate52.resources import benchmark_folder


def examples(domain: str) -> dict[str, Files]:
    """By name. A file is one document, and so is a folder of files."""
    folder = benchmark_folder("metrics") / "examples" / domain
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return {path.name: read_files(path) for path in paths if not path.name.startswith((".", "__"))}
