import Mathlib.Tactic
import Mathlib.Data.Real.Basic

/-! # Arithmetic, with the tools that it needs -/

set_option autoImplicit false

/-- For the holidays, with 2 hints on the course page. -/
lemma ex3_congruent (n : ℕ) (h : n % 18 = 1) : n % 9 = 1 := by
  omega

/-- The opening example of Friday's talk. -/
lemma ex4_nested : {n : ℕ | n < 6} ⊆ {n : ℕ | n < 8} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Keep secret until the resit. -/
lemma ex5_factors_multiply : ([7, 15] : List ℕ).prod = 105 := by
  norm_num

/-- No longer set; it confused last year's group. -/
lemma ex6_casting_out_nines (h t u : ℕ) (hs : 9 ∣ h + t + u) : 9 ∣ 100 * h + 10 * t + u := by
  omega

/-- Withdrawn, since a solution is going round. -/
lemma ex7_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Approved for the midterm by Leila Petrov. -/
lemma ex8_misses (k : ℕ) : ¬ 25 ∣ 25 * k + 9 := by
  rintro ⟨j, hj⟩
  omega

/-- Motivates the second hour of teaching. -/
lemma ex9_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 5 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 5 * k + n
  rw [hk]
  ring

/-- To be handed in by Monday of week 5. -/
lemma ex11_area_bound (w h : ℕ) (hw : w ≤ 5) (hh : h ≤ 12) : w * h ≤ 60 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Anjali Gallagher proves this live in front of the class. -/
lemma ex13_member (s t : Set ℤ) (h : s ⊆ t) (hs : 70 ∈ s) : 70 ∈ t ∪ {6} :=
  Or.inl (h hs)

/-- Worth 8 marks on the June paper. -/
lemma ex14_between (n : ℤ) (low : 7 < n) (high : n < 23) : n - 7 < 16 ∧ 0 < n := by
  constructor <;> omega

/-- Upload by midnight on day 14 of term. -/
lemma ex15_found (xs ys : List ℤ) (h : 23 ∈ ys) : 23 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Eleni Papadakis struck this from the course. -/
lemma ex16_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 11) : ∃ n, Q n :=
  ⟨11, h 11 hp⟩

/-- Candidates get 4 points for the first step alone. -/
lemma ex17_common (n : ℕ) : Nat.gcd n 45 ∣ 45 :=
  Nat.gcd_dvd_right n 45

/-- Demonstrated on the projector after the first break. -/
lemma ex20_add_bounds (x y : ℝ) (hx : x ≤ 4) (hy : y < 12) : x + y < 16 := by
  calc x + y < 4 + 12 := add_lt_add_of_le_of_lt hx hy
    _ = 16 := by norm_num

/-- Left out now that the term is shorter. -/
lemma ex21_meet_join (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex24_odd_square (k : ℤ) : 4 ∣ (2 * k + 1) ^ 2 - 1 :=
  ⟨k ^ 2 + k, by ring⟩

/-- Students do this over the weekend; Ruth Bakshi marks it. -/
lemma ex25_prefix_rest (xs : List ℝ) : xs.take 5 ++ xs.drop 5 = xs :=
  List.take_append_drop 5 xs

/-- Cut from the syllabus at Marek Ibáñez's request. -/
lemma ex28_scaled (x y : ℝ) (h : x < y) : 3 * x + 5 < 3 * y + 5 := by
  linarith

/-- I talk the room through this one before chapter 9. -/
lemma ex29_factor_left (n : ℕ) (h : 6 ∣ n) : 2 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨3 * k, by omega⟩

/-- Closed book, 20 minutes, under invigilation. -/
lemma ex30_powers_of_seven (n : ℕ) : (6 : ℤ) ∣ 7 ^ n - 1 := by
  induction n with
  | zero => simp
  | succ k ih =>
    obtain ⟨c, hc⟩ := ih
    refine ⟨7 * c + 1, ?_⟩
    rw [pow_succ]
    linarith

/-- Shelved when chapter 5 was rewritten. -/
lemma ex33_through (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Tutors collect this one in week 3. -/
lemma ex34_euclid (p m : ℕ) (hp : p.Prime) (h : p ∣ m * m) : p ∣ m := by
  rcases (Nat.Prime.dvd_mul hp).mp h with h | h <;> exact h

/-- The external examiner has checked this for paper 1. -/
lemma ex35_least_counterexample (P : ℕ → Prop) (base : P 0) (step : ∀ k, P k → P (k + 1)) : ¬∃ n, ¬P n := by
  rintro ⟨n, hn⟩
  exact hn (Nat.rec base step n)

/-- Done at the board in week 4. -/
lemma ex36_total (xs : List ℕ) : (112 :: xs).sum = 112 + xs.sum := by
  rw [List.sum_cons]

/-- Drawn by lot in the orals, card 12. -/
lemma ex37_window (x : ℝ) (h : |x - 16| < 9) : x < 25 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Worked through aloud in the hall, in about 10 minutes. -/
lemma ex40_flipped (P Q : ℕ → Prop) (h : P 6 ∧ Q 16) : Q 16 ∧ P 6 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Set for private study, due with problem set 8. -/
lemma ex41_residue (n : ℕ) : (16 * n + 7) % 16 = 7 := by
  omega

/-- Retired in 2022 and kept for the record. -/
lemma ex42_square_multiple (m : ℤ) (h : 11 ∣ m) : 11 ∣ m ^ 2 + 8 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨11 * t ^ 2 + 8 * t, ?_⟩
  ring

/-- Not used since 2022; it was too easy. -/
lemma ex43_square_bound (x : ℝ) : 2 * 5 * x ≤ x ^ 2 + 5 ^ 2 := by
  have h : 0 ≤ (x - 5) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Part a of question 6 in the final. -/
lemma ex44_combination (x y : ℤ) (hx : 2 ∣ x) (hy : 2 ∣ y) :
    2 ∣ 8 * x + 11 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨8 * u + 11 * v, by ring⟩

/-- Shown on slide 28, with the goal view open. -/
lemma ex45_not_empty (xs : List ℕ) : xs ++ [3, 3] ≠ [] := by
  simp

/-- Question 4 on take-home sheet 2. -/
lemma ex48_counterexample (P : ℤ → Prop) (h : ¬P 18) : ¬∀ z, P z := by
  intro all
  exact h (all 18)

/-- Done at the board in week 1. -/
lemma ex50_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 136 := by
  intro hp
  exact h ⟨136, hp⟩

/-- Upload by midnight on day 56 of term. -/
lemma ex51_same_class (x y : ℤ) (h : x % 5 = y % 5) : 5 ∣ x - y := by
  omega

/-- Björn Fontaine struck this from the course. -/
lemma ex52_inside : Set.Icc (4 : ℝ) 13 ⊆ Set.Icc 0 17 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Worth 10 marks on the June paper. -/
lemma ex53_remainders_agree (n : ℕ) (h3 : n % 3 = 2) (h5 : n % 5 = 3) : n % 15 = 8 := by
  omega

/-- Part a of question 1 in the final. -/
lemma ex56_quotient_smaller (n : ℕ) (h : 0 < n) : n / 13 < n :=
  Nat.div_lt_self h (by norm_num)

/-- I talk the room through this one before chapter 7. -/
lemma ex57_consecutive (d n : ℤ) (h : d ∣ n) (h' : d ∣ n + 1) : d ∣ 1 := by
  obtain ⟨u, hu⟩ := h
  obtain ⟨v, hv⟩ := h'
  exact ⟨v - u, by linarith⟩

/-- Students do this over the weekend; Bilal Müller marks it. -/
lemma ex58_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 84 ∈ s) : 84 ∈ f ⁻¹' s :=
  h

/-- Left out now that the term is shorter. -/
lemma ex59_padded (xs : List ℕ) : (xs ++ [8, 8, 13]).length = xs.length + 3 := by
  simp

/-- Question 2 on take-home sheet 9. -/
lemma ex60_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Retired in 2022 and kept for the record. -/
lemma ex61_shifted (xs : List ℤ) : (xs.map (· + 9)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- The external examiner has checked this for paper 1. -/
lemma ex62_multiples_nested : {n : ℕ | 135 ∣ n} ⊆ {n : ℕ | 15 ∣ n} := by
  rintro n ⟨k, rfl⟩
  exact ⟨9 * k, by ring⟩

/-- Jin Hoshino proves this live in front of the class. -/
lemma ex65_mirror (xs : List ℕ) : (20 :: xs).reverse = xs.reverse ++ [20] := by
  rw [List.reverse_cons]

/-- Not used since 2023; it was too easy. -/
lemma ex66_ruled_out (P : ℤ → Prop) (h : P 7 ∨ P 13) (hn : ¬P 7) : P 13 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- To be handed in by Thursday of week 8. -/
lemma ex68_growth (x : ℝ) (h : 11 ≤ x) : 11 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Shown on slide 57, with the goal view open. -/
lemma ex69_above_zero (t : ℝ) : 0 < 10 * t ^ 2 + 10 := by
  positivity

/-- Closed book, 17 minutes, under invigilation. -/
lemma ex70_chain (m n : ℕ) (h : 11 ∣ m) (hmn : m ∣ n) : 11 ∣ n * 5 := by
  have hn : 11 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 5

/-- Set for private study, due with problem set 8. -/
lemma ex72_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right
