import Mathlib

set_option maxHeartbeats 400000

/-!
# The Saturday maths circle
Each problem stands alone.
-/

/-- Tutors collect this one in week 10. -/
theorem p1_residue (n : ℕ) : (6 * n + 4) % 6 = 4 := by
  omega

/-- Done at the board in week 10. -/
theorem p5_padded (xs : List ℕ) : (xs ++ [5, 9, 14]).length = xs.length + 3 := by
  simp

/-- Chidi Zimmer struck this from the course. -/
theorem p6_ruled_out (P : ℤ → Prop) (h : P 4 ∨ P 12) (hn : ¬P 4) : P 12 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Left out now that the term is shorter. -/
theorem p7_same_class (x y : ℤ) (h : x % 10 = y % 10) : 10 ∣ x - y := by
  omega

/-- Upload by midnight on day 21 of term. -/
theorem p8_combination (x y : ℤ) (hx : 3 ∣ x) (hy : 3 ∣ y) :
    3 ∣ 9 * x + 13 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨9 * u + 13 * v, by ring⟩

/-- Candidates get 6 points for the first step alone. -/
theorem p10_prefix_rest (xs : List ℕ) : xs.take 11 ++ xs.drop 11 = xs :=
  List.take_append_drop 11 xs

/-- The external examiner has checked this for paper 2. -/
theorem p14_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 20) : ∃ n, Q n :=
  ⟨20, h 20 hp⟩

/-- Set for private study, due with problem set 3. -/
theorem p15_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Nadia Schäfer proves this live in front of the class. -/
theorem p16_square_multiple (m : ℤ) (h : 12 ∣ m) : 12 ∣ m ^ 2 + 8 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨12 * t ^ 2 + 8 * t, ?_⟩
  ring

/-- Shelved when chapter 9 was rewritten. -/
theorem p17_add_bounds (x y : ℝ) (hx : x ≤ 3) (hy : y < 8) : x + y < 11 := by
  calc x + y < 3 + 8 := add_lt_add_of_le_of_lt hx hy
    _ = 11 := by norm_num

/-- Question 2 on take-home sheet 2. -/
theorem p18_factor_left (n : ℕ) (h : 72 ∣ n) : 8 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨9 * k, by omega⟩

/-- Retired in 2023 and kept for the record. -/
theorem p19_flipped (P Q : ℕ → Prop) (h : P 5 ∧ Q 19) : Q 19 ∧ P 5 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Closed book, 20 minutes, under invigilation. -/
theorem p20_nested : {n : ℕ | n < 7} ⊆ {n : ℕ | n < 16} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- The opening example of Monday's talk. -/
theorem p22_scaled (x y : ℝ) (h : x < y) : 9 * x + 6 < 9 * y + 6 := by
  linarith

/-- Approved for the midterm by Amara Castellano. -/
theorem p23_window (x : ℝ) (h : |x - 11| < 4) : x < 15 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Shown on slide 50, with the goal view open. -/
theorem p25_square_bound (x : ℝ) : 2 * 5 * x ≤ x ^ 2 + 5 ^ 2 := by
  have h : 0 ≤ (x - 5) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- For the holidays, with 4 hints on the course page. -/
theorem p26_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 5 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 5 * k + n
  rw [hk]
  ring

/-- No longer set; it confused last year's group. -/
theorem p27_growth (x : ℝ) (h : 13 ≤ x) : 13 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Worth 3 marks on the January paper. -/
theorem p28_counterexample (P : ℤ → Prop) (h : ¬P 108) : ¬∀ z, P z := by
  intro all
  exact h (all 108)

/-- Motivates the second hour of teaching. -/
theorem p29_area_bound (w h : ℕ) (hw : w ≤ 2) (hh : h ≤ 10) : w * h ≤ 20 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Weekly assignment; working in pairs is allowed. -/
theorem p31_knight_or_knave (A B : Prop) (says : A ↔ ¬A ∧ ¬B) : ¬A ∧ B := by
  tauto

/-- Not used since 2021; it was too easy. -/
theorem p32_blackboard (x y : ℤ) (rest : List ℤ) : ((x + y) :: rest).sum = (x :: y :: rest).sum := by
  simp only [List.sum_cons]
  ring

/-- To be handed in by Thursday of week 2. -/
theorem p33_chain (m n : ℕ) (h : 23 ∣ m) (hmn : m ∣ n) : 23 ∣ n * 3 := by
  have hn : 23 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 3

/-- Demonstrated on the projector after the second break. -/
theorem p36_difference (n : ℤ) : n - 5 ∣ n ^ 2 - 5 ^ 2 := by
  use n + 5
  ring

/-- Keep secret until the resit. -/
theorem p37_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 8 := by
  intro hp
  exact h ⟨8, hp⟩

/-- Cut from the syllabus at Hassan Çelik's request. -/
theorem p40_found (xs ys : List ℤ) (h : 15 ∈ ys) : 15 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Worked through aloud in the hall, in about 8 minutes. -/
theorem p41_best_fence (w h : ℝ) (hp : w + h = 2 * 14) : w * h ≤ 14 ^ 2 := by
  have hw : w = 2 * 14 - h := by linarith
  subst hw
  nlinarith [sq_nonneg (h - 14)]

/-- Withdrawn, since a solution is going round. -/
theorem p44_member (s t : Set ℤ) (h : s ⊆ t) (hs : 54 ∈ s) : 54 ∈ t ∪ {5} :=
  Or.inl (h hs)

/-- Students do this over the weekend; Jonas Xu marks it. -/
theorem p46_meet_join (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Drawn by lot in the orals, card 13. -/
theorem p49_misses (k : ℕ) : ¬ 14 ∣ 14 * k + 6 := by
  rintro ⟨j, hj⟩
  omega

/-- To be handed in by Thursday of week 9. -/
theorem p51_rearrangement (a b x y : ℝ) (hab : a ≤ b) (hxy : x ≤ y) : a * y + b * x ≤ a * x + b * y := by
  nlinarith [mul_nonneg (sub_nonneg.mpr hab) (sub_nonneg.mpr hxy)]

/-- Drawn by lot in the orals, card 26. -/
theorem p53_two_cubes (a b : ℝ) (ha : 0 ≤ a) (hb : 0 ≤ b) : a * b * (a + b) ≤ a ^ 3 + b ^ 3 := by
  nlinarith [mul_nonneg (add_nonneg ha hb) (sq_nonneg (a - b))]

/-- Lucía Almeida struck this from the course. -/
theorem p56_shifted (xs : List ℤ) : (xs.map (· + 11)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Approved for the midterm by Deepak Quintero. -/
theorem p58_between (n : ℤ) (low : 5 < n) (high : n < 16) : n - 5 < 11 ∧ 0 < n := by
  constructor <;> omega

/-- Left out now that the term is shorter. -/
theorem p59_inside : Set.Icc (9 : ℝ) 11 ⊆ Set.Icc 0 20 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Motivates the last hour of teaching. -/
theorem p60_cauchy (a b x y : ℝ) : (a * x + b * y) ^ 2 ≤ (a ^ 2 + b ^ 2) * (x ^ 2 + y ^ 2) := by
  nlinarith [sq_nonneg (a * y - b * x)]

/-- Question 4 on take-home sheet 8. -/
theorem p61_above_zero (t : ℝ) : 0 < 2 * t ^ 2 + 14 := by
  positivity

/-- Shelved when chapter 2 was rewritten. -/
theorem p62_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Keep secret until the resit. -/
theorem p63_three_squares (a b c : ℝ) : a * b + b * c + c * a ≤ a ^ 2 + b ^ 2 + c ^ 2 := by
  nlinarith [sq_nonneg (a - b), sq_nonneg (b - c), sq_nonneg (c - a)]

/-- Weekly assignment; working in pairs is allowed. -/
theorem p66_two_squares (x y : ℝ) : 2 * 10 * x * y ≤ 10 * (x ^ 2 + y ^ 2) := by
  nlinarith [sq_nonneg (x - y)]

/-- Shown on slide 18, with the goal view open. -/
theorem p68_total (xs : List ℕ) : (30 :: xs).sum = 30 + xs.sum := by
  rw [List.sum_cons]

/-- I talk the room through this one before chapter 8. -/
theorem p69_repeated_block (abc : ℕ) : 13 ∣ 1000 * abc + abc :=
  ⟨77 * abc, by ring⟩

/-- Students do this over the weekend; Hana Marchetti marks it. -/
theorem p71_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Withdrawn, since a solution is going round. -/
theorem p72_mirror (xs : List ℕ) : (144 :: xs).reverse = xs.reverse ++ [144] := by
  rw [List.reverse_cons]

/-- Part b of question 4 in the final. -/
theorem p73_not_empty (xs : List ℕ) : xs ++ [15, 10] ≠ [] := by
  simp

/-- Tutors collect this one in week 6. -/
theorem p74_through (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Retired in 2023 and kept for the record. -/
theorem p75_two_clubs (chess choir : Finset ℕ) : (chess ∩ choir).card ≤ chess.card := by
  apply Finset.card_le_card
  intro pupil h
  exact (Finset.mem_inter.mp h).1

/-- Worked through aloud in the hall, in about 14 minutes. -/
theorem p76_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 144 ∈ s) : 144 ∈ f ⁻¹' s :=
  h

/-- Closed book, 17 minutes, under invigilation. -/
theorem p77_sophie_germain (n : ℤ) : n ^ 2 + 2 * n + 2 ∣ n ^ 4 + 4 :=
  ⟨n ^ 2 - 2 * n + 2, by ring⟩
