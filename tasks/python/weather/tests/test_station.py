import unittest

import station as m


class Examples(unittest.TestCase):
    def test_beaufort_force(self):
        self.assertEqual(m.beaufort_force(18), 8)

    def test_decode_mwv(self):
        self.assertEqual(m.decode_mwv("$WIMWV,270,R,36,K,A*00"), (10.0, 270.0))

    def test_lift_bulletin(self):
        self.assertEqual(m.lift_bulletin(m.VaneSample(6, 225), 8), "SW force 4.")

    def test_suspect_spikes(self):
        self.assertEqual(m.suspect_spikes([1, 2, 14, 2, 12, 12]), [2, 3])

    def test_water_equivalent(self):
        self.assertEqual(m.water_equivalent([m.PitLayer(20, "RG", 3, 250)]), 50)

    def test_manual_gauge_entry(self):
        self.assertEqual([m.manual_gauge_entry("TR"), m.manual_gauge_entry("3,4")], [0.05, 3.4])

    def test_within_climate(self):
        self.assertEqual([m.within_climate(3), m.within_climate(85)], [True, False])

    def test_frost_note(self):
        self.assertEqual(m.frost_note(m.Extremes(-2)), "Ice day, -2.0 to -2.0 °C")
