"""What the image is built on and from, where the engine itself can download nothing."""

import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from delegate52.sandbox.interface import EngineError

# Both as in the Dockerfile's default base.
_SUITE = "bookworm"
_PYTHON = "3.11"
_GLIBC_MINORS = range(17, 37)

_DEBIAN_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}
_UNNEEDED = ("usr/share/doc", "usr/share/info", "usr/share/locale", "usr/share/man")


def download_wheels(requirements: Path, machine: str, folder: Path) -> None:
    """Use this machine's pip, which knows the user's index, proxy and certificates."""
    platforms = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in _GLIBC_MINORS)]
    _run(
        "pip",
        [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"],
        ["--no-deps", "--only-binary=:all:", "--implementation=cp", f"--python-version={_PYTHON}"],
        [f"--platform={platform}_{machine}" for platform in platforms],
        [f"--requirement={requirements}", f"--dest={folder}"],
    )


def make_root_archive(machine: str, scratch: Path) -> Path:
    """Minimal Debian with Python and pip, as a tar file for `docker import`.

    The packages are unpacked, not installed: that needs no chroot and takes seconds.
    """
    root, archive = scratch / "root", scratch / "root.tar"
    packages = _download_packages(machine, scratch / "debootstrap")
    root.mkdir()
    with ThreadPoolExecutor(4) as threads:
        commands = (["dpkg-deb", "--extract", str(package), str(root)] for package in packages)
        list(threads.map(lambda command: _run("dpkg-deb", command), commands))
    _configure(root)
    with tarfile.open(archive, "w") as tar:
        tar.add(root, ".", filter=_as_root)
    return archive


def _download_packages(machine: str, folder: Path) -> list[Path]:
    debootstrap = shutil.which("debootstrap") or shutil.which("debootstrap", path="/usr/sbin")
    if not debootstrap:
        raise EngineError("making a base image locally needs debootstrap, which is not installed")
    _run(
        "debootstrap",
        [debootstrap, "--download-only", "--variant=minbase", "--include=python3,python3-pip"],
        [f"--arch={_DEBIAN_ARCHITECTURES.get(machine, machine)}", _SUITE, str(folder)],
    )
    return sorted(folder.glob("var/cache/apt/archives/*.deb"))


def _configure(root: Path) -> None:
    """The little that the packages' own install scripts would have done and scripts need."""
    for name in ("passwd", "group"):
        shutil.copy(root / f"usr/share/base-passwd/{name}.master", root / "etc" / name)
    for name, target in {"python": "python3", "awk": "mawk", "which": "which.debianutils"}.items():
        (root / "usr/bin" / name).symlink_to(target)
    for folder in _UNNEEDED:
        shutil.rmtree(root / folder)


def _as_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


def _run(tool: str, *arguments: list[str]) -> None:
    command = [argument for group in arguments for argument in group]
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise EngineError(f"cannot run {tool}: {error.strerror}") from error
    if done.returncode:
        lines = (done.stderr.strip() or done.stdout.strip() or "no message").splitlines()
        raise EngineError(f"{tool} failed: {lines[-1]}")
