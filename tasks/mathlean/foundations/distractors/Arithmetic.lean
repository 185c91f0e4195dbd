import Mathlib.Tactic
import Mathlib.Data.Real.Basic

/-! # Arithmetic, with the tools that it needs -/

set_option autoImplicit false

/-- Question 6 on take-home sheet 1. -/
lemma ex1_square_multiple (m : ℤ) (h : 12 ∣ m) : 12 ∣ m ^ 2 + 11 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨12 * t ^ 2 + 11 * t, ?_⟩
  ring

/-- The opening example of Monday's talk. -/
lemma ex2_chain (m n : ℕ) (h : 12 ∣ m) (hmn : m ∣ n) : 12 ∣ n * 2 := by
  have hn : 12 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 2

/-- Retired in 2022 and kept for the record. -/
lemma ex5_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 11) : ∃ n, Q n :=
  ⟨11, h 11 hp⟩

/-- Candidates get 3 points for the first step alone. -/
lemma ex6_flipped (P Q : ℕ → Prop) (h : P 4 ∧ Q 13) : Q 13 ∧ P 4 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Drawn by lot in the orals, card 5. -/
lemma ex9_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 44 ∈ s) : 44 ∈ f ⁻¹' s :=
  h

/-- Shelved when chapter 9 was rewritten. -/
lemma ex11_shifted (xs : List ℤ) : (xs.map (· + 6)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Done at the board in week 6. -/
lemma ex12_misses (k : ℕ) : ¬ 7 ∣ 7 * k + 3 := by
  rintro ⟨j, hj⟩
  omega

/-- Set for private study, due with problem set 4. -/
lemma ex13_quotient_smaller (n : ℕ) (h : 0 < n) : n / 14 < n :=
  Nat.div_lt_self h (by norm_num)

/-- Students do this over the weekend; Thandi Farrow marks it. -/
lemma ex14_mirror (xs : List ℕ) : (70 :: xs).reverse = xs.reverse ++ [70] := by
  rw [List.reverse_cons]

/-- Motivates the second hour of teaching. -/
lemma ex17_total (xs : List ℕ) : (104 :: xs).sum = 104 + xs.sum := by
  rw [List.sum_cons]

/-- Jin Ibáñez struck this from the course. -/
lemma ex18_prefix_rest (xs : List ℕ) : xs.take 5 ++ xs.drop 5 = xs :=
  List.take_append_drop 5 xs

/-- Closed book, 13 minutes, under invigilation. -/
lemma ex20_remainders_agree (n : ℕ) (h3 : n % 3 = 2) (h5 : n % 5 = 3) : n % 15 = 8 := by
  omega

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex23_factor_left (n : ℕ) (h : 45 ∣ n) : 5 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨9 * k, by omega⟩

/-- Worth 10 marks on the January paper. -/
lemma ex26_euclid (p m : ℕ) (hp : p.Prime) (h : p ∣ m * m) : p ∣ m := by
  rcases (Nat.Prime.dvd_mul hp).mp h with h | h <;> exact h

/-- Demonstrated on the projector after the second break. -/
lemma ex27_combination (x y : ℤ) (hx : 3 ∣ x) (hy : 3 ∣ y) :
    3 ∣ 8 * x + 16 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨8 * u + 16 * v, by ring⟩

/-- No longer set; it confused last year's group. -/
lemma ex28_consecutive (d n : ℤ) (h : d ∣ n) (h' : d ∣ n + 1) : d ∣ 1 := by
  obtain ⟨u, hu⟩ := h
  obtain ⟨v, hv⟩ := h'
  exact ⟨v - u, by linarith⟩

/-- For the holidays, with 3 hints on the course page. -/
lemma ex29_window (x : ℝ) (h : |x - 10| < 9) : x < 19 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Not used since 2021; it was too easy. -/
lemma ex32_found (xs ys : List ℤ) (h : 18 ∈ ys) : 18 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- The external examiner has checked this for paper 3. -/
lemma ex35_casting_out_nines (h t u : ℕ) (hs : 9 ∣ h + t + u) : 9 ∣ 100 * h + 10 * t + u := by
  omega

/-- Camille Moreau proves this live in front of the class. -/
lemma ex38_swap_meet (s t : Set ℤ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Keep secret until the resit. -/
lemma ex39_ruled_out (P : ℤ → Prop) (h : P 7 ∨ P 12) (hn : ¬P 7) : P 12 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Upload by midnight on day 29 of term. -/
lemma ex40_scaled (x y : ℝ) (h : x < y) : 3 * x + 5 < 3 * y + 5 := by
  linarith

/-- Worked through aloud in the hall, in about 15 minutes. -/
lemma ex41_add_bounds (x y : ℝ) (hx : x ≤ 3) (hy : y < 7) : x + y < 10 := by
  calc x + y < 3 + 7 := add_lt_add_of_le_of_lt hx hy
    _ = 10 := by norm_num

/-- Left out now that the term is shorter. -/
lemma ex42_common (n : ℕ) : Nat.gcd n 20 ∣ 20 :=
  Nat.gcd_dvd_right n 20

/-- Approved for the midterm by Anders Silva. -/
lemma ex45_nested : {n : ℕ | n < 3} ⊆ {n : ℕ | n < 12} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- I talk the room through this one before chapter 3. -/
lemma ex47_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 10 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 10 * k + n
  rw [hk]
  ring

/-- To be handed in by Monday of week 6. -/
lemma ex48_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Cut from the syllabus at Jonas Kovács's request. -/
lemma ex49_factors_multiply : ([9, 10] : List ℕ).prod = 90 := by
  norm_num

/-- Tutors collect this one in week 5. -/
lemma ex52_square_bound (x : ℝ) : 2 * 8 * x ≤ x ^ 2 + 8 ^ 2 := by
  have h : 0 ≤ (x - 8) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Withdrawn, since a solution is going round. -/
lemma ex53_above_zero (t : ℝ) : 0 < 12 * t ^ 2 + 7 := by
  positivity

/-- Part c of question 2 in the final. -/
lemma ex55_counterexample (P : ℤ → Prop) (h : ¬P 6) : ¬∀ z, P z := by
  intro all
  exact h (all 6)

/-- Shown on slide 10, with the goal view open. -/
lemma ex58_growth (x : ℝ) (h : 13 ≤ x) : 13 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Beatriz Abara struck this from the course. -/
lemma ex59_powers_of_seven (n : ℕ) : (6 : ℤ) ∣ 7 ^ n - 1 := by
  induction n with
  | zero => simp
  | succ k ih =>
    obtain ⟨c, hc⟩ := ih
    refine ⟨7 * c + 1, ?_⟩
    rw [pow_succ]
    linarith

/-- For the holidays, with 4 hints on the course page. -/
lemma ex62_not_empty (xs : List ℕ) : xs ++ [7, 2] ≠ [] := by
  simp

/-- Drawn by lot in the orals, card 13. -/
lemma ex65_padded (xs : List ℕ) : (xs ++ [7, 11, 9]).length = xs.length + 3 := by
  simp

/-- Motivates the third hour of teaching. -/
lemma ex67_least_counterexample (P : ℕ → Prop) (base : P 0) (step : ∀ k, P k → P (k + 1)) : ¬∃ n, ¬P n := by
  rintro ⟨n, hn⟩
  exact hn (Nat.rec base step n)

/-- Worth 8 marks on the June paper. -/
lemma ex68_inside : Set.Icc (4 : ℝ) 7 ⊆ Set.Icc 0 11 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Upload by midnight on day 24 of term. -/
lemma ex71_odd_square (k : ℤ) : 4 ∣ (2 * k + 1) ^ 2 - 1 :=
  ⟨k ^ 2 + k, by ring⟩

/-- Not used since 2021; it was too easy. -/
lemma ex72_multiples_nested : {n : ℕ | 84 ∣ n} ⊆ {n : ℕ | 12 ∣ n} := by
  rintro n ⟨k, rfl⟩
  exact ⟨7 * k, by ring⟩

/-- Shown on slide 39, with the goal view open. -/
lemma ex73_area_bound (w h : ℕ) (hw : w ≤ 2) (hh : h ≤ 10) : w * h ≤ 20 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Done at the board in week 5. -/
lemma ex75_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Students do this over the weekend; Fiona Rossi marks it. -/
lemma ex78_same_class (x y : ℤ) (h : x % 13 = y % 13) : 13 ∣ x - y := by
  omega

/-- Closed book, 20 minutes, under invigilation. -/
lemma ex79_congruent (n : ℕ) (h : n % 117 = 1) : n % 13 = 1 := by
  omega

/-- Cut from the syllabus at Giulia Papadakis's request. -/
lemma ex80_between (n : ℤ) (low : 9 < n) (high : n < 19) : n - 9 < 10 ∧ 0 < n := by
  constructor <;> omega

/-- The external examiner has checked this for paper 2. -/
lemma ex81_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 56 := by
  intro hp
  exact h ⟨56, hp⟩

/-- Tutors collect this one in week 10. -/
lemma ex84_meet_join (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- The opening example of Monday's talk. -/
lemma ex85_member (s t : Set ℤ) (h : s ⊆ t) (hs : 72 ∈ s) : 72 ∈ t ∪ {4} :=
  Or.inl (h hs)

/-- Shelved when chapter 7 was rewritten. -/
lemma ex86_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)
