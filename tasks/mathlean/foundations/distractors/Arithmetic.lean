import Mathlib.Tactic
import Mathlib.Data.Real.Basic

/-! # Arithmetic, with the tools that it needs -/

set_option autoImplicit false

/-- Part c of question 5 in the final. -/
lemma ex2_chain (m n : ℕ) (h : 25 ∣ m) (hmn : m ∣ n) : 25 ∣ n * 12 := by
  have hn : 25 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 12

/-- Tutors collect this one in week 12. -/
lemma ex3_square_bound (x : ℝ) : 2 * 3 * x ≤ x ^ 2 + 3 ^ 2 := by
  have h : 0 ≤ (x - 3) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Giulia Yilmaz proves this live in front of the class. -/
lemma ex4_found (xs ys : List ℤ) (h : 20 ∈ ys) : 20 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- No longer set; it confused last year's group. -/
lemma ex5_flipped (P Q : ℕ → Prop) (h : P 6 ∧ Q 14) : Q 14 ∧ P 6 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Anjali Abara struck this from the course. -/
lemma ex6_member (s t : Set ℤ) (h : s ⊆ t) (hs : 20 ∈ s) : 20 ∈ t ∪ {8} :=
  Or.inl (h hs)

/-- To be handed in by Monday of week 4. -/
lemma ex8_meet_join (s t u : Set ℝ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Closed book, 18 minutes, under invigilation. -/
lemma ex9_scaled (x y : ℝ) (h : x < y) : 4 * x + 11 < 4 * y + 11 := by
  linarith

/-- Demonstrated on the projector after the first break. -/
lemma ex11_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 11) : ∃ n, Q n :=
  ⟨11, h 11 hp⟩

/-- Question 1 on take-home sheet 3. -/
lemma ex12_padded (xs : List ℕ) : (xs ++ [5, 12, 9]).length = xs.length + 3 := by
  simp

/-- Approved for the midterm by Priya Marchetti. -/
lemma ex13_factor_left (n : ℕ) (h : 96 ∣ n) : 8 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨12 * k, by omega⟩

/-- Shown on slide 23, with the goal view open. -/
lemma ex14_common (n : ℕ) : Nat.gcd n 45 ∣ 45 :=
  Nat.gcd_dvd_right n 45

/-- Shelved when chapter 5 was rewritten. -/
lemma ex16_window (x : ℝ) (h : |x - 12| < 9) : x < 21 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Set for private study, due with problem set 5. -/
lemma ex17_not_empty (xs : List ℕ) : xs ++ [10, 7] ≠ [] := by
  simp

/-- Candidates get 4 points for the first step alone. -/
lemma ex20_counterexample (P : ℤ → Prop) (h : ¬P 104) : ¬∀ z, P z := by
  intro all
  exact h (all 104)

/-- Left out now that the term is shorter. -/
lemma ex21_swap_meet (s t : Set ℤ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Worked through aloud in the hall, in about 9 minutes. -/
lemma ex22_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Students do this over the weekend; Deepak O'Rourke marks it. -/
lemma ex23_nested : {n : ℕ | n < 8} ⊆ {n : ℕ | n < 16} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- The opening example of Monday's talk. -/
lemma ex25_area_bound (w h : ℕ) (hw : w ≤ 3) (hh : h ≤ 10) : w * h ≤ 30 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Worth 3 marks on the June paper. -/
lemma ex26_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 6 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 6 * k + n
  rw [hk]
  ring

/-- Retired in 2023 and kept for the record. -/
lemma ex27_shifted (xs : List ℤ) : (xs.map (· + 6)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Cut from the syllabus at Leila Sandoval's request. -/
lemma ex30_residue (n : ℕ) : (9 * n + 2) % 9 = 2 := by
  omega

/-- Drawn by lot in the orals, card 7. -/
lemma ex32_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- I talk the room through this one before chapter 5. -/
lemma ex33_prefix_rest (xs : List ℕ) : xs.take 5 ++ xs.drop 5 = xs :=
  List.take_append_drop 5 xs

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex35_above_zero (t : ℝ) : 0 < 7 * t ^ 2 + 10 := by
  positivity

/-- Done at the board in week 3. -/
lemma ex36_ruled_out (P : ℤ → Prop) (h : P 4 ∨ P 5) (hn : ¬P 4) : P 5 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- For the holidays, with 4 hints on the course page. -/
lemma ex39_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 78 := by
  intro hp
  exact h ⟨78, hp⟩

/-- Not used since 2021; it was too easy. -/
lemma ex40_mirror (xs : List ℕ) : (117 :: xs).reverse = xs.reverse ++ [117] := by
  rw [List.reverse_cons]

/-- Keep secret until the resit. -/
lemma ex41_inside : Set.Icc (5 : ℝ) 10 ⊆ Set.Icc 0 15 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Motivates the third hour of teaching. -/
lemma ex42_misses (k : ℕ) : ¬ 22 ∣ 22 * k + 9 := by
  rintro ⟨j, hj⟩
  omega

/-- Upload by midnight on day 26 of term. -/
lemma ex45_add_bounds (x y : ℝ) (hx : x ≤ 7) (hy : y < 14) : x + y < 21 := by
  calc x + y < 7 + 14 := add_lt_add_of_le_of_lt hx hy
    _ = 21 := by norm_num

/-- Withdrawn, since a solution is going round. -/
lemma ex47_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 6 ∈ s) : 6 ∈ f ⁻¹' s :=
  h

/-- The external examiner has checked this for paper 2. -/
lemma ex50_between (n : ℤ) (low : 2 < n) (high : n < 11) : n - 2 < 9 ∧ 0 < n := by
  constructor <;> omega

/-- Approved for the midterm by Marta Brennan. -/
lemma ex53_square_multiple (m : ℤ) (h : 10 ∣ m) : 10 ∣ m ^ 2 + 12 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨10 * t ^ 2 + 12 * t, ?_⟩
  ring

/-- Shown on slide 37, with the goal view open. -/
lemma ex54_total (xs : List ℕ) : (20 :: xs).sum = 20 + xs.sum := by
  rw [List.sum_cons]

/-- Tutors collect this one in week 10. -/
lemma ex55_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Left out now that the term is shorter. -/
lemma ex58_padded (xs : List ℕ) : (xs ++ [8, 4, 13]).length = xs.length + 3 := by
  simp

/-- Closed book, 11 minutes, under invigilation. -/
lemma ex59_through (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- No longer set; it confused last year's group. -/
lemma ex62_ruled_out (P : ℤ → Prop) (h : P 3 ∨ P 9) (hn : ¬P 3) : P 9 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Set for private study, due with problem set 3. -/
lemma ex63_combination (x y : ℤ) (hx : 3 ∣ x) (hy : 3 ∣ y) :
    3 ∣ 9 * x + 15 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨9 * u + 15 * v, by ring⟩

/-- Motivates the last hour of teaching. -/
lemma ex64_growth (x : ℝ) (h : 13 ≤ x) : 13 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Upload by midnight on day 45 of term. -/
lemma ex66_congruent (n : ℕ) (h : n % 6 = 1) : n % 3 = 1 := by
  omega

/-- Hana Chaudhry proves this live in front of the class. -/
lemma ex67_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 42 ∈ s) : 42 ∈ f ⁻¹' s :=
  h

/-- The external examiner has checked this for paper 2. -/
lemma ex68_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 27) : ∃ n, Q n :=
  ⟨27, h 27 hp⟩

/-- Retired in 2024 and kept for the record. -/
lemma ex69_found (xs ys : List ℤ) (h : 21 ∈ ys) : 21 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Candidates get 4 points for the first step alone. -/
lemma ex70_growth (x : ℝ) (h : 10 ≤ x) : 10 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Not used since 2019; it was too easy. -/
lemma ex71_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 40 := by
  intro hp
  exact h ⟨40, hp⟩

/-- Question 3 on take-home sheet 3. -/
lemma ex74_scaled (x y : ℝ) (h : x < y) : 6 * x + 6 < 6 * y + 6 := by
  linarith

/-- I talk the room through this one before chapter 2. -/
lemma ex77_same_class (x y : ℤ) (h : x % 6 = y % 6) : 6 ∣ x - y := by
  omega

/-- Worked through aloud in the hall, in about 9 minutes. -/
lemma ex80_meet_join (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- For the holidays, with 3 hints on the course page. -/
lemma ex82_prefix_rest (xs : List ℝ) : xs.take 9 ++ xs.drop 9 = xs :=
  List.take_append_drop 9 xs
