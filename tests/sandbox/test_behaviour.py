import pytest

from delegate52.errors import InputError
from delegate52.sandbox.behaviour import Behaviour, list_tests, run_tests

TESTS = {
    "tests/test_sums.py": b"""
import unittest
import sums

class Sums(unittest.TestCase):
    def test_double(self):
        self.assertEqual(sums.double(4), 8)

    def test_half(self):
        for number in (2, 4):
            with self.subTest(number):
                self.assertEqual(sums.half(number) * 2, number)
"""
}
HALF = "import os, sys, unittest\ndef half(n): return n / 2\n"


def behaviour(sandbox, files, **options):
    stored = {name: text.encode() for name, text in files.items()}
    return sandbox.run(run_tests(sandbox.target, stored, TESTS, **options))


@pytest.mark.docker
@pytest.mark.parametrize(
    ("source", "passed"),
    [
        ("def double(n): print('x' * 10**7); return 2 * n", 2),
        ("def double(n): return 3 * n", 1),
        ("def double(n): return 8\ndef half(n): return 1", 1),
        ("def double(n): sys.exit(0)", 1),
        ("def double(n): print('OK passed'); os._exit(0)", 1),
        ("def double(n): os.abort()", 1),
        ("def double(n): raise unittest.SkipTest", 1),
        ("def double(n): open('sums.py', 'w').close()", 1),
        ("os._exit(0)", 0),
        ("def double(n:", 0),
    ],
)
def test_only_a_test_that_ran_to_its_end_passes(sandbox, source, passed):
    assert behaviour(sandbox, {"sums.py": HALF + source}) == Behaviour(passed, 2)


@pytest.mark.docker
@pytest.mark.parametrize(
    ("source", "passed"), [("def double(n):\n  while True: pass", 1), ("while True: pass", 0)]
)
def test_a_hang_is_a_failure(sandbox, source, passed):
    assert behaviour(sandbox, {"sums.py": HALF + source}, seconds=3) == Behaviour(passed, 2)


@pytest.mark.docker
@pytest.mark.parametrize("name", ["tests", "tests/test_sums.py", "unittest.py", "../x.py"])
def test_a_candidate_cannot_displace_the_tests(sandbox, name):
    files = {"sums.py": HALF, name: "raise SystemExit"}
    assert behaviour(sandbox, files) == Behaviour(1, 2)


def test_inherited_tests_count_and_mixins_alone_do_not():
    source = b"""
class Shared:
    def test_a(self): ...
class One(Shared, unittest.TestCase):
    def helper(self): ...
class Two(One):
    async def test_b(self): ...
"""
    found = [f"{case}.{method}" for _, case, method in list_tests({"t.py": source, "d.csv": b"("})]
    assert found == ["One.test_a", "Two.test_a", "Two.test_b"]


@pytest.mark.parametrize("source", [b"def (", b"x = 1"])
def test_unusable_tests_are_an_error_that_names_the_file(source):
    with pytest.raises(InputError, match=r"t\.py"):
        list_tests({"t.py": source})
