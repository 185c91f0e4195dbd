import unittest

import payrun as m


class Examples(unittest.TestCase):
    def test_statement_amount(self):
        self.assertEqual(m.statement_amount("1.204,50 S"), -1204.5)

    def test_carry_over(self):
        self.assertEqual(m.carry_over(20, False), m.CARRY_LIMIT)

    def test_clock_face(self):
        self.assertEqual(m.clock_face(-65), "-1h05")

    def test_requested_days(self):
        self.assertEqual(len(m.requested_days("30.12.-2.1., 14.8.", 2023)), 5)

    def test_gratuities_from_till(self):
        self.assertEqual(m.gratuities_from_till("== Bar ==\n17 GRAT 4,50\n18 GRAT 2,00 VOID"), {"bar": 2.5})

    def test_jar_count_doubt(self):
        self.assertEqual(m.jar_count_doubt([5, 7], {"a", "b"}, 0), "the counts differ by 2")

    def test_wage_for_hours(self):
        self.assertEqual(m.wage_for_hours(m.Decimal(10), m.Decimal("14.50")), 145)

    def test_submission_day(self):
        self.assertEqual(m.submission_day(m.date(2024, 4, 29), set()).day, 25)
