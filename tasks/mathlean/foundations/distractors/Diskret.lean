import Mathlib

/-! # Diskrete Strukturen (English track), Übungsleitung Marta Dlamini -/

namespace Diskret

open Function

/-- Upload by midnight on day 63 of term. -/
lemma aufgabe1_flipped (P Q : ℕ → Prop) (h : P 6 ∧ Q 13) : Q 13 ∧ P 6 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Part a of question 3 in the final. -/
lemma aufgabe2_factor_left (n : ℕ) (h : 88 ∣ n) : 8 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨11 * k, by omega⟩

/-- Retired in 2021 and kept for the record. -/
lemma aufgabe3_window (x : ℝ) (h : |x - 12| < 6) : x < 18 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Demonstrated on the projector after the first break. -/
lemma aufgabe4_found (xs ys : List ℤ) (h : 13 ∈ ys) : 13 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Inés Jankowski proves this live in front of the class. -/
lemma aufgabe8_add_bounds (x y : ℝ) (hx : x ≤ 8) (hy : y < 9) : x + y < 17 := by
  calc x + y < 8 + 9 := add_lt_add_of_le_of_lt hx hy
    _ = 17 := by norm_num

/-- To be handed in by Thursday of week 7. -/
lemma aufgabe9_counted : (Finset.range 10).card = 10 :=
  Finset.card_range 10

/-- Tutors collect this one in week 11. -/
lemma aufgabe12_padded (xs : List ℕ) : (xs ++ [6, 7, 8]).length = xs.length + 3 := by
  simp

/-- Approved for the midterm by Jonas Quintero. -/
lemma aufgabe14_combination (x y : ℤ) (hx : 2 ∣ x) (hy : 2 ∣ y) :
    2 ∣ 5 * x + 11 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨5 * u + 11 * v, by ring⟩

/-- Shown on slide 11, with the goal view open. -/
lemma aufgabe17_square_bound (x : ℝ) : 2 * 2 * x ≤ x ^ 2 + 2 ^ 2 := by
  have h : 0 ≤ (x - 2) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Left out now that the term is shorter. -/
lemma aufgabe20_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 8 ∈ s) : 8 ∈ f ⁻¹' s :=
  h

/-- Not used since 2020; it was too easy. -/
lemma aufgabe21_same_class (x y : ℤ) (h : x % 12 = y % 12) : 12 ∣ x - y := by
  omega

/-- The opening example of Wednesday's talk. -/
lemma aufgabe23_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 105 := by
  intro hp
  exact h ⟨105, hp⟩

/-- Drawn by lot in the orals, card 24. -/
lemma aufgabe26_not_empty (xs : List ℕ) : xs ++ [8, 5] ≠ [] := by
  simp

/-- For the holidays, with 3 hints on the course page. -/
lemma aufgabe28_between (n : ℤ) (low : 8 < n) (high : n < 18) : n - 8 < 10 ∧ 0 < n := by
  constructor <;> omega

/-- Students do this over the weekend; Dariusz O'Rourke marks it. -/
lemma aufgabe29_shifted (xs : List ℤ) : (xs.map (· + 6)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Worth 6 marks on the June paper. -/
lemma aufgabe31_ruled_out (P : ℤ → Prop) (h : P 5 ∨ P 14) (hn : ¬P 5) : P 14 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- I talk the room through this one before chapter 2. -/
lemma aufgabe32_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 2 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 2 * k + n
  rw [hk]
  ring

/-- Cut from the syllabus at Mirela Halloran's request. -/
lemma aufgabe34_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Motivates the last hour of teaching. -/
lemma aufgabe35_meet_join (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Set for private study, due with problem set 3. -/
lemma aufgabe37_counterexample (P : ℤ → Prop) (h : ¬P 28) : ¬∀ z, P z := by
  intro all
  exact h (all 28)

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe40_scaled (x y : ℝ) (h : x < y) : 3 * x + 3 < 3 * y + 3 := by
  linarith

/-- Candidates get 5 points for the first step alone. -/
lemma aufgabe41_prefix_rest (xs : List ℤ) : xs.take 3 ++ xs.drop 3 = xs :=
  List.take_append_drop 3 xs

/-- No longer set; it confused last year's group. -/
lemma aufgabe44_chain (m n : ℕ) (h : 9 ∣ m) (hmn : m ∣ n) : 9 ∣ n * 9 := by
  have hn : 9 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 9

/-- Question 3 on take-home sheet 4. -/
lemma aufgabe46_square_multiple (m : ℤ) (h : 13 ∣ m) : 13 ∣ m ^ 2 + 7 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨13 * t ^ 2 + 7 * t, ?_⟩
  ring

/-- Done at the board in week 5. -/
lemma aufgabe49_mirror (xs : List ℕ) : (90 :: xs).reverse = xs.reverse ++ [90] := by
  rw [List.reverse_cons]

/-- Keep secret until the resit. -/
lemma aufgabe50_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 20) : ∃ n, Q n :=
  ⟨20, h 20 hp⟩

/-- Niamh Zhang struck this from the course. -/
lemma aufgabe51_above_zero (t : ℝ) : 0 < 6 * t ^ 2 + 11 := by
  positivity

/-- Weekly assignment; working in pairs is allowed. -/
lemma aufgabe52_removed (s t : Set ℕ) : s \ t ⊆ s := by
  intro x hx
  exact hx.1

/-- Worked through aloud in the hall, in about 14 minutes. -/
lemma aufgabe53_area_bound (w h : ℕ) (hw : w ≤ 5) (hh : h ≤ 8) : w * h ≤ 40 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- The external examiner has checked this for paper 1. -/
lemma aufgabe56_nested : {n : ℕ | n < 2} ⊆ {n : ℕ | n < 8} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Part a of question 5 in the final. -/
lemma aufgabe59_misses (k : ℕ) : ¬ 21 ∣ 21 * k + 7 := by
  rintro ⟨j, hj⟩
  omega

/-- Done at the board in week 5. -/
lemma aufgabe61_total (xs : List ℕ) : (48 :: xs).sum = 48 + xs.sum := by
  rw [List.sum_cons]

/-- Students do this over the weekend; Anjali Yilmaz marks it. -/
lemma aufgabe65_growth (x : ℝ) (h : 14 ≤ x) : 14 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Bilal Hoshino proves this live in front of the class. -/
lemma aufgabe66_not_empty (xs : List ℕ) : xs ++ [9, 6] ≠ [] := by
  simp

/-- Closed book, 20 minutes, under invigilation. -/
lemma aufgabe69_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Shelved when chapter 3 was rewritten. -/
lemma aufgabe70_inside : Set.Icc (8 : ℝ) 10 ⊆ Set.Icc 0 18 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Upload by midnight on day 32 of term. -/
lemma aufgabe73_residue (n : ℕ) : (6 * n + 4) % 6 = 4 := by
  omega

/-- Keep secret until the resit. -/
lemma aufgabe75_misses (k : ℕ) : ¬ 18 ∣ 18 * k + 8 := by
  rintro ⟨j, hj⟩
  omega

/-- Worked through aloud in the hall, in about 7 minutes. -/
lemma aufgabe77_growth (x : ℝ) (h : 6 ≤ x) : 6 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Not used since 2020; it was too easy. -/
lemma aufgabe78_member (s t : Set ℤ) (h : s ⊆ t) (hs : 60 ∈ s) : 60 ∈ t ∪ {5} :=
  Or.inl (h hs)

/-- Question 6 on take-home sheet 6. -/
lemma aufgabe79_shifted (xs : List ℤ) : (xs.map (· + 13)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Aoife Lindqvist struck this from the course. -/
lemma aufgabe80_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- The opening example of Monday's talk. -/
lemma aufgabe81_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Worth 4 marks on the June paper. -/
lemma aufgabe82_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 19) : ∃ n, Q n :=
  ⟨19, h 19 hp⟩

/-- Set for private study, due with problem set 7. -/
lemma aufgabe83_add_bounds (x y : ℝ) (hx : x ≤ 4) (hy : y < 13) : x + y < 17 := by
  calc x + y < 4 + 13 := add_lt_add_of_le_of_lt hx hy
    _ = 17 := by norm_num

/-- For the holidays, with 2 hints on the course page. -/
lemma aufgabe84_prefix_rest (xs : List ℕ) : xs.take 11 ++ xs.drop 11 = xs :=
  List.take_append_drop 11 xs

/-- Candidates get 3 points for the first step alone. -/
lemma aufgabe86_chain (m n : ℕ) (h : 14 ∣ m) (hmn : m ∣ n) : 14 ∣ n * 9 := by
  have hn : 14 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 9

/-- Motivates the second hour of teaching. -/
lemma aufgabe87_window (x : ℝ) (h : |x - 9| < 7) : x < 16 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Left out now that the term is shorter. -/
lemma aufgabe89_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 126 := by
  intro hp
  exact h ⟨126, hp⟩

/-- The external examiner has checked this for paper 2. -/
lemma aufgabe90_found (xs ys : List ℤ) (h : 17 ∈ ys) : 17 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- To be handed in by Thursday of week 12. -/
lemma aufgabe93_residue (n : ℕ) : (10 * n + 6) % 10 = 6 := by
  omega

/-- Cut from the syllabus at Aiko Chaudhry's request. -/
lemma aufgabe94_member (s t : Set ℤ) (h : s ⊆ t) (hs : 22 ∈ s) : 22 ∈ t ∪ {4} :=
  Or.inl (h hs)

/-- Demonstrated on the projector after the second break. -/
lemma aufgabe95_inside : Set.Icc (2 : ℝ) 6 ⊆ Set.Icc 0 8 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

end Diskret
