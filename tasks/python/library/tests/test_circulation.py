import unittest

import circulation as m


class Examples(unittest.TestCase):
    def test_stock_by_class(self):
        self.assertEqual(m.stock_by_class(["641.5 NG", "REF 603 AB", "F SMI"]), {600: 1})

    def test_hire_charge(self):
        self.assertEqual(m.hire_charge(31, True), 2 * m.hire_charge(30, True))

    def test_read_kiosk_export(self):
        self.assertEqual(m.read_kiosk_export("HDR\n31|C7|2024-03-09|2")[0].renewals, 2)

    def test_is_borrower_card(self):
        self.assertEqual([m.is_borrower_card("12345678"), m.is_borrower_card("12345670")], [True, False])

    def test_door_sign(self):
        self.assertEqual(m.door_sign("Annexe", 605), "Annexe: in use until 10:05")

    def test_marc_subfields(self):
        self.assertEqual(m.marc_subfields("$aTides /$cI. Roe"), {"a": "Tides", "c": "I. Roe"})

    def test_read_drivers_list(self):
        self.assertEqual(m.read_drivers_list("Ash, 2.5 km, plug # by the pond"), [m.VillageHalt("Ash", 2.5, 0, True)])

    def test_filing_key(self):
        self.assertEqual(m.filing_key("The Salt Road"), "salt road")
