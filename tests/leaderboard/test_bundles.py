"""What goes into a bundle, and what a bundle may not be."""

import json
import random
import shutil
import zipfile

import pytest

import delegate52
from delegate52.agents.editor import ParkRelayError, StepResult
from delegate52.errors import Delegate52Error, InputError
from delegate52.leaderboard import bundle as bundles
from delegate52.leaderboard.packing import pack
from tests.support.bundles import FORMAT_1, TASKS, Forgery, checked, model_run, packed
from tests.support.relays import Scripted, turned

KEY = "sk-test-0123456789abcdef"


def contents(bundle):
    return b"\n".join(Forgery(bundle).members.values()).decode()


def test_a_bundle_holds_no_key_url_or_path(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    body = {"proxy": "https://gpu7.internal/v1", "adapter": "C:\\Users\\kim\\lora", "stop": "</s>"}
    settings = {"model": "/home/kim/weights/tiny-7b", "headers": {"X-Team": "skunkworks"}}
    run = model_run(tmp_path / "run", round_trips=1, extra_body=body, **settings)
    text = contents(packed(run))
    for private in (KEY, "127.0.0.1", "gpu7", "kim", "X-Team", "skunkworks", str(tmp_path)):
        assert private not in text
    entry = checked(packed(run)).entry
    assert entry.model == "tiny-7b"
    assert entry.settings["extra_body"] == {
        "proxy": "[withheld]",
        "adapter": "lora",
        "stop": "</s>",
    }


def test_an_incomplete_run_is_refused_and_its_outage_stays_private(tmp_path):
    def outage(step):
        raise ParkRelayError("gpu7.internal is down")

    run = tmp_path / "run"
    delegate52.run(Scripted(outage), TASKS[:1], out=run, round_trips=1)
    with pytest.raises(Delegate52Error, match="incomplete, with 0 of 2 steps"):
        packed(run)
    delegate52.run(Scripted(), TASKS[:1], out=run, round_trips=1)
    assert "gpu7" not in contents(packed(run))
    assert checked(packed(run), TASKS[:1]).entry.summary.abandoned_attempts >= 1


def test_a_key_that_an_editor_stored_stops_the_packing(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    leaky = Scripted(lambda step: StepResult(files=turned(step.files) | {".env": KEY.encode()}))
    delegate52.run(leaky, TASKS[:1], out=tmp_path / "run", round_trips=1)
    with pytest.raises(InputError, match="holds your API key"):
        packed(tmp_path / "run")
    assert [path.name for path in tmp_path.iterdir()] == ["run"]


def test_packing_again_gives_the_same_bytes_and_spares_other_files(run, bundle, tmp_path):
    again = shutil.copy(bundle, tmp_path / "again.zip")
    pack(run, again, model="Loopback", vendor="Tests")
    assert again.read_bytes() == bundle.read_bytes()
    (tmp_path / "thesis.zip").write_text("years of work")
    with pytest.raises(InputError, match="exists and is not a bundle"):
        pack(run, tmp_path / "thesis.zip")


def test_an_unzipped_bundle_is_a_run(bundle, entry, tmp_path):
    shutil.unpack_archive(bundle, tmp_path)
    assert delegate52.load_run(tmp_path).report()["ranked"]["20"] == entry.last.ranked.value


@pytest.mark.parametrize(
    "name", ["../escaped", "blobs/../../escaped", "..\\escaped", "conftest.py", "{absolute}"]
)
def test_only_a_runs_names_are_unpacked(bundle, tmp_path, name):
    forgery = Forgery(bundle)
    forgery.members[name.format(absolute=tmp_path / "escaped")] = b"print()"
    with pytest.raises(InputError, match="no part of a bundle"):
        bundles.unpack(forgery.save(tmp_path), tmp_path / "unpacked")
    assert not list(tmp_path.rglob("*escaped")) and not (tmp_path / "unpacked").exists()


@pytest.mark.parametrize(
    ("limit", "value", "message"),
    [
        ("MAX_BYTES", 500_000, "unpacks to more than"),
        ("MAX_MEMBER_BYTES", 500_000, "unpacks to more than"),
        ("MAX_MEMBERS", 10, "more than 10 files"),
    ],
)
def test_size_is_capped(bundle, tmp_path, monkeypatch, limit, value, message):
    forgery = Forgery(bundle)
    forgery.add(bytes(1_000_000))
    monkeypatch.setattr(bundles, limit, value)
    with pytest.raises(InputError, match=message):
        bundles.unpack(forgery.save(tmp_path), tmp_path / "unpacked")
    assert not (tmp_path / "unpacked").exists()


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize(
    ("name", "method", "message"),
    [
        ("steps.jsonl", zipfile.ZIP_DEFLATED, "twice"),
        (f"blobs/00/{'0' * 64}", zipfile.ZIP_BZIP2, "not compressed with deflate"),
    ],
)
def test_odd_members_are_refused(bundle, tmp_path, name, method, message):
    path = shutil.copy(bundle, tmp_path / "odd.zip")
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr(name, b"", method)
    with pytest.raises(InputError, match=message):
        checked(path)


@pytest.mark.parametrize("part", ["submission", "manifest"])
def test_a_newer_format_is_refused(bundle, tmp_path, part):
    forgery = Forgery(bundle)
    getattr(forgery, part)["format"] = 99
    with pytest.raises(InputError, match=rf"forged.zip.*{part}.json: has format 99.*upgrade"):
        checked(forgery.save(tmp_path))


def test_a_damaged_zip_is_refused_or_reads_as_it_was(tmp_path):
    bundle = FORMAT_1 / "bundle.zip"  # a new one has other bytes each time
    whole, rng = bundle.read_bytes(), random.Random(0)
    for attempt in range(60):
        content = bytearray(whole)
        for _ in range(3):
            content[-rng.randrange(1, len(whole) // rng.choice([1, 5, 500]))] = rng.randrange(256)
        path, folder = tmp_path / "damaged.zip", tmp_path / str(attempt)
        path.write_bytes(content)
        try:
            bundles.unpack(path, folder)
        except InputError as error:
            assert "damaged.zip" in str(error)
        else:
            assert json.loads((folder / "manifest.json").read_bytes()) == Forgery(bundle).manifest
