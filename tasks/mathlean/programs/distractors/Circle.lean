import Mathlib

set_option maxHeartbeats 400000

/-!
# The Saturday maths circle
Each problem stands alone.
-/

/-- Students do this over the weekend; Gareth Quintero marks it. -/
theorem p1_residue (n : ℕ) : (8 * n + 2) % 8 = 2 := by
  omega

/-- The opening example of Wednesday's talk. -/
theorem p4_above_zero (t : ℝ) : 0 < 8 * t ^ 2 + 11 := by
  positivity

/-- Part a of question 4 in the final. -/
theorem p7_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Cut from the syllabus at Sanna Yilmaz's request. -/
theorem p8_shifted (xs : List ℤ) : (xs.map (· + 13)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Keep secret until the resit. -/
theorem p10_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 48 ∈ s) : 48 ∈ f ⁻¹' s :=
  h

/-- Tutors collect this one in week 11. -/
theorem p11_inside : Set.Icc (4 : ℝ) 13 ⊆ Set.Icc 0 17 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Shown on slide 58, with the goal view open. -/
theorem p12_area_bound (w h : ℕ) (hw : w ≤ 8) (hh : h ≤ 9) : w * h ≤ 72 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Not used since 2023; it was too easy. -/
theorem p13_not_empty (xs : List ℕ) : xs ++ [11, 9] ≠ [] := by
  simp

/-- Candidates get 2 points for the first step alone. -/
theorem p14_combination (x y : ℤ) (hx : 4 ∣ x) (hy : 4 ∣ y) :
    4 ∣ 8 * x + 11 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨8 * u + 11 * v, by ring⟩

/-- Upload by midnight on day 58 of term. -/
theorem p15_flipped (P Q : ℕ → Prop) (h : P 9 ∧ Q 19) : Q 19 ∧ P 9 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Tamar Marchetti proves this live in front of the class. -/
theorem p16_found (xs ys : List ℤ) (h : 22 ∈ ys) : 22 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Withdrawn, since a solution is going round. -/
theorem p17_square_bound (x : ℝ) : 2 * 6 * x ≤ x ^ 2 + 6 ^ 2 := by
  have h : 0 ≤ (x - 6) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Left out now that the term is shorter. -/
theorem p18_square_multiple (m : ℤ) (h : 7 ∣ m) : 7 ∣ m ^ 2 + 2 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨7 * t ^ 2 + 2 * t, ?_⟩
  ring

/-- Motivates the second hour of teaching. -/
theorem p21_nested : {n : ℕ | n < 4} ⊆ {n : ℕ | n < 12} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Closed book, 10 minutes, under invigilation. -/
theorem p23_counterexample (P : ℤ → Prop) (h : ¬P 54) : ¬∀ z, P z := by
  intro all
  exact h (all 54)

/-- To be handed in by Monday of week 3. -/
theorem p24_between (n : ℤ) (low : 6 < n) (high : n < 18) : n - 6 < 12 ∧ 0 < n := by
  constructor <;> omega

/-- The external examiner has checked this for paper 1. -/
theorem p25_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 72 := by
  intro hp
  exact h ⟨72, hp⟩

/-- Worked through aloud in the hall, in about 5 minutes. -/
theorem p26_prefix_rest (xs : List ℤ) : xs.take 4 ++ xs.drop 4 = xs :=
  List.take_append_drop 4 xs

/-- Retired in 2021 and kept for the record. -/
theorem p27_misses (k : ℕ) : ¬ 20 ∣ 20 * k + 7 := by
  rintro ⟨j, hj⟩
  omega

/-- Done at the board in week 11. -/
theorem p29_window (x : ℝ) (h : |x - 6| < 2) : x < 8 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- No longer set; it confused last year's group. -/
theorem p31_meet_join (s t u : Set ℕ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Approved for the midterm by Tomás Hoshino. -/
theorem p32_difference (n : ℤ) : n - 9 ∣ n ^ 2 - 9 ^ 2 := by
  use n + 9
  ring

/-- Set for private study, due with problem set 4. -/
theorem p35_padded (xs : List ℕ) : (xs ++ [5, 11, 11]).length = xs.length + 3 := by
  simp

/-- Worth 10 marks on the June paper. -/
theorem p37_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Sanna Rossi struck this from the course. -/
theorem p38_scaled (x y : ℝ) (h : x < y) : 4 * x + 11 < 4 * y + 11 := by
  linarith

/-- Demonstrated on the projector after the first break. -/
theorem p39_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 11 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 11 * k + n
  rw [hk]
  ring

/-- For the holidays, with 4 hints on the course page. -/
theorem p42_total (xs : List ℕ) : (22 :: xs).sum = 22 + xs.sum := by
  rw [List.sum_cons]

/-- Weekly assignment; working in pairs is allowed. -/
theorem p45_ruled_out (P : ℤ → Prop) (h : P 2 ∨ P 10) (hn : ¬P 2) : P 10 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Drawn by lot in the orals, card 20. -/
theorem p46_through (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Shelved when chapter 8 was rewritten. -/
theorem p47_two_squares (x y : ℝ) : 2 * 4 * x * y ≤ 4 * (x ^ 2 + y ^ 2) := by
  nlinarith [sq_nonneg (x - y)]

/-- I talk the room through this one before chapter 8. -/
theorem p50_factor_left (n : ℕ) (h : 36 ∣ n) : 3 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨12 * k, by omega⟩

/-- Left out now that the term is shorter. -/
theorem p51_member (s t : Set ℤ) (h : s ⊆ t) (hs : 6 ∈ s) : 6 ∈ t ∪ {10} :=
  Or.inl (h hs)

/-- The external examiner has checked this for paper 2. -/
theorem p53_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 18) : ∃ n, Q n :=
  ⟨18, h 18 hp⟩

/-- I talk the room through this one before chapter 3. -/
theorem p54_mirror (xs : List ℕ) : (8 :: xs).reverse = xs.reverse ++ [8] := by
  rw [List.reverse_cons]

/-- Students do this over the weekend; Oscar Chaudhry marks it. -/
theorem p57_add_bounds (x y : ℝ) (hx : x ≤ 2) (hy : y < 8) : x + y < 10 := by
  calc x + y < 2 + 8 := add_lt_add_of_le_of_lt hx hy
    _ = 10 := by norm_num

/-- Candidates get 4 points for the first step alone. -/
theorem p58_mirror (xs : List ℕ) : (15 :: xs).reverse = xs.reverse ++ [15] := by
  rw [List.reverse_cons]

/-- Set for private study, due with problem set 2. -/
theorem p59_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 19) : ∃ n, Q n :=
  ⟨19, h 19 hp⟩

/-- Imogen Underhill proves this live in front of the class. -/
theorem p62_swap_meet (s t : Set ℤ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Shelved when chapter 9 was rewritten. -/
theorem p63_chain (m n : ℕ) (h : 21 ∣ m) (hmn : m ∣ n) : 21 ∣ n * 10 := by
  have hn : 21 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 10

/-- Withdrawn, since a solution is going round. -/
theorem p64_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 48 := by
  intro hp
  exact h ⟨48, hp⟩

/-- Worked through aloud in the hall, in about 5 minutes. -/
theorem p65_padded (xs : List ℕ) : (xs ++ [6, 8, 13]).length = xs.length + 3 := by
  simp

/-- Question 7 on take-home sheet 9. -/
theorem p66_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 136 ∈ s) : 136 ∈ f ⁻¹' s :=
  h

/-- Part b of question 1 in the final. -/
theorem p69_same_class (x y : ℤ) (h : x % 14 = y % 14) : 14 ∣ x - y := by
  omega

/-- Closed book, 12 minutes, under invigilation. -/
theorem p70_growth (x : ℝ) (h : 3 ≤ x) : 3 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Upload by midnight on day 45 of term. -/
theorem p71_misses (k : ℕ) : ¬ 11 ∣ 11 * k + 5 := by
  rintro ⟨j, hj⟩
  omega

/-- Shown on slide 24, with the goal view open. -/
theorem p74_ruled_out (P : ℤ → Prop) (h : P 3 ∨ P 10) (hn : ¬P 3) : P 10 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Cut from the syllabus at Deepak Okafor's request. -/
theorem p76_not_empty (xs : List ℕ) : xs ++ [12, 9] ≠ [] := by
  simp

/-- No longer set; it confused last year's group. -/
theorem p79_member (s t : Set ℤ) (h : s ⊆ t) (hs : 70 ∈ s) : 70 ∈ t ∪ {3} :=
  Or.inl (h hs)

/-- Tutors collect this one in week 5. -/
theorem p80_growth (x : ℝ) (h : 7 ≤ x) : 7 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- The opening example of Monday's talk. -/
theorem p81_area_bound (w h : ℕ) (hw : w ≤ 9) (hh : h ≤ 10) : w * h ≤ 90 := by
  have key := Nat.mul_le_mul hw hh
  linarith
