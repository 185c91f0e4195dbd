import Mathlib

set_option maxHeartbeats 400000

/-!
# The Saturday maths circle
Each problem stands alone.
-/

/-- To be handed in by Monday of week 12. -/
theorem p2_inside : Set.Icc (2 : ℝ) 7 ⊆ Set.Icc 0 9 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- I talk the room through this one before chapter 4. -/
theorem p3_area_bound (w h : ℕ) (hw : w ≤ 3) (hh : h ≤ 8) : w * h ≤ 24 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Keep secret until the resit. -/
theorem p4_difference (n : ℤ) : n - 4 ∣ n ^ 2 - 4 ^ 2 := by
  use n + 4
  ring

/-- Not used since 2022; it was too easy. -/
theorem p7_flipped (P Q : ℕ → Prop) (h : P 7 ∧ Q 16) : Q 16 ∧ P 7 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Weekly assignment; working in pairs is allowed. -/
theorem p10_prefix_rest (xs : List ℤ) : xs.take 12 ++ xs.drop 12 = xs :=
  List.take_append_drop 12 xs

/-- The opening example of Monday's talk. -/
theorem p13_above_zero (t : ℝ) : 0 < 3 * t ^ 2 + 11 := by
  positivity

/-- Approved for the midterm by Leila Brennan. -/
theorem p14_mirror (xs : List ℕ) : (12 :: xs).reverse = xs.reverse ++ [12] := by
  rw [List.reverse_cons]

/-- Left out now that the term is shorter. -/
theorem p17_factor_left (n : ℕ) (h : 105 ∣ n) : 7 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨15 * k, by omega⟩

/-- Thandi Varga proves this live in front of the class. -/
theorem p20_member (s t : Set ℤ) (h : s ⊆ t) (hs : 70 ∈ s) : 70 ∈ t ∪ {5} :=
  Or.inl (h hs)

/-- Closed book, 16 minutes, under invigilation. -/
theorem p23_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 22) : ∃ n, Q n :=
  ⟨22, h 22 hp⟩

/-- Retired in 2022 and kept for the record. -/
theorem p25_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Question 7 on take-home sheet 6. -/
theorem p27_residue (n : ℕ) : (13 * n + 9) % 13 = 9 := by
  omega

/-- Part a of question 5 in the final. -/
theorem p29_shifted (xs : List ℤ) : (xs.map (· + 8)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Shown on slide 53, with the goal view open. -/
theorem p30_square_bound (x : ℝ) : 2 * 6 * x ≤ x ^ 2 + 6 ^ 2 := by
  have h : 0 ≤ (x - 6) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Students do this over the weekend; Jonas Schäfer marks it. -/
theorem p31_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Zoë Haddad struck this from the course. -/
theorem p32_not_empty (xs : List ℕ) : xs ++ [12, 11] ≠ [] := by
  simp

/-- Tutors collect this one in week 4. -/
theorem p33_square_multiple (m : ℤ) (h : 14 ∣ m) : 14 ∣ m ^ 2 + 5 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨14 * t ^ 2 + 5 * t, ?_⟩
  ring

/-- Shelved when chapter 9 was rewritten. -/
theorem p34_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 24 ∈ s) : 24 ∈ f ⁻¹' s :=
  h

/-- Motivates the last hour of teaching. -/
theorem p38_scaled (x y : ℝ) (h : x < y) : 2 * x + 11 < 2 * y + 11 := by
  linarith

/-- Cut from the syllabus at Farah Okafor's request. -/
theorem p39_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 9 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 9 * k + n
  rw [hk]
  ring

/-- Set for private study, due with problem set 6. -/
theorem p40_found (xs ys : List ℤ) (h : 16 ∈ ys) : 16 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Done at the board in week 5. -/
theorem p41_ruled_out (P : ℤ → Prop) (h : P 3 ∨ P 4) (hn : ¬P 3) : P 4 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- The external examiner has checked this for paper 2. -/
theorem p42_growth (x : ℝ) (h : 7 ≤ x) : 7 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Upload by midnight on day 58 of term. -/
theorem p43_meet_join (s t u : Set ℕ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Candidates get 2 points for the first step alone. -/
theorem p44_nested : {n : ℕ | n < 9} ⊆ {n : ℕ | n < 12} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Demonstrated on the projector after the first break. -/
theorem p47_misses (k : ℕ) : ¬ 9 ∣ 9 * k + 4 := by
  rintro ⟨j, hj⟩
  omega

/-- No longer set; it confused last year's group. -/
theorem p49_total (xs : List ℕ) : (15 :: xs).sum = 15 + xs.sum := by
  rw [List.sum_cons]

/-- Worked through aloud in the hall, in about 7 minutes. -/
theorem p50_two_squares (x y : ℝ) : 2 * 11 * x * y ≤ 11 * (x ^ 2 + y ^ 2) := by
  nlinarith [sq_nonneg (x - y)]

/-- For the holidays, with 2 hints on the course page. -/
theorem p51_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 30 := by
  intro hp
  exact h ⟨30, hp⟩

/-- Drawn by lot in the orals, card 25. -/
theorem p53_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Withdrawn, since a solution is going round. -/
theorem p54_padded (xs : List ℕ) : (xs ++ [3, 4, 12]).length = xs.length + 3 := by
  simp

/-- Shelved when chapter 5 was rewritten. -/
theorem p55_between (n : ℤ) (low : 6 < n) (high : n < 15) : n - 6 < 9 ∧ 0 < n := by
  constructor <;> omega

/-- Weekly assignment; working in pairs is allowed. -/
theorem p56_chain (m n : ℕ) (h : 13 ∣ m) (hmn : m ∣ n) : 13 ∣ n * 2 := by
  have hn : 13 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 2

/-- Motivates the last hour of teaching. -/
theorem p59_counterexample (P : ℤ → Prop) (h : ¬P 70) : ¬∀ z, P z := by
  intro all
  exact h (all 70)

/-- Part a of question 5 in the final. -/
theorem p62_window (x : ℝ) (h : |x - 12| < 5) : x < 17 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Approved for the midterm by Anders Chaudhry. -/
theorem p63_flipped (P Q : ℕ → Prop) (h : P 6 ∧ Q 13) : Q 13 ∧ P 6 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- To be handed in by Thursday of week 6. -/
theorem p64_same_class (x y : ℤ) (h : x % 13 = y % 13) : 13 ∣ x - y := by
  omega

/-- No longer set; it confused last year's group. -/
theorem p65_total (xs : List ℕ) : (20 :: xs).sum = 20 + xs.sum := by
  rw [List.sum_cons]

/-- Shown on slide 48, with the goal view open. -/
theorem p66_through (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Set for private study, due with problem set 7. -/
theorem p69_combination (x y : ℤ) (hx : 10 ∣ x) (hy : 10 ∣ y) :
    10 ∣ 7 * x + 11 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨7 * u + 11 * v, by ring⟩

/-- I talk the room through this one before chapter 7. -/
theorem p70_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 16) : ∃ n, Q n :=
  ⟨16, h 16 hp⟩

/-- Lucía Müller struck this from the course. -/
theorem p71_mirror (xs : List ℕ) : (52 :: xs).reverse = xs.reverse ++ [52] := by
  rw [List.reverse_cons]

/-- Worth 6 marks on the January paper. -/
theorem p73_add_bounds (x y : ℝ) (hx : x ≤ 3) (hy : y < 10) : x + y < 13 := by
  calc x + y < 3 + 10 := add_lt_add_of_le_of_lt hx hy
    _ = 13 := by norm_num

/-- Keep secret until the resit. -/
theorem p76_member (s t : Set ℤ) (h : s ⊆ t) (hs : 20 ∈ s) : 20 ∈ t ∪ {10} :=
  Or.inl (h hs)

/-- Done at the board in week 11. -/
theorem p78_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 153 := by
  intro hp
  exact h ⟨153, hp⟩

/-- Question 8 on take-home sheet 6. -/
theorem p81_shifted (xs : List ℤ) : (xs.map (· + 16)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Not used since 2020; it was too easy. -/
theorem p82_above_zero (t : ℝ) : 0 < 12 * t ^ 2 + 14 := by
  positivity

/-- Students do this over the weekend; Tomás Zimmer marks it. -/
theorem p85_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 84 ∈ s) : 84 ∈ f ⁻¹' s :=
  h

/-- Left out now that the term is shorter. -/
theorem p86_factor_left (n : ℕ) (h : 36 ∣ n) : 4 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨9 * k, by omega⟩

/-- The opening example of Friday's talk. -/
theorem p87_ruled_out (P : ℤ → Prop) (h : P 8 ∨ P 11) (hn : ¬P 8) : P 11 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- The external examiner has checked this for paper 1. -/
theorem p90_window (x : ℝ) (h : |x - 11| < 4) : x < 15 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Upload by midnight on day 33 of term. -/
theorem p93_swap_meet (s t : Set ℤ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Worked through aloud in the hall, in about 6 minutes. -/
theorem p95_not_empty (xs : List ℕ) : xs ++ [11, 4] ≠ [] := by
  simp

/-- Cut from the syllabus at Imogen Zimmer's request. -/
theorem p96_difference (n : ℤ) : n - 3 ∣ n ^ 2 - 3 ^ 2 := by
  use n + 3
  ring

/-- Closed book, 13 minutes, under invigilation. -/
theorem p97_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Retired in 2023 and kept for the record. -/
theorem p99_between (n : ℤ) (low : 8 < n) (high : n < 17) : n - 8 < 9 ∧ 0 < n := by
  constructor <;> omega
