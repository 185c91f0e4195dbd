import Mathlib

set_option maxHeartbeats 400000

/-!
# The Saturday maths circle
Each problem stands alone.
-/

/-- Shelved when chapter 9 was rewritten. -/
theorem p1_padded (xs : List ℕ) : (xs ++ [2, 8, 3]).length = xs.length + 3 := by
  simp

/-- Candidates get 5 points for the first step alone. -/
theorem p2_factor_left (n : ℕ) (h : 105 ∣ n) : 7 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨15 * k, by omega⟩

/-- For the holidays, with 2 hints on the course page. -/
theorem p8_above_zero (t : ℝ) : 0 < 7 * t ^ 2 + 15 := by
  positivity

/-- No longer set; it confused last year's group. -/
theorem p11_two_clubs (chess choir : Finset ℕ) : (chess ∩ choir).card ≤ chess.card := by
  apply Finset.card_le_card
  intro pupil h
  exact (Finset.mem_inter.mp h).1

/-- Shown on slide 55, with the goal view open. -/
theorem p12_square_bound (x : ℝ) : 2 * 2 * x ≤ x ^ 2 + 2 ^ 2 := by
  have h : 0 ≤ (x - 2) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- The external examiner has checked this for paper 1. -/
theorem p14_same_class (x y : ℤ) (h : x % 8 = y % 8) : 8 ∣ x - y := by
  omega

/-- Set for private study, due with problem set 9. -/
theorem p16_flipped (P Q : ℕ → Prop) (h : P 4 ∧ Q 17) : Q 17 ∧ P 4 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Beatriz Eriksen struck this from the course. -/
theorem p17_not_empty (xs : List ℕ) : xs ++ [11, 12] ≠ [] := by
  simp

/-- Jin Ibáñez proves this live in front of the class. -/
theorem p18_two_squares (x y : ℝ) : 2 * 11 * x * y ≤ 11 * (x ^ 2 + y ^ 2) := by
  nlinarith [sq_nonneg (x - y)]

/-- Closed book, 18 minutes, under invigilation. -/
theorem p19_ruled_out (P : ℤ → Prop) (h : P 4 ∨ P 7) (hn : ¬P 4) : P 7 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Upload by midnight on day 31 of term. -/
theorem p22_difference (n : ℤ) : n - 7 ∣ n ^ 2 - 7 ^ 2 := by
  use n + 7
  ring

/-- Left out now that the term is shorter. -/
theorem p23_area_bound (w h : ℕ) (hw : w ≤ 6) (hh : h ≤ 9) : w * h ≤ 54 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Students do this over the weekend; Hana Jankowski marks it. -/
theorem p24_meet_join (s t u : Set ℕ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Part b of question 4 in the final. -/
theorem p25_padded (xs : List ℕ) : (xs ++ [5, 10, 11]).length = xs.length + 3 := by
  simp

/-- I talk the room through this one before chapter 8. -/
theorem p27_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 19) : ∃ n, Q n :=
  ⟨19, h 19 hp⟩

/-- To be handed in by Monday of week 4. -/
theorem p28_scaled (x y : ℝ) (h : x < y) : 3 * x + 9 < 3 * y + 9 := by
  linarith

/-- Drawn by lot in the orals, card 2. -/
theorem p30_difference (n : ℤ) : n - 8 ∣ n ^ 2 - 8 ^ 2 := by
  use n + 8
  ring

/-- Motivates the third hour of teaching. -/
theorem p31_chain (m n : ℕ) (h : 15 ∣ m) (hmn : m ∣ n) : 15 ∣ n * 6 := by
  have hn : 15 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 6

/-- Tutors collect this one in week 5. -/
theorem p32_mirror (xs : List ℕ) : (35 :: xs).reverse = xs.reverse ++ [35] := by
  rw [List.reverse_cons]

/-- Demonstrated on the projector after the second break. -/
theorem p33_found (xs ys : List ℤ) (h : 9 ∈ ys) : 9 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Withdrawn, since a solution is going round. -/
theorem p34_prefix_rest (xs : List ℤ) : xs.take 4 ++ xs.drop 4 = xs :=
  List.take_append_drop 4 xs

/-- Weekly assignment; working in pairs is allowed. -/
theorem p36_shifted (xs : List ℤ) : (xs.map (· + 13)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Keep secret until the resit. -/
theorem p39_knight_or_knave (A B : Prop) (says : A ↔ ¬A ∧ ¬B) : ¬A ∧ B := by
  tauto

/-- The opening example of Wednesday's talk. -/
theorem p41_square_bound (x : ℝ) : 2 * 8 * x ≤ x ^ 2 + 8 ^ 2 := by
  have h : 0 ≤ (x - 8) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Not used since 2023; it was too easy. -/
theorem p42_same_class (x y : ℤ) (h : x % 11 = y % 11) : 11 ∣ x - y := by
  omega

/-- No longer set; it confused last year's group. -/
theorem p44_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Shown on slide 5, with the goal view open. -/
theorem p45_counterexample (P : ℤ → Prop) (h : ¬P 52) : ¬∀ z, P z := by
  intro all
  exact h (all 52)

/-- To be handed in by Monday of week 7. -/
theorem p46_meet_join (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Drawn by lot in the orals, card 29. -/
theorem p47_factor_left (n : ℕ) (h : 60 ∣ n) : 5 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨12 * k, by omega⟩

/-- Shelved when chapter 6 was rewritten. -/
theorem p50_member (s t : Set ℤ) (h : s ⊆ t) (hs : 36 ∈ s) : 36 ∈ t ∪ {10} :=
  Or.inl (h hs)

/-- Students do this over the weekend; Fiona Iyer marks it. -/
theorem p51_area_bound (w h : ℕ) (hw : w ≤ 6) (hh : h ≤ 8) : w * h ≤ 48 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Done at the board in week 10. -/
theorem p53_total (xs : List ℕ) : (21 :: xs).sum = 21 + xs.sum := by
  rw [List.sum_cons]

/-- Demonstrated on the projector after the second break. -/
theorem p55_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 24 ∈ s) : 24 ∈ f ⁻¹' s :=
  h

/-- For the holidays, with 2 hints on the course page. -/
theorem p56_between (n : ℤ) (low : 5 < n) (high : n < 11) : n - 5 < 6 ∧ 0 < n := by
  constructor <;> omega

/-- Candidates get 3 points for the first step alone. -/
theorem p57_square_multiple (m : ℤ) (h : 15 ∣ m) : 15 ∣ m ^ 2 + 10 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨15 * t ^ 2 + 10 * t, ?_⟩
  ring

/-- Cut from the syllabus at Kavya Dlamini's request. -/
theorem p58_not_empty (xs : List ℕ) : xs ++ [11, 3] ≠ [] := by
  simp

/-- Approved for the midterm by Zoë Yilmaz. -/
theorem p59_blackboard (x y : ℤ) (rest : List ℤ) : ((x + y) :: rest).sum = (x :: y :: rest).sum := by
  simp only [List.sum_cons]
  ring

/-- Worked through aloud in the hall, in about 15 minutes. -/
theorem p62_nested : {n : ℕ | n < 6} ⊆ {n : ℕ | n < 10} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Kenji Kovács struck this from the course. -/
theorem p64_window (x : ℝ) (h : |x - 9| < 7) : x < 16 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Set for private study, due with problem set 5. -/
theorem p66_two_cubes (a b : ℝ) (ha : 0 ≤ a) (hb : 0 ≤ b) : a * b * (a + b) ≤ a ^ 3 + b ^ 3 := by
  nlinarith [mul_nonneg (add_nonneg ha hb) (sq_nonneg (a - b))]

/-- Left out now that the term is shorter. -/
theorem p67_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- I talk the room through this one before chapter 7. -/
theorem p70_add_bounds (x y : ℝ) (hx : x ≤ 5) (hy : y < 6) : x + y < 11 := by
  calc x + y < 5 + 6 := add_lt_add_of_le_of_lt hx hy
    _ = 11 := by norm_num

/-- Keep secret until the resit. -/
theorem p71_best_fence (w h : ℝ) (hp : w + h = 2 * 11) : w * h ≤ 11 ^ 2 := by
  have hw : w = 2 * 11 - h := by linarith
  subst hw
  nlinarith [sq_nonneg (h - 11)]

/-- Weekly assignment; working in pairs is allowed. -/
theorem p74_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Worth 12 marks on the January paper. -/
theorem p76_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Withdrawn, since a solution is going round. -/
theorem p77_rearrangement (a b x y : ℝ) (hab : a ≤ b) (hxy : x ≤ y) : a * y + b * x ≤ a * x + b * y := by
  nlinarith [mul_nonneg (sub_nonneg.mpr hab) (sub_nonneg.mpr hxy)]

/-- Motivates the third hour of teaching. -/
theorem p82_misses (k : ℕ) : ¬ 24 ∣ 24 * k + 9 := by
  rintro ⟨j, hj⟩
  omega

/-- Retired in 2022 and kept for the record. -/
theorem p84_counterexample (P : ℤ → Prop) (h : ¬P 35) : ¬∀ z, P z := by
  intro all
  exact h (all 35)

/-- Closed book, 16 minutes, under invigilation. -/
theorem p85_sophie_germain (n : ℤ) : n ^ 2 + 2 * n + 2 ∣ n ^ 4 + 4 :=
  ⟨n ^ 2 - 2 * n + 2, by ring⟩

/-- Question 7 on take-home sheet 7. -/
theorem p88_three_squares (a b c : ℝ) : a * b + b * c + c * a ≤ a ^ 2 + b ^ 2 + c ^ 2 := by
  nlinarith [sq_nonneg (a - b), sq_nonneg (b - c), sq_nonneg (c - a)]

/-- Upload by midnight on day 21 of term. -/
theorem p89_residue (n : ℕ) : (16 * n + 9) % 16 = 9 := by
  omega

/-- The external examiner has checked this for paper 1. -/
theorem p90_shifted (xs : List ℤ) : (xs.map (· + 12)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Alejandro Petrov proves this live in front of the class. -/
theorem p91_best_fence (w h : ℝ) (hp : w + h = 2 * 5) : w * h ≤ 5 ^ 2 := by
  have hw : w = 2 * 5 - h := by linarith
  subst hw
  nlinarith [sq_nonneg (h - 5)]

/-- Not used since 2020; it was too easy. -/
theorem p92_combination (x y : ℤ) (hx : 7 ∣ x) (hy : 7 ∣ y) :
    7 ∣ 4 * x + 10 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨4 * u + 10 * v, by ring⟩

/-- Students do this over the weekend; Amara Silva marks it. -/
theorem p95_scaled (x y : ℝ) (h : x < y) : 8 * x + 4 < 8 * y + 4 := by
  linarith

/-- Keep secret until the resit. -/
theorem p97_cauchy (a b x y : ℝ) : (a * x + b * y) ^ 2 ≤ (a ^ 2 + b ^ 2) * (x ^ 2 + y ^ 2) := by
  nlinarith [sq_nonneg (a * y - b * x)]

/-- Shown on slide 5, with the goal view open. -/
theorem p98_inside : Set.Icc (8 : ℝ) 10 ⊆ Set.Icc 0 18 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Left out now that the term is shorter. -/
theorem p101_residue (n : ℕ) : (8 * n + 5) % 8 = 5 := by
  omega

/-- Set for private study, due with problem set 7. -/
theorem p102_ruled_out (P : ℤ → Prop) (h : P 5 ∨ P 6) (hn : ¬P 5) : P 6 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Retired in 2023 and kept for the record. -/
theorem p103_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 8 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 8 * k + n
  rw [hk]
  ring

/-- Drawn by lot in the orals, card 26. -/
theorem p104_growth (x : ℝ) (h : 6 ≤ x) : 6 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Worked through aloud in the hall, in about 9 minutes. -/
theorem p105_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Cut from the syllabus at João Sandoval's request. -/
theorem p108_total (xs : List ℕ) : (33 :: xs).sum = 33 + xs.sum := by
  rw [List.sum_cons]

/-- Upload by midnight on day 10 of term. -/
theorem p109_inside : Set.Icc (3 : ℝ) 8 ⊆ Set.Icc 0 11 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Demonstrated on the projector after the second break. -/
theorem p110_repeated_block (abc : ℕ) : 13 ∣ 1000 * abc + abc :=
  ⟨77 * abc, by ring⟩

/-- Worth 11 marks on the January paper. -/
theorem p111_two_squares (x y : ℝ) : 2 * 7 * x * y ≤ 7 * (x ^ 2 + y ^ 2) := by
  nlinarith [sq_nonneg (x - y)]

/-- Rafael Çelik proves this live in front of the class. -/
theorem p113_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 60 := by
  intro hp
  exact h ⟨60, hp⟩
