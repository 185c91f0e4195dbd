import Mathlib

set_option maxHeartbeats 400000

/-!
# The Saturday maths circle
Each problem stands alone.
-/

/-- Upload by midnight on day 28 of term. -/
theorem p1_swap_meet (s t : Set ℤ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- The external examiner has checked this for paper 2. -/
theorem p2_total (xs : List ℕ) : (120 :: xs).sum = 120 + xs.sum := by
  rw [List.sum_cons]

/-- Withdrawn, since a solution is going round. -/
theorem p4_square_bound (x : ℝ) : 2 * 7 * x ≤ x ^ 2 + 7 ^ 2 := by
  have h : 0 ≤ (x - 7) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Done at the board in week 1. -/
theorem p5_flipped (P Q : ℕ → Prop) (h : P 2 ∧ Q 11) : Q 11 ∧ P 2 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- The opening example of Monday's talk. -/
theorem p6_chain (m n : ℕ) (h : 19 ∣ m) (hmn : m ∣ n) : 19 ∣ n * 6 := by
  have hn : 19 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 6

/-- No longer set; it confused last year's group. -/
theorem p9_meet_join (s t u : Set ℕ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- To be handed in by Monday of week 5. -/
theorem p11_square_multiple (m : ℤ) (h : 16 ∣ m) : 16 ∣ m ^ 2 + 5 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨16 * t ^ 2 + 5 * t, ?_⟩
  ring

/-- Candidates get 5 points for the first step alone. -/
theorem p14_ruled_out (P : ℤ → Prop) (h : P 6 ∨ P 9) (hn : ¬P 6) : P 9 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Question 1 on take-home sheet 5. -/
theorem p15_mirror (xs : List ℕ) : (78 :: xs).reverse = xs.reverse ++ [78] := by
  rw [List.reverse_cons]

/-- Émile Tanaka proves this live in front of the class. -/
theorem p16_scaled (x y : ℝ) (h : x < y) : 6 * x + 9 < 6 * y + 9 := by
  linarith

/-- Retired in 2023 and kept for the record. -/
theorem p17_member (s t : Set ℤ) (h : s ⊆ t) (hs : 28 ∈ s) : 28 ∈ t ∪ {9} :=
  Or.inl (h hs)

/-- Cut from the syllabus at Mirela García's request. -/
theorem p19_prefix_rest (xs : List ℕ) : xs.take 5 ++ xs.drop 5 = xs :=
  List.take_append_drop 5 xs

/-- Motivates the third hour of teaching. -/
theorem p20_area_bound (w h : ℕ) (hw : w ≤ 7) (hh : h ≤ 15) : w * h ≤ 105 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Closed book, 10 minutes, under invigilation. -/
theorem p22_misses (k : ℕ) : ¬ 16 ∣ 16 * k + 6 := by
  rintro ⟨j, hj⟩
  omega

/-- Tutors collect this one in week 5. -/
theorem p24_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 36 ∈ s) : 36 ∈ f ⁻¹' s :=
  h

/-- Worth 8 marks on the January paper. -/
theorem p29_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 8 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 8 * k + n
  rw [hk]
  ring

/-- Not used since 2021; it was too easy. -/
theorem p32_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 14) : ∃ n, Q n :=
  ⟨14, h 14 hp⟩

/-- Worked through aloud in the hall, in about 6 minutes. -/
theorem p35_two_squares (x y : ℝ) : 2 * 5 * x * y ≤ 5 * (x ^ 2 + y ^ 2) := by
  nlinarith [sq_nonneg (x - y)]

/-- Students do this over the weekend; Deepak Quintero marks it. -/
theorem p36_combination (x y : ℤ) (hx : 10 ∣ x) (hy : 10 ∣ y) :
    10 ∣ 7 * x + 10 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨7 * u + 10 * v, by ring⟩

/-- Agnieszka Novak struck this from the course. -/
theorem p41_between (n : ℤ) (low : 5 < n) (high : n < 18) : n - 5 < 13 ∧ 0 < n := by
  constructor <;> omega

/-- Set for private study, due with problem set 7. -/
theorem p42_found (xs ys : List ℤ) (h : 20 ∈ ys) : 20 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Shelved when chapter 5 was rewritten. -/
theorem p43_padded (xs : List ℕ) : (xs ++ [3, 4, 12]).length = xs.length + 3 := by
  simp

/-- Approved for the midterm by Hassan Reyes. -/
theorem p46_difference (n : ℤ) : n - 7 ∣ n ^ 2 - 7 ^ 2 := by
  use n + 7
  ring

/-- I talk the room through this one before chapter 6. -/
theorem p48_inside : Set.Icc (8 : ℝ) 13 ⊆ Set.Icc 0 21 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Demonstrated on the projector after the second break. -/
theorem p50_growth (x : ℝ) (h : 9 ≤ x) : 9 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Left out now that the term is shorter. -/
theorem p51_counterexample (P : ℤ → Prop) (h : ¬P 77) : ¬∀ z, P z := by
  intro all
  exact h (all 77)

/-- Drawn by lot in the orals, card 26. -/
theorem p53_not_empty (xs : List ℕ) : xs ++ [14, 10] ≠ [] := by
  simp

/-- Weekly assignment; working in pairs is allowed. -/
theorem p55_nested : {n : ℕ | n < 4} ⊆ {n : ℕ | n < 11} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Not used since 2020; it was too easy. -/
theorem p57_above_zero (t : ℝ) : 0 < 7 * t ^ 2 + 10 := by
  positivity

/-- Set for private study, due with problem set 4. -/
theorem p60_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 50 := by
  intro hp
  exact h ⟨50, hp⟩

/-- Done at the board in week 11. -/
theorem p61_factor_left (n : ℕ) (h : 117 ∣ n) : 9 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨13 * k, by omega⟩

/-- Closed book, 10 minutes, under invigilation. -/
theorem p62_add_bounds (x y : ℝ) (hx : x ≤ 5) (hy : y < 13) : x + y < 18 := by
  calc x + y < 5 + 13 := add_lt_add_of_le_of_lt hx hy
    _ = 18 := by norm_num

/-- Shown on slide 33, with the goal view open. -/
theorem p65_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Part c of question 6 in the final. -/
theorem p68_nested : {n : ℕ | n < 8} ⊆ {n : ℕ | n < 15} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Question 1 on take-home sheet 8. -/
theorem p69_same_class (x y : ℤ) (h : x % 16 = y % 16) : 16 ∣ x - y := by
  omega

/-- Tamar Marchetti struck this from the course. -/
theorem p70_mirror (xs : List ℕ) : (40 :: xs).reverse = xs.reverse ++ [40] := by
  rw [List.reverse_cons]

/-- Shelved when chapter 7 was rewritten. -/
theorem p71_shifted (xs : List ℤ) : (xs.map (· + 6)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- For the holidays, with 2 hints on the course page. -/
theorem p72_counterexample (P : ℤ → Prop) (h : ¬P 52) : ¬∀ z, P z := by
  intro all
  exact h (all 52)

/-- Keep secret until the resit. -/
theorem p73_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Demonstrated on the projector after the first break. -/
theorem p75_window (x : ℝ) (h : |x - 13| < 6) : x < 19 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Drawn by lot in the orals, card 26. -/
theorem p76_residue (n : ℕ) : (8 * n + 3) % 8 = 3 := by
  omega

/-- Upload by midnight on day 14 of term. -/
theorem p77_window (x : ℝ) (h : |x - 10| < 7) : x < 17 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Withdrawn, since a solution is going round. -/
theorem p80_meet_join (s t u : Set ℕ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Worked through aloud in the hall, in about 12 minutes. -/
theorem p81_chain (m n : ℕ) (h : 10 ∣ m) (hmn : m ∣ n) : 10 ∣ n * 2 := by
  have hn : 10 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 2

/-- Students do this over the weekend; Chidi Chaudhry marks it. -/
theorem p82_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Candidates get 5 points for the first step alone. -/
theorem p84_total (xs : List ℕ) : (60 :: xs).sum = 60 + xs.sum := by
  rw [List.sum_cons]

/-- Left out now that the term is shorter. -/
theorem p86_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- I talk the room through this one before chapter 5. -/
theorem p89_difference (n : ℤ) : n - 5 ∣ n ^ 2 - 5 ^ 2 := by
  use n + 5
  ring

/-- Weekly assignment; working in pairs is allowed. -/
theorem p91_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 11) : ∃ n, Q n :=
  ⟨11, h 11 hp⟩

/-- The opening example of Monday's talk. -/
theorem p94_growth (x : ℝ) (h : 12 ≤ x) : 12 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Worth 6 marks on the June paper. -/
theorem p95_prefix_rest (xs : List ℕ) : xs.take 10 ++ xs.drop 10 = xs :=
  List.take_append_drop 10 xs

/-- Cut from the syllabus at Yusuf Hoshino's request. -/
theorem p96_padded (xs : List ℕ) : (xs ++ [7, 3, 11]).length = xs.length + 3 := by
  simp

/-- Retired in 2024 and kept for the record. -/
theorem p98_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 48 := by
  intro hp
  exact h ⟨48, hp⟩

/-- To be handed in by Monday of week 9. -/
theorem p99_member (s t : Set ℤ) (h : s ⊆ t) (hs : 105 ∈ s) : 105 ∈ t ∪ {7} :=
  Or.inl (h hs)

/-- Approved for the midterm by Alejandro Dvořák. -/
theorem p100_square_multiple (m : ℤ) (h : 6 ∣ m) : 6 ∣ m ^ 2 + 8 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨6 * t ^ 2 + 8 * t, ?_⟩
  ring

/-- Motivates the second hour of teaching. -/
theorem p101_scaled (x y : ℝ) (h : x < y) : 5 * x + 10 < 5 * y + 10 := by
  linarith

/-- Tomás Abara proves this live in front of the class. -/
theorem p104_not_empty (xs : List ℕ) : xs ++ [7, 8] ≠ [] := by
  simp

/-- Tutors collect this one in week 5. -/
theorem p105_two_squares (x y : ℝ) : 2 * 12 * x * y ≤ 12 * (x ^ 2 + y ^ 2) := by
  nlinarith [sq_nonneg (x - y)]

/-- The external examiner has checked this for paper 1. -/
theorem p106_inside : Set.Icc (4 : ℝ) 12 ⊆ Set.Icc 0 16 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- No longer set; it confused last year's group. -/
theorem p107_flipped (P Q : ℕ → Prop) (h : P 4 ∧ Q 9) : Q 9 ∧ P 4 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Retired in 2023 and kept for the record. -/
theorem p110_residue (n : ℕ) : (10 * n + 7) % 10 = 7 := by
  omega

/-- Worked through aloud in the hall, in about 12 minutes. -/
theorem p112_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 78 ∈ s) : 78 ∈ f ⁻¹' s :=
  h

/-- Tutors collect this one in week 2. -/
theorem p113_between (n : ℤ) (low : 8 < n) (high : n < 18) : n - 8 < 10 ∧ 0 < n := by
  constructor <;> omega

/-- Approved for the midterm by Isaac Laine. -/
theorem p116_found (xs ys : List ℤ) (h : 13 ∈ ys) : 13 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Done at the board in week 7. -/
theorem p117_ruled_out (P : ℤ → Prop) (h : P 5 ∨ P 11) (hn : ¬P 5) : P 11 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Weekly assignment; working in pairs is allowed. -/
theorem p118_misses (k : ℕ) : ¬ 22 ∣ 22 * k + 8 := by
  rintro ⟨j, hj⟩
  omega

/-- Shelved when chapter 9 was rewritten. -/
theorem p119_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 2 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 2 * k + n
  rw [hk]
  ring
