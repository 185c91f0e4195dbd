"""What a container may use, and how a model is told that it met a limit."""

from msgspec import Struct

from delegate52.documents.files import MAX_FILE_BYTES, MAX_FOLDER_FILES

MIB = 2**20


class Limits(Struct, frozen=True, kw_only=True):
    memory_mib: int = 2048
    """For all processes together, and the files: the writable folders live in memory."""
    processes: int = 256
    """Threads count too."""
    cpus: float = 1.0
    disk_mib: int = 256
    """For each writable folder."""
    output_mib: int = 64
    """A program that prints more is ended."""

    def explain(self, limit: str, seconds: float) -> str:
        return {
            "time": f"It was ended at the time limit of {seconds:g} seconds.",
            "output": f"It was ended for printing more than {self.output_mib} MiB of output.",
            "memory": f"It ran out of memory: the limit is {self.memory_mib} MiB.",
            "processes": f"It met the limit of {self.processes} processes and threads.",
            "disk": f"The disk is full: the limit is {self.disk_mib} MiB. Delete some files.",
            "files": (
                f"The workspace holds more than can be kept: {MAX_FOLDER_FILES:,} files and "
                f"{MAX_FILE_BYTES // MIB} MiB in all. Delete some files."
            ),
            "container": (
                "It brought down the sandbox. A new one holds the files as they were before it ran."
            ),
        }[limit]
