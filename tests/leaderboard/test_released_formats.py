"""What release 0.1 stored. These files are never made again: a new format gets new ones."""

import shutil

from delegate52.leaderboard.entries import read_entries
from delegate52.leaderboard.site import build_site
from delegate52.relay.folder import RunFolder
from tests.support.bundles import FORMAT_1, checked, said


def test_a_bundle_of_format_1_verifies(tmp_path):
    shutil.unpack_archive(FORMAT_1 / "bundle.zip", tmp_path)
    result = checked(FORMAT_1 / "bundle.zip", RunFolder(tmp_path).tasks())
    assert said(result) == ""
    assert (result.entry.model, result.entry.summary.steps) == ("Loopback", 2)


def test_an_entry_of_format_1_is_published(tmp_path):
    (entry,) = read_entries(FORMAT_1)
    assert entry.summary.samples[0].damage.kind == "deleted"
    assert "Loopback" in build_site([entry], tmp_path).read_text()
