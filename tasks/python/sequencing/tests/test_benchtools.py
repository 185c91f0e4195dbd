import unittest

import benchtools as m


class Examples(unittest.TestCase):
    def test_iter_fastq(self):
        self.assertEqual([e.bases for e in m.iter_fastq(["@r1 x", "acg", "+", "III"])], ["ACG"])

    def test_decode_phred(self):
        self.assertEqual(m.decode_phred("!5I"), [0, 20, 40])

    def test_fits_in_well(self):
        self.assertEqual([m.fits_in_well(400), m.fits_in_well(400, True)], [False, True])

    def test_consensus_genome(self):
        self.assertEqual(m.consensus_genome("ACGT", [m.SiteCall("c", 2, "CG", "C", 10, (5, 5))]), "ACT")

    def test_expected_errors(self):
        self.assertEqual(round(m.expected_errors([10, 20]), 3), 0.11)

    def test_artefact_flags(self):
        self.assertEqual(m.artefact_flags(m.SiteCall("c", 9, "A", "T", 90, (40, 0)), set()), {"StrandBias"})

    def test_normalising_volumes(self):
        self.assertEqual(m.normalising_volumes({"A1": 8.0}, 2.0, 20.0), {"A1": (5.0, 15.0)})

    def test_bench_map(self):
        self.assertEqual(m.bench_map({"H12": m.Content.BLANK})[-4:], ".  -")
