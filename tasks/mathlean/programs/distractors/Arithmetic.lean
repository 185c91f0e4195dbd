import Mathlib.Tactic
import Mathlib.Data.Real.Basic

/-! # Arithmetic, with the tools that it needs -/

set_option autoImplicit false

/-- Cut from the syllabus at Deepak Kariuki's request. -/
lemma ex1_factors_multiply : ([4, 6] : List ℕ).prod = 24 := by
  norm_num

/-- Drawn by lot in the orals, card 24. -/
lemma ex3_total (xs : List ℕ) : (117 :: xs).sum = 117 + xs.sum := by
  rw [List.sum_cons]

/-- Worked through aloud in the hall, in about 14 minutes. -/
lemma ex4_euclid (p m : ℕ) (hp : p.Prime) (h : p ∣ m * m) : p ∣ m := by
  rcases (Nat.Prime.dvd_mul hp).mp h with h | h <;> exact h

/-- Set for private study, due with problem set 2. -/
lemma ex6_square_multiple (m : ℤ) (h : 15 ∣ m) : 15 ∣ m ^ 2 + 7 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨15 * t ^ 2 + 7 * t, ?_⟩
  ring

/-- Not used since 2022; it was too easy. -/
lemma ex9_common (n : ℕ) : Nat.gcd n 44 ∣ 44 :=
  Nat.gcd_dvd_right n 44

/-- Done at the board in week 1. -/
lemma ex12_flipped (P Q : ℕ → Prop) (h : P 5 ∧ Q 16) : Q 16 ∧ P 5 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Candidates get 4 points for the first step alone. -/
lemma ex14_growth (x : ℝ) (h : 4 ≤ x) : 4 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Tutors collect this one in week 5. -/
lemma ex16_between (n : ℤ) (low : 9 < n) (high : n < 21) : n - 9 < 12 ∧ 0 < n := by
  constructor <;> omega

/-- Left out now that the term is shorter. -/
lemma ex17_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Demonstrated on the projector after the first break. -/
lemma ex18_consecutive (d n : ℤ) (h : d ∣ n) (h' : d ∣ n + 1) : d ∣ 1 := by
  obtain ⟨u, hu⟩ := h
  obtain ⟨v, hv⟩ := h'
  exact ⟨v - u, by linarith⟩

/-- To be handed in by Monday of week 12. -/
lemma ex20_prefix_rest (xs : List ℕ) : xs.take 10 ++ xs.drop 10 = xs :=
  List.take_append_drop 10 xs

/-- Part c of question 1 in the final. -/
lemma ex21_shifted (xs : List ℤ) : (xs.map (· + 17)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- The opening example of Monday's talk. -/
lemma ex24_casting_out_nines (h t u : ℕ) (hs : 9 ∣ h + t + u) : 9 ∣ 100 * h + 10 * t + u := by
  omega

/-- Closed book, 20 minutes, under invigilation. -/
lemma ex26_nested : {n : ℕ | n < 3} ⊆ {n : ℕ | n < 7} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- For the holidays, with 4 hints on the course page. -/
lemma ex28_inside : Set.Icc (2 : ℝ) 4 ⊆ Set.Icc 0 6 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Agnieszka Achterberg struck this from the course. -/
lemma ex29_factor_left (n : ℕ) (h : 60 ∣ n) : 6 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨10 * k, by omega⟩

/-- Worth 6 marks on the June paper. -/
lemma ex30_odd_square (k : ℤ) : 4 ∣ (2 * k + 1) ^ 2 - 1 :=
  ⟨k ^ 2 + k, by ring⟩

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex33_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 10 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 10 * k + n
  rw [hk]
  ring

/-- Shelved when chapter 9 was rewritten. -/
lemma ex34_mirror (xs : List ℕ) : (72 :: xs).reverse = xs.reverse ++ [72] := by
  rw [List.reverse_cons]

/-- Motivates the second hour of teaching. -/
lemma ex35_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 32 := by
  intro hp
  exact h ⟨32, hp⟩

/-- Students do this over the weekend; Giulia Papadakis marks it. -/
lemma ex37_add_bounds (x y : ℝ) (hx : x ≤ 2) (hy : y < 3) : x + y < 5 := by
  calc x + y < 2 + 3 := add_lt_add_of_le_of_lt hx hy
    _ = 5 := by norm_num

/-- Keep secret until the resit. -/
lemma ex40_found (xs ys : List ℤ) (h : 13 ∈ ys) : 13 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Withdrawn, since a solution is going round. -/
lemma ex41_not_empty (xs : List ℕ) : xs ++ [12, 12] ≠ [] := by
  simp

/-- Shown on slide 27, with the goal view open. -/
lemma ex42_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Approved for the midterm by Hana Çelik. -/
lemma ex43_congruent (n : ℕ) (h : n % 99 = 1) : n % 11 = 1 := by
  omega

/-- Amara Silva proves this live in front of the class. -/
lemma ex45_above_zero (t : ℝ) : 0 < 6 * t ^ 2 + 16 := by
  positivity

/-- Upload by midnight on day 55 of term. -/
lemma ex46_meet_join (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Retired in 2022 and kept for the record. -/
lemma ex47_least_counterexample (P : ℕ → Prop) (base : P 0) (step : ∀ k, P k → P (k + 1)) : ¬∃ n, ¬P n := by
  rintro ⟨n, hn⟩
  exact hn (Nat.rec base step n)

/-- Question 3 on take-home sheet 3. -/
lemma ex50_combination (x y : ℤ) (hx : 10 ∣ x) (hy : 10 ∣ y) :
    10 ∣ 9 * x + 12 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨9 * u + 12 * v, by ring⟩

/-- No longer set; it confused last year's group. -/
lemma ex53_chain (m n : ℕ) (h : 15 ∣ m) (hmn : m ∣ n) : 15 ∣ n * 10 := by
  have hn : 15 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 10

/-- The external examiner has checked this for paper 2. -/
lemma ex56_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- I talk the room through this one before chapter 2. -/
lemma ex58_counterexample (P : ℤ → Prop) (h : ¬P 162) : ¬∀ z, P z := by
  intro all
  exact h (all 162)

/-- Candidates get 5 points for the first step alone. -/
lemma ex59_powers_of_seven (n : ℕ) : (6 : ℤ) ∣ 7 ^ n - 1 := by
  induction n with
  | zero => simp
  | succ k ih =>
    obtain ⟨c, hc⟩ := ih
    refine ⟨7 * c + 1, ?_⟩
    rw [pow_succ]
    linarith

/-- No longer set; it confused last year's group. -/
lemma ex60_multiples_nested : {n : ℕ | 90 ∣ n} ⊆ {n : ℕ | 10 ∣ n} := by
  rintro n ⟨k, rfl⟩
  exact ⟨9 * k, by ring⟩

/-- Motivates the third hour of teaching. -/
lemma ex61_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 18) : ∃ n, Q n :=
  ⟨18, h 18 hp⟩

/-- Upload by midnight on day 35 of term. -/
lemma ex63_residue (n : ℕ) : (14 * n + 6) % 14 = 6 := by
  omega

/-- Fiona Adeyemi struck this from the course. -/
lemma ex64_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Worth 5 marks on the June paper. -/
lemma ex65_remainders_agree (n : ℕ) (h3 : n % 3 = 2) (h5 : n % 5 = 3) : n % 15 = 8 := by
  omega

/-- Shown on slide 33, with the goal view open. -/
lemma ex67_square_bound (x : ℝ) : 2 * 7 * x ≤ x ^ 2 + 7 ^ 2 := by
  have h : 0 ≤ (x - 7) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Question 1 on take-home sheet 9. -/
lemma ex68_same_class (x y : ℤ) (h : x % 9 = y % 9) : 9 ∣ x - y := by
  omega

/-- Part c of question 6 in the final. -/
lemma ex69_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 24 ∈ s) : 24 ∈ f ⁻¹' s :=
  h

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex70_area_bound (w h : ℕ) (hw : w ≤ 4) (hh : h ≤ 5) : w * h ≤ 20 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- I talk the room through this one before chapter 6. -/
lemma ex73_quotient_smaller (n : ℕ) (h : 0 < n) : n / 15 < n :=
  Nat.div_lt_self h (by norm_num)

/-- Shelved when chapter 5 was rewritten. -/
lemma ex74_padded (xs : List ℕ) : (xs ++ [2, 3, 11]).length = xs.length + 3 := by
  simp

/-- Cut from the syllabus at Anjali Haddad's request. -/
lemma ex77_misses (k : ℕ) : ¬ 16 ∣ 16 * k + 4 := by
  rintro ⟨j, hj⟩
  omega

/-- Done at the board in week 6. -/
lemma ex79_scaled (x y : ℝ) (h : x < y) : 4 * x + 9 < 4 * y + 9 := by
  linarith

/-- Keep secret until the resit. -/
lemma ex82_window (x : ℝ) (h : |x - 9| < 6) : x < 15 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Students do this over the weekend; Sanna Sandoval marks it. -/
lemma ex85_member (s t : Set ℤ) (h : s ⊆ t) (hs : 136 ∈ s) : 136 ∈ t ∪ {7} :=
  Or.inl (h hs)

/-- Approved for the midterm by Anders Novak. -/
lemma ex86_ruled_out (P : ℤ → Prop) (h : P 4 ∨ P 5) (hn : ¬P 4) : P 5 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two
