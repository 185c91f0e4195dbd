import pytest

from delegate52.domains.mathlean import DOMAIN
from tests.support.scoring import Example, damages, score_texts

PROOFS = Example("mathlean", "Triangular.lean")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("tri : ℕ → ℕ", "tri : ℕ->ℕ"),
        ("[tri_succ, Nat.mul_add, ih]", "[tri_succ,\n      Nat.mul_add, ih]"),
        ("by decide", "by\n  decide"),
        ("@[simp]\n", "@[simp] "),
        ("  rw [tri_succ]\n  omega", "    rw [tri_succ]\n    omega"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert PROOFS.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("by decide", "by sorry"),
        ("tri rows ≤", "tri rows <"),
        ("    rfl\n  ·", "  rfl\n  ·"),
        ("@[simp]\n", ""),
        ("Twice", "Thrice"),
        ("end Stacks", ""),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not PROOFS.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(PROOFS.replacing("tri 0 = 0", "tri 0 = 1")) == [
        (
            "corrupted",
            "namespace Triangular, theorem tri_zero, statement",
            ": tri 0 = 0",
            ": tri 0 = 1",
        )
    ]


def test_broken_syntax_costs_little_beyond_its_record():
    assert 0.85 < PROOFS.replacing("(n + 1) := rfl", "(n + 1 := rfl").score < 1


def test_an_alternative_belongs_to_the_match_that_it_is_aligned_with():
    text = "def f : A\n  | 0, b => match b with\n    | 0 => 1\n{}| _ => 2\n"
    assert not score_texts("mathlean", "F.lean", text.format("    "), text.format("  ")).intact


def test_rarer_commands_are_no_part_of_the_proof_above_them():
    text = "theorem t : p := by\n  simp\ngrind_pattern t => p\nproof_wanted u : q\nseal f\n"
    kinds = [record.kind for record in DOMAIN.read(text, "A.lean")]
    assert kinds == ["declaration", "command", "command", "command"]


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("by exact xs[0]", "by exact xs [0]", False),
        ("by simp[h]", "by simp [h]", True),
        ("(f x).1", "(f x) .1", False),
        ("f $ x", "f <| x", True),
        ("by\n  · simp\n  · ring", "by\n  . simp\n  . ring", True),
        ("by\n  rw [a,\n    b]", "by\n  rw [a,\n  b]", True),
        ("\n  let a := g\n  x y", "\n  let a := g x\n  y", False),
        (
            "by\n  calc a = c := h\n    _ ≤ b := k",
            "by\n  calc\n    a = c := h\n    _ ≤ b := k",
            True,
        ),
    ],
)
def test_spacing_counts_only_where_lean_reads_it(original, candidate, same):
    texts = (f"theorem t : p := {part}\n" for part in (original, candidate))
    assert score_texts("mathlean", "A.lean", *texts).intact is same
