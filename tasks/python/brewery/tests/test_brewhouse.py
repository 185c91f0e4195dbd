import unittest

import brewhouse as m


class Examples(unittest.TestCase):
    def test_alcohol_by_volume(self):
        self.assertEqual(m.alcohol_by_volume(1.050, 1.012), 5.0)

    def test_lauter_risks(self):
        self.assertEqual(m.lauter_risks([], [(66, 20)]), ["only 20 minutes for the enzymes"])

    def test_fill_sample_passes(self):
        self.assertEqual(m.fill_sample_passes([450, 450, 450, 450, 420]), False)

    def test_read_rest_programme(self):
        self.assertEqual(m.read_rest_programme("64°/40 > 78°C"), [(64, 40), (78, 0)])

    def test_reason_not_to_chill(self):
        self.assertEqual(m.reason_not_to_chill([], 1.01), "no readings yet")

    def test_yeast_is_comfortable(self):
        self.assertEqual(m.yeast_is_comfortable("lager", 19), False)

    def test_aged_alpha(self):
        self.assertEqual(m.aged_alpha(6.5, 0, True), 6.5)

    def test_cellar_board(self):
        self.assertEqual(m.cellar_board({"FV2": []}), "FV2: empty")
