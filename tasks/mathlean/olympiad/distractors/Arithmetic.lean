import Mathlib.Tactic
import Mathlib.Data.Real.Basic

/-! # Arithmetic, with the tools that it needs -/

set_option autoImplicit false

/-- Drawn by lot in the orals, card 1. -/
lemma ex1_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 56 ∈ s) : 56 ∈ f ⁻¹' s :=
  h

/-- Set for private study, due with problem set 4. -/
lemma ex2_counterexample (P : ℤ → Prop) (h : ¬P 108) : ¬∀ z, P z := by
  intro all
  exact h (all 108)

/-- Shelved when chapter 7 was rewritten. -/
lemma ex5_padded (xs : List ℕ) : (xs ++ [9, 11, 13]).length = xs.length + 3 := by
  simp

/-- Demonstrated on the projector after the second break. -/
lemma ex6_factor_left (n : ℕ) (h : 153 ∣ n) : 9 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨17 * k, by omega⟩

/-- Upload by midnight on day 69 of term. -/
lemma ex9_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 15) : ∃ n, Q n :=
  ⟨15, h 15 hp⟩

/-- Retired in 2024 and kept for the record. -/
lemma ex10_shifted (xs : List ℤ) : (xs.map (· + 9)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- The opening example of Wednesday's talk. -/
lemma ex12_congruent (n : ℕ) (h : n % 22 = 1) : n % 11 = 1 := by
  omega

/-- Done at the board in week 4. -/
lemma ex14_misses (k : ℕ) : ¬ 21 ∣ 21 * k + 9 := by
  rintro ⟨j, hj⟩
  omega

/-- Candidates get 4 points for the first step alone. -/
lemma ex17_found (xs ys : List ℤ) (h : 15 ∈ ys) : 15 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- No longer set; it confused last year's group. -/
lemma ex18_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 12 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 12 * k + n
  rw [hk]
  ring

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex19_growth (x : ℝ) (h : 16 ≤ x) : 16 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Not used since 2021; it was too easy. -/
lemma ex22_residue (n : ℕ) : (10 * n + 5) % 10 = 5 := by
  omega

/-- Motivates the second hour of teaching. -/
lemma ex23_between (n : ℤ) (low : 7 < n) (high : n < 21) : n - 7 < 14 ∧ 0 < n := by
  constructor <;> omega

/-- To be handed in by Monday of week 2. -/
lemma ex25_scaled (x y : ℝ) (h : x < y) : 7 * x + 8 < 7 * y + 8 := by
  linarith

/-- Part a of question 6 in the final. -/
lemma ex27_same_class (x y : ℤ) (h : x % 14 = y % 14) : 14 ∣ x - y := by
  omega

/-- I talk the room through this one before chapter 5. -/
lemma ex28_factors_multiply : ([9, 11] : List ℕ).prod = 99 := by
  norm_num

/-- Keep secret until the resit. -/
lemma ex29_member (s t : Set ℤ) (h : s ⊆ t) (hs : 112 ∈ s) : 112 ∈ t ∪ {11} :=
  Or.inl (h hs)

/-- Question 7 on take-home sheet 9. -/
lemma ex32_least_counterexample (P : ℕ → Prop) (base : P 0) (step : ∀ k, P k → P (k + 1)) : ¬∃ n, ¬P n := by
  rintro ⟨n, hn⟩
  exact hn (Nat.rec base step n)

/-- Agnieszka Fontaine struck this from the course. -/
lemma ex33_powers_of_seven (n : ℕ) : (6 : ℤ) ∣ 7 ^ n - 1 := by
  induction n with
  | zero => simp
  | succ k ih =>
    obtain ⟨c, hc⟩ := ih
    refine ⟨7 * c + 1, ?_⟩
    rw [pow_succ]
    linarith

/-- Tutors collect this one in week 3. -/
lemma ex34_prefix_rest (xs : List ℕ) : xs.take 11 ++ xs.drop 11 = xs :=
  List.take_append_drop 11 xs

/-- Approved for the midterm by Tomás Thorne. -/
lemma ex35_area_bound (w h : ℕ) (hw : w ≤ 5) (hh : h ≤ 8) : w * h ≤ 40 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Withdrawn, since a solution is going round. -/
lemma ex36_common (n : ℕ) : Nat.gcd n 24 ∣ 24 :=
  Nat.gcd_dvd_right n 24

/-- Marek Varga proves this live in front of the class. -/
lemma ex37_not_empty (xs : List ℕ) : xs ++ [7, 6] ≠ [] := by
  simp

/-- Closed book, 16 minutes, under invigilation. -/
lemma ex38_inside : Set.Icc (5 : ℝ) 10 ⊆ Set.Icc 0 15 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Left out now that the term is shorter. -/
lemma ex39_meet_join (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- For the holidays, with 3 hints on the course page. -/
lemma ex40_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Shown on slide 50, with the goal view open. -/
lemma ex41_nested : {n : ℕ | n < 6} ⊆ {n : ℕ | n < 12} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Worked through aloud in the hall, in about 7 minutes. -/
lemma ex42_ruled_out (P : ℤ → Prop) (h : P 9 ∨ P 13) (hn : ¬P 9) : P 13 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- The external examiner has checked this for paper 2. -/
lemma ex43_chain (m n : ℕ) (h : 21 ∣ m) (hmn : m ∣ n) : 21 ∣ n * 4 := by
  have hn : 21 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 4

/-- Cut from the syllabus at Renée Adeyemi's request. -/
lemma ex45_flipped (P Q : ℕ → Prop) (h : P 2 ∧ Q 6) : Q 6 ∧ P 2 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Students do this over the weekend; Amara O'Rourke marks it. -/
lemma ex48_quotient_smaller (n : ℕ) (h : 0 < n) : n / 14 < n :=
  Nat.div_lt_self h (by norm_num)

/-- Shown on slide 39, with the goal view open. -/
lemma ex51_consecutive (d n : ℤ) (h : d ∣ n) (h' : d ∣ n + 1) : d ∣ 1 := by
  obtain ⟨u, hu⟩ := h
  obtain ⟨v, hv⟩ := h'
  exact ⟨v - u, by linarith⟩

/-- Keep secret until the resit. -/
lemma ex52_square_multiple (m : ℤ) (h : 7 ∣ m) : 7 ∣ m ^ 2 + 4 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨7 * t ^ 2 + 4 * t, ?_⟩
  ring

/-- Withdrawn, since a solution is going round. -/
lemma ex53_multiples_nested : {n : ℕ | 98 ∣ n} ⊆ {n : ℕ | 14 ∣ n} := by
  rintro n ⟨k, rfl⟩
  exact ⟨7 * k, by ring⟩

/-- For the holidays, with 3 hints on the course page. -/
lemma ex55_multiples_nested : {n : ℕ | 80 ∣ n} ⊆ {n : ℕ | 10 ∣ n} := by
  rintro n ⟨k, rfl⟩
  exact ⟨8 * k, by ring⟩

/-- I talk the room through this one before chapter 6. -/
lemma ex56_total (xs : List ℕ) : (24 :: xs).sum = 24 + xs.sum := by
  rw [List.sum_cons]

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex58_remainders_agree (n : ℕ) (h3 : n % 3 = 2) (h5 : n % 5 = 3) : n % 15 = 8 := by
  omega

/-- Approved for the midterm by Zoë Moreau. -/
lemma ex61_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Not used since 2023; it was too easy. -/
lemma ex62_euclid (p m : ℕ) (hp : p.Prime) (h : p ∣ m * m) : p ∣ m := by
  rcases (Nat.Prime.dvd_mul hp).mp h with h | h <;> exact h

/-- Part b of question 3 in the final. -/
lemma ex65_square_bound (x : ℝ) : 2 * 9 * x ≤ x ^ 2 + 9 ^ 2 := by
  have h : 0 ≤ (x - 9) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Alejandro Petrov proves this live in front of the class. -/
lemma ex66_combination (x y : ℤ) (hx : 9 ∣ x) (hy : 9 ∣ y) :
    9 ∣ 9 * x + 18 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨9 * u + 18 * v, by ring⟩

/-- Students do this over the weekend; Hana Silva marks it. -/
lemma ex67_above_zero (t : ℝ) : 0 < 11 * t ^ 2 + 9 := by
  positivity

/-- Retired in 2024 and kept for the record. -/
lemma ex70_window (x : ℝ) (h : |x - 14| < 8) : x < 22 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- The external examiner has checked this for paper 2. -/
lemma ex73_factors_multiply : ([8, 13] : List ℕ).prod = 104 := by
  norm_num

/-- Question 6 on take-home sheet 8. -/
lemma ex75_quotient_smaller (n : ℕ) (h : 0 < n) : n / 9 < n :=
  Nat.div_lt_self h (by norm_num)

/-- Demonstrated on the projector after the first break. -/
lemma ex76_casting_out_nines (h t u : ℕ) (hs : 9 ∣ h + t + u) : 9 ∣ 100 * h + 10 * t + u := by
  omega

/-- No longer set; it confused last year's group. -/
lemma ex78_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 78 := by
  intro hp
  exact h ⟨78, hp⟩

/-- Done at the board in week 2. -/
lemma ex79_odd_square (k : ℤ) : 4 ∣ (2 * k + 1) ^ 2 - 1 :=
  ⟨k ^ 2 + k, by ring⟩

/-- Worth 12 marks on the June paper. -/
lemma ex82_add_bounds (x y : ℝ) (hx : x ≤ 7) (hy : y < 8) : x + y < 15 := by
  calc x + y < 7 + 8 := add_lt_add_of_le_of_lt hx hy
    _ = 15 := by norm_num

/-- To be handed in by Thursday of week 8. -/
lemma ex84_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Niamh Farrow struck this from the course. -/
lemma ex85_common (n : ℕ) : Nat.gcd n 56 ∣ 56 :=
  Nat.gcd_dvd_right n 56

/-- Tutors collect this one in week 12. -/
lemma ex86_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Shelved when chapter 6 was rewritten. -/
lemma ex89_mirror (xs : List ℕ) : (108 :: xs).reverse = xs.reverse ++ [108] := by
  rw [List.reverse_cons]
