"""Joins the folders of a run's shards into the one folder that a single run would have left."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from delegate52.errors import InputError
from delegate52.relay.durable import as_lines, replace_file
from delegate52.relay.folder import ABANDONED, RunFolder
from delegate52.relay.plan import differences, with_image
from delegate52.relay.records import Manifest, RelayId, StepRecord
from delegate52.relay.summary import RunSummary, summarise
from delegate52.relay.writer import stored_run, writing
from delegate52.version import __version__

_BLOBS_AT_ONCE = 1_000


def merge(paths: Sequence[Path], out: Path) -> RunSummary:
    """The shards are only read. Relays that none of them finished stay open in `out`."""
    if out.resolve() in {path.resolve() for path in paths}:
        raise InputError(f"{out}: is one of the shards; merge into a new folder")
    shards = [RunFolder(path) for path in paths]
    manifest, records = _joint_manifest(shards), _records(shards)
    with writing(out) as writer:
        if (earlier := stored_run(out)) and earlier.records():
            raise InputError(f"{out}: holds a run already; merge into a new folder")
        copied: set[str] = set()
        for shard, own in zip(shards, records, strict=True):
            needed = sorted(shard.addresses(own) - copied)
            for start in range(0, len(needed), _BLOBS_AT_ONCE):
                batch = needed[start : start + _BLOBS_AT_ONCE]
                writer.journal.write({address: shard.blobs.read(address) for address in batch})
            copied.update(needed)
        # The records last: a merge that was cut short can then be done again.
        writer.save_manifest(manifest)
        if abandoned := [attempt for shard in shards for attempt in shard.abandoned()]:
            replace_file(out / ABANDONED, as_lines(abandoned))
        writer.replace_records([record for own in records for record in own])
    return summarise(out)


def _joint_manifest(shards: Sequence[RunFolder]) -> Manifest:
    first = shards[0]
    whole = joint = replace(first.manifest, only=None)
    for shard in shards:
        if shard.manifest.imported_from:
            raise InputError(f"{shard.path}: was imported from logs, and is no shard")
        own = replace(shard.manifest, only=None)
        if found := list(differences(whole, own)) or list(differences(own, whole)):
            problem = "; ".join(found)
            raise InputError(f"{first.path} and {shard.path} are not of one run: {problem}")
        for image in filter(None, (*own.earlier_images, own.editor.sandbox_image)):
            joint = with_image(joint, image)
    created = min(shard.manifest.created for shard in shards)
    return replace(joint, version=__version__, created=created, updated=datetime.now(UTC))


def _records(shards: Sequence[RunFolder]) -> list[list[StepRecord]]:
    """Of each shard. To choose between two attempts at a relay would be to choose its score."""
    holders: dict[RelayId, Path] = {}
    records = []
    for shard in shards:
        begun = {relay: steps for relay, steps in shard.relays().items() if steps}
        if twice := min(begun.keys() & holders.keys(), default=None):
            both = f"{holders[twice]} and {shard.path}"
            raise InputError(f"{both} both hold {twice.task}, repeat {twice.repeat}")
        holders |= dict.fromkeys(begun, shard.path)
        records.append([record for steps in begun.values() for record in steps])
    return records
