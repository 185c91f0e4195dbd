import Mathlib.Tactic
import Mathlib.Data.Real.Basic

/-! # Arithmetic, with the tools that it needs -/

set_option autoImplicit false

/-- Closed book, 9 minutes, under invigilation. -/
lemma ex2_congruent (n : ℕ) (h : n % 12 = 1) : n % 6 = 1 := by
  omega

/-- Malik Zimmer struck this from the course. -/
lemma ex5_nested : {n : ℕ | n < 8} ⊆ {n : ℕ | n < 15} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- I talk the room through this one before chapter 6. -/
lemma ex6_square_bound (x : ℝ) : 2 * 3 * x ≤ x ^ 2 + 3 ^ 2 := by
  have h : 0 ≤ (x - 3) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Drawn by lot in the orals, card 13. -/
lemma ex7_total (xs : List ℕ) : (20 :: xs).sum = 20 + xs.sum := by
  rw [List.sum_cons]

/-- Set for private study, due with problem set 3. -/
lemma ex8_square_multiple (m : ℤ) (h : 13 ∣ m) : 13 ∣ m ^ 2 + 2 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨13 * t ^ 2 + 2 * t, ?_⟩
  ring

/-- Cut from the syllabus at Olek Xu's request. -/
lemma ex10_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 120 ∈ s) : 120 ∈ f ⁻¹' s :=
  h

/-- Motivates the second hour of teaching. -/
lemma ex11_prefix_rest (xs : List ℤ) : xs.take 2 ++ xs.drop 2 = xs :=
  List.take_append_drop 2 xs

/-- Question 4 on take-home sheet 6. -/
lemma ex12_growth (x : ℝ) (h : 16 ≤ x) : 16 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Worth 4 marks on the June paper. -/
lemma ex13_flipped (P Q : ℕ → Prop) (h : P 8 ∧ Q 19) : Q 19 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Worked through aloud in the hall, in about 10 minutes. -/
lemma ex17_padded (xs : List ℕ) : (xs ++ [2, 9, 8]).length = xs.length + 3 := by
  simp

/-- Shelved when chapter 6 was rewritten. -/
lemma ex18_area_bound (w h : ℕ) (hw : w ≤ 8) (hh : h ≤ 9) : w * h ≤ 72 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Students do this over the weekend; Wen Novak marks it. -/
lemma ex19_misses (k : ℕ) : ¬ 7 ∣ 7 * k + 3 := by
  rintro ⟨j, hj⟩
  omega

/-- Approved for the midterm by Kavya Laine. -/
lemma ex21_member (s t : Set ℤ) (h : s ⊆ t) (hs : 24 ∈ s) : 24 ∈ t ∪ {5} :=
  Or.inl (h hs)

/-- Demonstrated on the projector after the second break. -/
lemma ex24_shifted (xs : List ℤ) : (xs.map (· + 9)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- The external examiner has checked this for paper 1. -/
lemma ex25_above_zero (t : ℝ) : 0 < 12 * t ^ 2 + 16 := by
  positivity

/-- No longer set; it confused last year's group. -/
lemma ex28_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 7 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 7 * k + n
  rw [hk]
  ring

/-- To be handed in by Thursday of week 5. -/
lemma ex30_counterexample (P : ℤ → Prop) (h : ¬P 55) : ¬∀ z, P z := by
  intro all
  exact h (all 55)

/-- Done at the board in week 8. -/
lemma ex32_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 12) : ∃ n, Q n :=
  ⟨12, h 12 hp⟩

/-- Upload by midnight on day 26 of term. -/
lemma ex33_same_class (x y : ℤ) (h : x % 15 = y % 15) : 15 ∣ x - y := by
  omega

/-- Retired in 2023 and kept for the record. -/
lemma ex34_between (n : ℤ) (low : 6 < n) (high : n < 19) : n - 6 < 13 ∧ 0 < n := by
  constructor <;> omega

/-- Candidates get 6 points for the first step alone. -/
lemma ex35_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex36_mirror (xs : List ℕ) : (40 :: xs).reverse = xs.reverse ++ [40] := by
  rw [List.reverse_cons]

/-- Part c of question 4 in the final. -/
lemma ex37_window (x : ℝ) (h : |x - 10| < 4) : x < 14 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Not used since 2023; it was too easy. -/
lemma ex38_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- The opening example of Monday's talk. -/
lemma ex39_chain (m n : ℕ) (h : 18 ∣ m) (hmn : m ∣ n) : 18 ∣ n * 12 := by
  have hn : 18 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 12

/-- Tutors collect this one in week 11. -/
lemma ex42_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 42 := by
  intro hp
  exact h ⟨42, hp⟩

/-- Left out now that the term is shorter. -/
lemma ex44_not_empty (xs : List ℕ) : xs ++ [12, 9] ≠ [] := by
  simp

/-- Keep secret until the resit. -/
lemma ex45_found (xs ys : List ℤ) (h : 18 ∈ ys) : 18 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Kavya Zhang proves this live in front of the class. -/
lemma ex46_add_bounds (x y : ℝ) (hx : x ≤ 3) (hy : y < 7) : x + y < 10 := by
  calc x + y < 3 + 7 := add_lt_add_of_le_of_lt hx hy
    _ = 10 := by norm_num

/-- Set for private study, due with problem set 4. -/
lemma ex47_inside : Set.Icc (6 : ℝ) 15 ⊆ Set.Icc 0 21 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Demonstrated on the projector after the first break. -/
lemma ex48_ruled_out (P : ℤ → Prop) (h : P 2 ∨ P 10) (hn : ¬P 2) : P 10 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Approved for the midterm by Eleni Reyes. -/
lemma ex51_combination (x y : ℤ) (hx : 8 ∣ x) (hy : 8 ∣ y) :
    8 ∣ 4 * x + 6 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨4 * u + 6 * v, by ring⟩

/-- Beatriz Rahman struck this from the course. -/
lemma ex52_scaled (x y : ℝ) (h : x < y) : 7 * x + 9 < 7 * y + 9 := by
  linarith

/-- Retired in 2022 and kept for the record. -/
lemma ex53_prefix_rest (xs : List ℤ) : xs.take 3 ++ xs.drop 3 = xs :=
  List.take_append_drop 3 xs

/-- For the holidays, with 4 hints on the course page. -/
lemma ex54_residue (n : ℕ) : (8 * n + 6) % 8 = 6 := by
  omega

/-- Worked through aloud in the hall, in about 6 minutes. -/
lemma ex57_member (s t : Set ℤ) (h : s ⊆ t) (hs : 24 ∈ s) : 24 ∈ t ∪ {9} :=
  Or.inl (h hs)

/-- Keep secret until the resit. -/
lemma ex60_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- No longer set; it confused last year's group. -/
lemma ex63_ruled_out (P : ℤ → Prop) (h : P 7 ∨ P 13) (hn : ¬P 7) : P 13 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Worth 6 marks on the January paper. -/
lemma ex66_between (n : ℤ) (low : 8 < n) (high : n < 21) : n - 8 < 13 ∧ 0 < n := by
  constructor <;> omega

/-- Tutors collect this one in week 8. -/
lemma ex69_shifted (xs : List ℤ) : (xs.map (· + 13)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Leila Tanaka proves this live in front of the class. -/
lemma ex71_factor_left (n : ℕ) (h : 63 ∣ n) : 7 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨9 * k, by omega⟩

/-- Drawn by lot in the orals, card 16. -/
lemma ex73_nested : {n : ℕ | n < 8} ⊆ {n : ℕ | n < 16} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- To be handed in by Thursday of week 10. -/
lemma ex74_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Cut from the syllabus at Marek Nguyen's request. -/
lemma ex77_common (n : ℕ) : Nat.gcd n 56 ∣ 56 :=
  Nat.gcd_dvd_right n 56

/-- The opening example of Wednesday's talk. -/
lemma ex78_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Left out now that the term is shorter. -/
lemma ex81_add_bounds (x y : ℝ) (hx : x ≤ 7) (hy : y < 8) : x + y < 15 := by
  calc x + y < 7 + 8 := add_lt_add_of_le_of_lt hx hy
    _ = 15 := by norm_num

/-- Shown on slide 59, with the goal view open. -/
lemma ex82_mirror (xs : List ℕ) : (65 :: xs).reverse = xs.reverse ++ [65] := by
  rw [List.reverse_cons]

/-- Students do this over the weekend; Yusuf Rahman marks it. -/
lemma ex85_meet_join (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- The external examiner has checked this for paper 2. -/
lemma ex86_growth (x : ℝ) (h : 10 ≤ x) : 10 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Motivates the third hour of teaching. -/
lemma ex89_combination (x y : ℤ) (hx : 9 ∣ x) (hy : 9 ∣ y) :
    9 ∣ 5 * x + 14 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨5 * u + 14 * v, by ring⟩

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex90_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 11) : ∃ n, Q n :=
  ⟨11, h 11 hp⟩
