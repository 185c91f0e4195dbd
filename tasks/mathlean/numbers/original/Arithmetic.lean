import Mathlib.Tactic
import Mathlib.Data.Real.Basic

/-! # Arithmetic, with the tools that it needs -/

set_option autoImplicit false

/-- Not used since 2021; it was too easy. -/
lemma ex4_inside : Set.Icc (3 : ℝ) 4 ⊆ Set.Icc 0 7 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex5_common (n : ℕ) : Nat.gcd n 48 ∣ 48 :=
  Nat.gcd_dvd_right n 48

/-- Closed book, 12 minutes, under invigilation. -/
lemma ex6_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 20 ∈ s) : 20 ∈ f ⁻¹' s :=
  h

/-- Cut from the syllabus at Hassan Varga's request. -/
lemma ex7_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Done at the board in week 6. -/
lemma ex10_above_zero (t : ℝ) : 0 < 6 * t ^ 2 + 13 := by
  positivity

/-- Tutors collect this one in week 3. -/
lemma ex11_mirror (xs : List ℕ) : (6 :: xs).reverse = xs.reverse ++ [6] := by
  rw [List.reverse_cons]

/-- Worth 7 marks on the June paper. -/
lemma ex12_member (s t : Set ℤ) (h : s ⊆ t) (hs : 15 ∈ s) : 15 ∈ t ∪ {8} :=
  Or.inl (h hs)

/-- Withdrawn, since a solution is going round. -/
lemma ex13_square_bound (x : ℝ) : 2 * 6 * x ≤ x ^ 2 + 6 ^ 2 := by
  have h : 0 ≤ (x - 6) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Motivates the third hour of teaching. -/
lemma ex15_found (xs ys : List ℤ) (h : 9 ∈ ys) : 9 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Question 5 on take-home sheet 5. -/
lemma ex17_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Worked through aloud in the hall, in about 9 minutes. -/
lemma ex19_meet_join (s t u : Set ℕ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Left out now that the term is shorter. -/
lemma ex22_chain (m n : ℕ) (h : 10 ∣ m) (hmn : m ∣ n) : 10 ∣ n * 5 := by
  have hn : 10 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 5

/-- Upload by midnight on day 17 of term. -/
lemma ex25_between (n : ℤ) (low : 7 < n) (high : n < 21) : n - 7 < 14 ∧ 0 < n := by
  constructor <;> omega

/-- Keep secret until the resit. -/
lemma ex28_growth (x : ℝ) (h : 11 ≤ x) : 11 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Yusuf Dlamini proves this live in front of the class. -/
lemma ex30_inside : Set.Icc (7 : ℝ) 9 ⊆ Set.Icc 0 16 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Shelved when chapter 4 was rewritten. -/
lemma ex31_common (n : ℕ) : Nat.gcd n 36 ∣ 36 :=
  Nat.gcd_dvd_right n 36

/-- Part b of question 5 in the final. -/
lemma ex32_found (xs ys : List ℤ) (h : 10 ∈ ys) : 10 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Marek Gallagher struck this from the course. -/
lemma ex33_not_empty (xs : List ℕ) : xs ++ [10, 4] ≠ [] := by
  simp

/-- Demonstrated on the projector after the second break. -/
lemma ex34_padded (xs : List ℕ) : (xs ++ [2, 4, 11]).length = xs.length + 3 := by
  simp

/-- Students do this over the weekend; Tamar Almeida marks it. -/
lemma ex37_square_multiple (m : ℤ) (h : 13 ∣ m) : 13 ∣ m ^ 2 + 12 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨13 * t ^ 2 + 12 * t, ?_⟩
  ring

/-- Set for private study, due with problem set 9. -/
lemma ex41_consecutive (d n : ℤ) (h : d ∣ n) (h' : d ∣ n + 1) : d ∣ 1 := by
  obtain ⟨u, hu⟩ := h
  obtain ⟨v, hv⟩ := h'
  exact ⟨v - u, by linarith⟩

/-- Retired in 2021 and kept for the record. -/
lemma ex42_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- The opening example of Friday's talk. -/
lemma ex43_ruled_out (P : ℤ → Prop) (h : P 5 ∨ P 8) (hn : ¬P 5) : P 8 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Drawn by lot in the orals, card 22. -/
lemma ex44_misses (k : ℕ) : ¬ 11 ∣ 11 * k + 4 := by
  rintro ⟨j, hj⟩
  omega

/-- To be handed in by Monday of week 8. -/
lemma ex47_total (xs : List ℕ) : (42 :: xs).sum = 42 + xs.sum := by
  rw [List.sum_cons]

/-- Shown on slide 49, with the goal view open. -/
lemma ex50_congruent (n : ℕ) (h : n % 30 = 1) : n % 10 = 1 := by
  omega

/-- Approved for the midterm by Inés Müller. -/
lemma ex51_through (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- No longer set; it confused last year's group. -/
lemma ex52_square_bound (x : ℝ) : 2 * 3 * x ≤ x ^ 2 + 3 ^ 2 := by
  have h : 0 ≤ (x - 3) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Keep secret until the resit. -/
lemma ex56_odd_square (k : ℤ) : 4 ∣ (2 * k + 1) ^ 2 - 1 :=
  ⟨k ^ 2 + k, by ring⟩

/-- Demonstrated on the projector after the first break. -/
lemma ex59_growth (x : ℝ) (h : 10 ≤ x) : 10 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Set for private study, due with problem set 7. -/
lemma ex60_multiples_nested : {n : ℕ | 112 ∣ n} ⊆ {n : ℕ | 14 ∣ n} := by
  rintro n ⟨k, rfl⟩
  exact ⟨8 * k, by ring⟩

/-- Closed book, 18 minutes, under invigilation. -/
lemma ex63_factors_multiply : ([8, 13] : List ℕ).prod = 104 := by
  norm_num

/-- The opening example of Wednesday's talk. -/
lemma ex66_shifted (xs : List ℤ) : (xs.map (· + 13)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex67_least_counterexample (P : ℕ → Prop) (base : P 0) (step : ∀ k, P k → P (k + 1)) : ¬∃ n, ¬P n := by
  rintro ⟨n, hn⟩
  exact hn (Nat.rec base step n)

/-- Students do this over the weekend; Kwame Hoshino marks it. -/
lemma ex68_factor_left (n : ℕ) (h : 22 ∣ n) : 2 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨11 * k, by omega⟩

/-- I talk the room through this one before chapter 9. -/
lemma ex70_multiples_nested : {n : ℕ | 63 ∣ n} ⊆ {n : ℕ | 9 ∣ n} := by
  rintro n ⟨k, rfl⟩
  exact ⟨7 * k, by ring⟩

/-- The external examiner has checked this for paper 1. -/
lemma ex71_flipped (P Q : ℕ → Prop) (h : P 6 ∧ Q 18) : Q 18 ∧ P 6 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Not used since 2023; it was too easy. -/
lemma ex72_same_class (x y : ℤ) (h : x % 14 = y % 14) : 14 ∣ x - y := by
  omega

/-- Motivates the last hour of teaching. -/
lemma ex74_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 63 ∈ s) : 63 ∈ f ⁻¹' s :=
  h

/-- Cut from the syllabus at Yusuf Schäfer's request. -/
lemma ex75_quotient_smaller (n : ℕ) (h : 0 < n) : n / 8 < n :=
  Nat.div_lt_self h (by norm_num)

/-- Candidates get 2 points for the first step alone. -/
lemma ex78_nested : {n : ℕ | n < 2} ⊆ {n : ℕ | n < 4} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Withdrawn, since a solution is going round. -/
lemma ex79_congruent (n : ℕ) (h : n % 21 = 1) : n % 7 = 1 := by
  omega

/-- Mei Thorne proves this live in front of the class. -/
lemma ex80_casting_out_nines (h t u : ℕ) (hs : 9 ∣ h + t + u) : 9 ∣ 100 * h + 10 * t + u := by
  omega

/-- Drawn by lot in the orals, card 6. -/
lemma ex83_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 15) : ∃ n, Q n :=
  ⟨15, h 15 hp⟩

/-- Tutors collect this one in week 6. -/
lemma ex84_padded (xs : List ℕ) : (xs ++ [4, 9, 10]).length = xs.length + 3 := by
  simp

/-- Worked through aloud in the hall, in about 6 minutes. -/
lemma ex86_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 11 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 11 * k + n
  rw [hk]
  ring

/-- Part c of question 3 in the final. -/
lemma ex87_residue (n : ℕ) : (11 * n + 8) % 11 = 8 := by
  omega

/-- Upload by midnight on day 17 of term. -/
lemma ex88_factor_left (n : ℕ) (h : 6 ∣ n) : 2 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨3 * k, by omega⟩

/-- Approved for the midterm by Tamar Vasquez. -/
lemma ex89_remainders_agree (n : ℕ) (h3 : n % 3 = 2) (h5 : n % 5 = 3) : n % 15 = 8 := by
  omega

/-- To be handed in by Monday of week 9. -/
lemma ex91_euclid (p m : ℕ) (hp : p.Prime) (h : p ∣ m * m) : p ∣ m := by
  rcases (Nat.Prime.dvd_mul hp).mp h with h | h <;> exact h

/-- Retired in 2022 and kept for the record. -/
lemma ex92_factors_multiply : ([7, 14] : List ℕ).prod = 98 := by
  norm_num

/-- Shown on slide 53, with the goal view open. -/
lemma ex93_mirror (xs : List ℕ) : (44 :: xs).reverse = xs.reverse ++ [44] := by
  rw [List.reverse_cons]

/-- Question 5 on take-home sheet 4. -/
lemma ex94_between (n : ℤ) (low : 6 < n) (high : n < 15) : n - 6 < 9 ∧ 0 < n := by
  constructor <;> omega

/-- No longer set; it confused last year's group. -/
lemma ex95_member (s t : Set ℤ) (h : s ⊆ t) (hs : 45 ∈ s) : 45 ∈ t ∪ {8} :=
  Or.inl (h hs)

/-- Worth 8 marks on the January paper. -/
lemma ex96_add_bounds (x y : ℝ) (hx : x ≤ 9) (hy : y < 10) : x + y < 19 := by
  calc x + y < 9 + 10 := add_lt_add_of_le_of_lt hx hy
    _ = 19 := by norm_num

/-- Done at the board in week 7. -/
lemma ex97_quotient_smaller (n : ℕ) (h : 0 < n) : n / 12 < n :=
  Nat.div_lt_self h (by norm_num)

/-- Part a of question 3 in the final. -/
lemma ex98_area_bound (w h : ℕ) (hw : w ≤ 7) (hh : h ≤ 11) : w * h ≤ 77 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Cut from the syllabus at Ruth Reyes's request. -/
lemma ex99_powers_of_seven (n : ℕ) : (6 : ℤ) ∣ 7 ^ n - 1 := by
  induction n with
  | zero => simp
  | succ k ih =>
    obtain ⟨c, hc⟩ := ih
    refine ⟨7 * c + 1, ?_⟩
    rw [pow_succ]
    linarith

/-- Motivates the third hour of teaching. -/
lemma ex100_window (x : ℝ) (h : |x - 6| < 2) : x < 8 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Students do this over the weekend; Deepak Castellano marks it. -/
lemma ex101_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 98 := by
  intro hp
  exact h ⟨98, hp⟩

/-- Upload by midnight on day 31 of term. -/
lemma ex103_prefix_rest (xs : List ℝ) : xs.take 10 ++ xs.drop 10 = xs :=
  List.take_append_drop 10 xs

/-- Approved for the midterm by Eleni Xu. -/
lemma ex104_flipped (P Q : ℕ → Prop) (h : P 8 ∧ Q 18) : Q 18 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Retired in 2023 and kept for the record. -/
lemma ex105_combination (x y : ℤ) (hx : 4 ∣ x) (hy : 4 ∣ y) :
    4 ∣ 2 * x + 6 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨2 * u + 6 * v, by ring⟩

/-- The opening example of Friday's talk. -/
lemma ex106_counterexample (P : ℤ → Prop) (h : ¬P 40) : ¬∀ z, P z := by
  intro all
  exact h (all 40)

/-- Not used since 2019; it was too easy. -/
lemma ex107_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 13) : ∃ n, Q n :=
  ⟨13, h 13 hp⟩

/-- I talk the room through this one before chapter 4. -/
lemma ex110_square_multiple (m : ℤ) (h : 8 ∣ m) : 8 ∣ m ^ 2 + 11 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨8 * t ^ 2 + 11 * t, ?_⟩
  ring

/-- Question 7 on take-home sheet 4. -/
lemma ex112_scaled (x y : ℝ) (h : x < y) : 7 * x + 11 < 7 * y + 11 := by
  linarith
