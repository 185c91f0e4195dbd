import unittest

import upkeep as m


class Examples(unittest.TestCase):
    def test_snapshot_stamp(self):
        self.assertEqual(m.snapshot_stamp("a_b_20240131T0215.tar")[0], "a_b")

    def test_signing_orders(self):
        self.assertEqual(m.signing_orders(["a.example.org", "example.net"]), [["a.example.org"], ["example.net"]])

    def test_request_objection(self):
        self.assertEqual(m.request_objection("GET", "/a/../b", 0), 400)

    def test_archive_size_text(self):
        self.assertEqual(m.archive_size_text(1536), "1.5 KiB")

    def test_leaf_covers(self):
        self.assertEqual(m.leaf_covers(m.TlsLeaf(("*.example.org",), None, None), "a.b.example.org"), False)

    def test_latency_percentile(self):
        self.assertEqual(m.latency_percentile([9, 1, 5, 70], 0.75), 9)

    def test_rollout_waves(self):
        self.assertEqual(m.rollout_waves(list("abcd")), [["a"], ["b", "c"], ["d"]])

    def test_dump_alarms(self):
        self.assertEqual(m.dump_alarms([], None), ["never saved"])
