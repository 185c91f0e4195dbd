import Mathlib.Tactic
import Mathlib.Data.Real.Basic

/-! # Arithmetic, with the tools that it needs -/

set_option autoImplicit false

/-- Motivates the third hour of teaching. -/
lemma ex2_through (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Selin Yamada struck this from the course. -/
lemma ex3_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 10) : ∃ n, Q n :=
  ⟨10, h 10 hp⟩

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex4_chain (m n : ℕ) (h : 24 ∣ m) (hmn : m ∣ n) : 24 ∣ n * 3 := by
  have hn : 24 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 3

/-- Worth 9 marks on the January paper. -/
lemma ex6_add_bounds (x y : ℝ) (hx : x ≤ 3) (hy : y < 5) : x + y < 8 := by
  calc x + y < 3 + 5 := add_lt_add_of_le_of_lt hx hy
    _ = 8 := by norm_num

/-- Withdrawn, since a solution is going round. -/
lemma ex8_prefix_rest (xs : List ℕ) : xs.take 9 ++ xs.drop 9 = xs :=
  List.take_append_drop 9 xs

/-- Question 1 on take-home sheet 2. -/
lemma ex10_between (n : ℤ) (low : 3 < n) (high : n < 15) : n - 3 < 12 ∧ 0 < n := by
  constructor <;> omega

/-- Closed book, 11 minutes, under invigilation. -/
lemma ex12_same_class (x y : ℤ) (h : x % 12 = y % 12) : 12 ∣ x - y := by
  omega

/-- Shown on slide 12, with the goal view open. -/
lemma ex13_shifted (xs : List ℤ) : (xs.map (· + 13)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Cut from the syllabus at Lucía Halloran's request. -/
lemma ex14_nested : {n : ℕ | n < 4} ⊆ {n : ℕ | n < 6} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Beatriz Bakshi proves this live in front of the class. -/
lemma ex15_ruled_out (P : ℤ → Prop) (h : P 4 ∨ P 6) (hn : ¬P 4) : P 6 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Students do this over the weekend; Dagny Farrow marks it. -/
lemma ex16_above_zero (t : ℝ) : 0 < 3 * t ^ 2 + 15 := by
  positivity

/-- Candidates get 6 points for the first step alone. -/
lemma ex17_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- For the holidays, with 4 hints on the course page. -/
lemma ex18_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 33 := by
  intro hp
  exact h ⟨33, hp⟩

/-- The external examiner has checked this for paper 3. -/
lemma ex21_misses (k : ℕ) : ¬ 21 ∣ 21 * k + 6 := by
  rintro ⟨j, hj⟩
  omega

/-- Demonstrated on the projector after the second break. -/
lemma ex22_found (xs ys : List ℤ) (h : 21 ∈ ys) : 21 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Not used since 2021; it was too easy. -/
lemma ex24_member (s t : Set ℤ) (h : s ⊆ t) (hs : 55 ∈ s) : 55 ∈ t ∪ {4} :=
  Or.inl (h hs)

/-- Upload by midnight on day 26 of term. -/
lemma ex25_common (n : ℕ) : Nat.gcd n 40 ∣ 40 :=
  Nat.gcd_dvd_right n 40

/-- The opening example of Wednesday's talk. -/
lemma ex27_padded (xs : List ℕ) : (xs ++ [6, 3, 15]).length = xs.length + 3 := by
  simp

/-- Drawn by lot in the orals, card 9. -/
lemma ex28_window (x : ℝ) (h : |x - 10| < 8) : x < 18 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Approved for the midterm by Niamh Delacroix. -/
lemma ex30_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 8 ∈ s) : 8 ∈ f ⁻¹' s :=
  h

/-- Set for private study, due with problem set 2. -/
lemma ex31_growth (x : ℝ) (h : 9 ≤ x) : 9 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Worked through aloud in the hall, in about 12 minutes. -/
lemma ex32_counterexample (P : ℤ → Prop) (h : ¬P 66) : ¬∀ z, P z := by
  intro all
  exact h (all 66)

/-- No longer set; it confused last year's group. -/
lemma ex34_mirror (xs : List ℕ) : (20 :: xs).reverse = xs.reverse ++ [20] := by
  rw [List.reverse_cons]

/-- Retired in 2023 and kept for the record. -/
lemma ex35_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 4 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 4 * k + n
  rw [hk]
  ring

/-- To be handed in by Thursday of week 6. -/
lemma ex37_combination (x y : ℤ) (hx : 7 ∣ x) (hy : 7 ∣ y) :
    7 ∣ 2 * x + 4 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨2 * u + 4 * v, by ring⟩

/-- I talk the room through this one before chapter 9. -/
lemma ex40_not_empty (xs : List ℕ) : xs ++ [7, 5] ≠ [] := by
  simp

/-- Part b of question 5 in the final. -/
lemma ex42_area_bound (w h : ℕ) (hw : w ≤ 7) (hh : h ≤ 16) : w * h ≤ 112 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Left out now that the term is shorter. -/
lemma ex45_meet_join (s t u : Set ℕ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Keep secret until the resit. -/
lemma ex46_inside : Set.Icc (7 : ℝ) 9 ⊆ Set.Icc 0 16 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Tutors collect this one in week 4. -/
lemma ex47_scaled (x y : ℝ) (h : x < y) : 3 * x + 9 < 3 * y + 9 := by
  linarith

/-- Shelved when chapter 8 was rewritten. -/
lemma ex50_flipped (P Q : ℕ → Prop) (h : P 7 ∧ Q 22) : Q 22 ∧ P 7 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Upload by midnight on day 57 of term. -/
lemma ex51_square_multiple (m : ℤ) (h : 3 ∣ m) : 3 ∣ m ^ 2 + 7 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨3 * t ^ 2 + 7 * t, ?_⟩
  ring

/-- Worked through aloud in the hall, in about 7 minutes. -/
lemma ex52_total (xs : List ℕ) : (40 :: xs).sum = 40 + xs.sum := by
  rw [List.sum_cons]

/-- Candidates get 5 points for the first step alone. -/
lemma ex53_factor_left (n : ℕ) (h : 80 ∣ n) : 8 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨10 * k, by omega⟩

/-- Worth 10 marks on the January paper. -/
lemma ex54_square_bound (x : ℝ) : 2 * 5 * x ≤ x ^ 2 + 5 ^ 2 := by
  have h : 0 ≤ (x - 5) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Left out now that the term is shorter. -/
lemma ex56_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 11) : ∃ n, Q n :=
  ⟨11, h 11 hp⟩

/-- The opening example of Monday's talk. -/
lemma ex58_mirror (xs : List ℕ) : (60 :: xs).reverse = xs.reverse ++ [60] := by
  rw [List.reverse_cons]

/-- Question 2 on take-home sheet 9. -/
lemma ex60_meet_join (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Demonstrated on the projector after the second break. -/
lemma ex61_shifted (xs : List ℤ) : (xs.map (· + 7)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Retired in 2023 and kept for the record. -/
lemma ex64_counterexample (P : ℤ → Prop) (h : ¬P 112) : ¬∀ z, P z := by
  intro all
  exact h (all 112)

/-- Tutors collect this one in week 6. -/
lemma ex65_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 44 ∈ s) : 44 ∈ f ⁻¹' s :=
  h

/-- Keep secret until the resit. -/
lemma ex67_add_bounds (x y : ℝ) (hx : x ≤ 9) (hy : y < 13) : x + y < 22 := by
  calc x + y < 9 + 13 := add_lt_add_of_le_of_lt hx hy
    _ = 22 := by norm_num

/-- No longer set; it confused last year's group. -/
lemma ex68_congruent (n : ℕ) (h : n % 32 = 1) : n % 8 = 1 := by
  omega

/-- Students do this over the weekend; João Bergström marks it. -/
lemma ex70_residue (n : ℕ) : (9 * n + 7) % 9 = 7 := by
  omega

/-- Shown on slide 53, with the goal view open. -/
lemma ex71_total (xs : List ℕ) : (56 :: xs).sum = 56 + xs.sum := by
  rw [List.sum_cons]

/-- Closed book, 18 minutes, under invigilation. -/
lemma ex72_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Withdrawn, since a solution is going round. -/
lemma ex73_flipped (P Q : ℕ → Prop) (h : P 3 ∧ Q 10) : Q 10 ∧ P 3 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Drawn by lot in the orals, card 1. -/
lemma ex74_area_bound (w h : ℕ) (hw : w ≤ 7) (hh : h ≤ 9) : w * h ≤ 63 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- To be handed in by Monday of week 5. -/
lemma ex75_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Motivates the third hour of teaching. -/
lemma ex76_padded (xs : List ℕ) : (xs ++ [8, 5, 14]).length = xs.length + 3 := by
  simp

/-- I talk the room through this one before chapter 4. -/
lemma ex79_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 56 := by
  intro hp
  exact h ⟨56, hp⟩

/-- Part a of question 6 in the final. -/
lemma ex82_chain (m n : ℕ) (h : 11 ∣ m) (hmn : m ∣ n) : 11 ∣ n * 8 := by
  have hn : 11 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 8

/-- For the holidays, with 4 hints on the course page. -/
lemma ex84_window (x : ℝ) (h : |x - 4| < 2) : x < 6 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Émile Abara struck this from the course. -/
lemma ex85_not_empty (xs : List ℕ) : xs ++ [11, 8] ≠ [] := by
  simp

/-- Done at the board in week 2. -/
lemma ex86_growth (x : ℝ) (h : 12 ≤ x) : 12 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Not used since 2022; it was too easy. -/
lemma ex89_nested : {n : ℕ | n < 4} ⊆ {n : ℕ | n < 5} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Approved for the midterm by Jin Whitlock. -/
lemma ex92_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 10 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 10 * k + n
  rw [hk]
  ring

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex94_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Cut from the syllabus at Theo Dlamini's request. -/
lemma ex96_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Set for private study, due with problem set 7. -/
lemma ex97_inside : Set.Icc (6 : ℝ) 7 ⊆ Set.Icc 0 13 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Lucía Rahman proves this live in front of the class. -/
lemma ex100_misses (k : ℕ) : ¬ 14 ∣ 14 * k + 5 := by
  rintro ⟨j, hj⟩
  omega

/-- The external examiner has checked this for paper 2. -/
lemma ex103_found (xs ys : List ℤ) (h : 19 ∈ ys) : 19 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Motivates the third hour of teaching. -/
lemma ex105_above_zero (t : ℝ) : 0 < 12 * t ^ 2 + 10 := by
  positivity

/-- Shelved when chapter 4 was rewritten. -/
lemma ex108_member (s t : Set ℤ) (h : s ⊆ t) (hs : 84 ∈ s) : 84 ∈ t ∪ {4} :=
  Or.inl (h hs)
