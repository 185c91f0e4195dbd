"""Bundles of real runs, and the means to tamper with them."""

import hashlib
import json
import tempfile
import zipfile
from pathlib import Path

import delegate52
from delegate52.leaderboard.official import named_tasks
from delegate52.leaderboard.packing import pack
from delegate52.leaderboard.verification import verify
from delegate52.relay.blobs import Parcel
from tests.support.relays import table_task, turned
from tests.support.server import ModelServer, blocks

FORMAT_1 = Path(__file__).parents[1] / "leaderboard" / "fixtures" / "format-1"
TASKS = [table_task("stock"), table_task("tools")]


def forgetful_model(request):
    """Loses the last row of each table that it turns back."""
    files = turned(request.files)
    if "stock.csv" in files:
        files["stock.csv"] = b"".join(files["stock.csv"].splitlines(keepends=True)[:-1])
    return blocks(files)


def model_run(out, respond=forgetful_model, editor="llm", tasks=TASKS, **settings):
    with ModelServer(respond) as server:
        settings = {"model": "loopback", "base_url": server.url, "patience": 2} | settings
        assert delegate52.run(editor, tasks, out=out, **settings).complete
    return out


def packed(run, **names):
    bundle = run.with_suffix(".zip")
    pack(run, bundle, **names)
    return bundle


def checked(bundle, tasks=TASKS, **options):
    return verify(bundle, named_tasks(tasks), **options)


def said(verification):
    return "\n".join(map(str, verification.problems))


class Forgery:
    """A bundle's parts as plain values. `add_files` and `add` store under true addresses."""

    def __init__(self, bundle):
        with zipfile.ZipFile(bundle) as archive:
            self.members = {name: archive.read(name) for name in archive.namelist()}
        self.submission = json.loads(self.members["submission.json"])
        self.manifest = json.loads(self.members["manifest.json"])
        self.steps = list(map(json.loads, self.members["steps.jsonl"].splitlines()))

    def step(self, number):
        """Of the first relay."""
        return self.steps[number - 1]

    def blob(self, address):
        return self.members[blob_name(address)]

    def files(self, address):
        return {name: self.blob(found) for name, found in json.loads(self.blob(address)).items()}

    def add(self, content):
        address = hashlib.sha256(content).hexdigest()
        self.members[blob_name(address)] = content
        return address

    def add_files(self, files):
        parcel = Parcel()
        address = parcel.add_files(files)
        for content in parcel.blobs.values():
            self.add(content)
        return address

    def rewrite_transcript(self, number, change):
        """`change` alters the list of stored turns in place."""
        turns = json.loads(self.blob(self.step(number)["transcript"]))
        change(turns)
        self.step(number)["transcript"] = self.add(json.dumps(turns).encode())

    def renew_scores(self):
        """A run from another scorer is scored afresh, so no stored score can give it away."""
        self.manifest["scorer_digest"] = "0" * 64

    def save(self, folder):
        records = {
            "submission.json": json.dumps(self.submission),
            "manifest.json": json.dumps(self.manifest),
            "steps.jsonl": "".join(json.dumps(step) + "\n" for step in self.steps),
        }
        path = Path(tempfile.mkdtemp(dir=folder), "forged.zip")
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in (self.members | records).items():
                archive.writestr(name, content)
        return path


def blob_name(address):
    return f"blobs/{address[:2]}/{address}"
