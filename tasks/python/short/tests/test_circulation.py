import unittest

import circulation as m


class Examples(unittest.TestCase):
    def test_hire_charge(self):
        self.assertEqual(m.hire_charge(31, True), 2 * m.hire_charge(30, True))

    def test_overdue_fine(self):
        self.assertEqual([m.overdue_fine(2), m.overdue_fine(5)], [0, 3 * m.FINE_PER_DAY])

    def test_marc_subfields(self):
        self.assertEqual(m.marc_subfields("$aTides /$cI. Roe"), {"a": "Tides", "c": "I. Roe"})

    def test_door_sign(self):
        self.assertEqual(m.door_sign("Annexe", 605), "Annexe: in use until 10:05")

    def test_is_borrower_card(self):
        self.assertEqual([m.is_borrower_card("12345678"), m.is_borrower_card("12345670")], [True, False])

    def test_filing_key(self):
        self.assertEqual(m.filing_key("The Salt Road"), "salt road")
