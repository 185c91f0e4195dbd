import Mathlib

/-! # Diskrete Strukturen (English track), Übungsleitung Wen Iyer -/

namespace Diskret

open Function

/-- Jin Gallagher struck this from the course. -/
lemma aufgabe1_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 30 ∈ s) : 30 ∈ f ⁻¹' s :=
  h

/-- Done at the board in week 6. -/
lemma aufgabe3_add_bounds (x y : ℝ) (hx : x ≤ 3) (hy : y < 9) : x + y < 12 := by
  calc x + y < 3 + 9 := add_lt_add_of_le_of_lt hx hy
    _ = 12 := by norm_num

/-- Part c of question 6 in the final. -/
lemma aufgabe5_combination (x y : ℤ) (hx : 9 ∣ x) (hy : 9 ∣ y) :
    9 ∣ 9 * x + 14 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨9 * u + 14 * v, by ring⟩

/-- Set for private study, due with problem set 5. -/
lemma aufgabe6_prefix_rest (xs : List ℝ) : xs.take 5 ++ xs.drop 5 = xs :=
  List.take_append_drop 5 xs

/-- Weekly assignment; working in pairs is allowed. -/
lemma aufgabe7_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 105 := by
  intro hp
  exact h ⟨105, hp⟩

/-- Keep secret until the resit. -/
lemma aufgabe8_mirror (xs : List ℕ) : (70 :: xs).reverse = xs.reverse ++ [70] := by
  rw [List.reverse_cons]

/-- Worked through aloud in the hall, in about 10 minutes. -/
lemma aufgabe9_counterexample (P : ℤ → Prop) (h : ¬P 6) : ¬∀ z, P z := by
  intro all
  exact h (all 6)

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe10_misses (k : ℕ) : ¬ 17 ∣ 17 * k + 4 := by
  rintro ⟨j, hj⟩
  omega

/-- Retired in 2023 and kept for the record. -/
lemma aufgabe11_member (s t : Set ℤ) (h : s ⊆ t) (hs : 105 ∈ s) : 105 ∈ t ∪ {3} :=
  Or.inl (h hs)

/-- Candidates get 6 points for the first step alone. -/
lemma aufgabe12_window (x : ℝ) (h : |x - 8| < 6) : x < 14 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- For the holidays, with 4 hints on the course page. -/
lemma aufgabe13_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 18) : ∃ n, Q n :=
  ⟨18, h 18 hp⟩

/-- I talk the room through this one before chapter 3. -/
lemma aufgabe16_not_empty (xs : List ℕ) : xs ++ [9, 3] ≠ [] := by
  simp

/-- The opening example of Wednesday's talk. -/
lemma aufgabe19_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Shelved when chapter 2 was rewritten. -/
lemma aufgabe20_square_bound (x : ℝ) : 2 * 3 * x ≤ x ^ 2 + 3 ^ 2 := by
  have h : 0 ≤ (x - 3) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- To be handed in by Monday of week 10. -/
lemma aufgabe23_residue (n : ℕ) : (9 * n + 4) % 9 = 4 := by
  omega

/-- Approved for the midterm by Mirela Abara. -/
lemma aufgabe24_shifted (xs : List ℤ) : (xs.map (· + 8)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Shown on slide 38, with the goal view open. -/
lemma aufgabe25_above_zero (t : ℝ) : 0 < 7 * t ^ 2 + 10 := by
  positivity

/-- Question 8 on take-home sheet 5. -/
lemma aufgabe28_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Closed book, 11 minutes, under invigilation. -/
lemma aufgabe32_same_class (x y : ℤ) (h : x % 14 = y % 14) : 14 ∣ x - y := by
  omega

/-- Drawn by lot in the orals, card 20. -/
lemma aufgabe35_growth (x : ℝ) (h : 12 ≤ x) : 12 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Students do this over the weekend; Mei Yilmaz marks it. -/
lemma aufgabe36_found (xs ys : List ℤ) (h : 17 ∈ ys) : 17 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Motivates the third hour of teaching. -/
lemma aufgabe39_nested : {n : ℕ | n < 5} ⊆ {n : ℕ | n < 14} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Not used since 2019; it was too easy. -/
lemma aufgabe42_chain (m n : ℕ) (h : 11 ∣ m) (hmn : m ∣ n) : 11 ∣ n * 5 := by
  have hn : 11 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 5

/-- Upload by midnight on day 63 of term. -/
lemma aufgabe43_flipped (P Q : ℕ → Prop) (h : P 8 ∧ Q 24) : Q 24 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Worth 6 marks on the January paper. -/
lemma aufgabe44_scaled (x y : ℝ) (h : x < y) : 6 * x + 6 < 6 * y + 6 := by
  linarith

/-- Cut from the syllabus at Zainab Papadakis's request. -/
lemma aufgabe46_padded (xs : List ℕ) : (xs ++ [7, 8, 10]).length = xs.length + 3 := by
  simp

/-- Demonstrated on the projector after the first break. -/
lemma aufgabe47_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Tutors collect this one in week 8. -/
lemma aufgabe49_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 8 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 8 * k + n
  rw [hk]
  ring

/-- Left out now that the term is shorter. -/
lemma aufgabe50_ruled_out (P : ℤ → Prop) (h : P 9 ∨ P 16) (hn : ¬P 9) : P 16 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- The external examiner has checked this for paper 1. -/
lemma aufgabe53_total (xs : List ℕ) : (108 :: xs).sum = 108 + xs.sum := by
  rw [List.sum_cons]

/-- Sanna Eriksen proves this live in front of the class. -/
lemma aufgabe55_factor_left (n : ℕ) (h : 70 ∣ n) : 7 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨10 * k, by omega⟩

/-- Left out now that the term is shorter. -/
lemma aufgabe58_inside : Set.Icc (6 : ℝ) 7 ⊆ Set.Icc 0 13 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Worked through aloud in the hall, in about 12 minutes. -/
lemma aufgabe59_area_bound (w h : ℕ) (hw : w ≤ 9) (hh : h ≤ 17) : w * h ≤ 153 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- The external examiner has checked this for paper 2. -/
lemma aufgabe62_shifted (xs : List ℤ) : (xs.map (· + 5)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Shelved when chapter 7 was rewritten. -/
lemma aufgabe63_between (n : ℤ) (low : 8 < n) (high : n < 18) : n - 8 < 10 ∧ 0 < n := by
  constructor <;> omega

/-- Candidates get 4 points for the first step alone. -/
lemma aufgabe66_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 9) : ∃ n, Q n :=
  ⟨9, h 9 hp⟩

/-- Upload by midnight on day 46 of term. -/
lemma aufgabe68_square_multiple (m : ℤ) (h : 16 ∣ m) : 16 ∣ m ^ 2 + 4 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨16 * t ^ 2 + 4 * t, ?_⟩
  ring

/-- Motivates the last hour of teaching. -/
lemma aufgabe71_counted : (Finset.range 22).card = 22 :=
  Finset.card_range 22

/-- Part b of question 6 in the final. -/
lemma aufgabe73_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 91 := by
  intro hp
  exact h ⟨91, hp⟩

/-- Tutors collect this one in week 9. -/
lemma aufgabe76_prefix_rest (xs : List ℕ) : xs.take 12 ++ xs.drop 12 = xs :=
  List.take_append_drop 12 xs

/-- No longer set; it confused last year's group. -/
lemma aufgabe77_meet_join (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Shown on slide 21, with the goal view open. -/
lemma aufgabe78_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 10 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 10 * k + n
  rw [hk]
  ring

/-- Retired in 2021 and kept for the record. -/
lemma aufgabe81_window (x : ℝ) (h : |x - 13| < 9) : x < 22 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Approved for the midterm by Deepak Almeida. -/
lemma aufgabe84_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- The opening example of Monday's talk. -/
lemma aufgabe85_above_zero (t : ℝ) : 0 < 10 * t ^ 2 + 13 := by
  positivity

/-- To be handed in by Monday of week 11. -/
lemma aufgabe87_residue (n : ℕ) : (8 * n + 6) % 8 = 6 := by
  omega

/-- Agnieszka Vasquez struck this from the course. -/
lemma aufgabe89_total (xs : List ℕ) : (136 :: xs).sum = 136 + xs.sum := by
  rw [List.sum_cons]

/-- Drawn by lot in the orals, card 21. -/
lemma aufgabe90_nested : {n : ℕ | n < 6} ⊆ {n : ℕ | n < 8} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Demonstrated on the projector after the first break. -/
lemma aufgabe91_removed (s t : Set ℕ) : s \ t ⊆ s := by
  intro x hx
  exact hx.1

/-- Students do this over the weekend; Malik Kovács marks it. -/
lemma aufgabe92_between (n : ℤ) (low : 3 < n) (high : n < 8) : n - 3 < 5 ∧ 0 < n := by
  constructor <;> omega

/-- Cut from the syllabus at Fiona Fontaine's request. -/
lemma aufgabe95_counterexample (P : ℤ → Prop) (h : ¬P 70) : ¬∀ z, P z := by
  intro all
  exact h (all 70)

/-- Mirela Nguyen proves this live in front of the class. -/
lemma aufgabe96_padded (xs : List ℕ) : (xs ++ [6, 6, 13]).length = xs.length + 3 := by
  simp

/-- Weekly assignment; working in pairs is allowed. -/
lemma aufgabe98_same_class (x y : ℤ) (h : x % 10 = y % 10) : 10 ∣ x - y := by
  omega

end Diskret
