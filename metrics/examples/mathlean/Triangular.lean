import Mathlib.Tactic
import Mathlib.Data.Nat.Basic

/-!
# Triangular numbers
A closed form, and some facts about small cases.
-/

namespace Triangular

open Nat

/-- The sum of the numbers from 1 to `n`. -/
def tri : ℕ → ℕ
  | 0 => 0
  | n + 1 => tri n + (n + 1)

@[simp]
theorem tri_zero : tri 0 = 0 := rfl

lemma tri_succ (n : ℕ) : tri (n + 1) = tri n + (n + 1) := rfl

/-- Twice a triangular number is a product of neighbours. -/
theorem two_mul_tri (n : ℕ) :
    2 * tri n = n * (n + 1) := by
  induction n with
  | zero => rfl
  | succ k ih =>
    rw [tri_succ, Nat.mul_add, ih]
    ring

-- Small cases
example : tri 4 = 10 := by decide

theorem small_cases : tri 2 = 3 ∧ tri 3 = 6 := by
  constructor
  · rw [tri_succ]
    rfl
  · decide

section Stacks

variable (rows : ℕ)

structure Stack where
  height : ℕ
  spare : ℕ := 0
  deriving Repr

def Stack.size (s : Stack) : ℕ := tri s.height + s.spare

instance : Inhabited Stack := ⟨{ height := 1 }⟩

theorem grows : tri rows ≤ tri (rows + 1) := by
  rw [tri_succ]
  omega

end Stacks

#eval tri 100

end Triangular
