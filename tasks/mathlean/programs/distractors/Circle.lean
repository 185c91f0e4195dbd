import Mathlib

set_option maxHeartbeats 400000

/-!
# The Saturday maths circle
Each problem stands alone.
-/

/-- Left out now that the term is shorter. -/
theorem p1_found (xs ys : List ℤ) (h : 17 ∈ ys) : 17 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Keep secret until the resit. -/
theorem p2_add_bounds (x y : ℝ) (hx : x ≤ 9) (hy : y < 14) : x + y < 23 := by
  calc x + y < 9 + 14 := add_lt_add_of_le_of_lt hx hy
    _ = 23 := by norm_num

/-- Shown on slide 9, with the goal view open. -/
theorem p3_repeated_block (abc : ℕ) : 13 ∣ 1000 * abc + abc :=
  ⟨77 * abc, by ring⟩

/-- Approved for the midterm by Alejandro Almeida. -/
theorem p6_flipped (P Q : ℕ → Prop) (h : P 2 ∧ Q 6) : Q 6 ∧ P 2 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- To be handed in by Monday of week 2. -/
theorem p9_three_squares (a b c : ℝ) : a * b + b * c + c * a ≤ a ^ 2 + b ^ 2 + c ^ 2 := by
  nlinarith [sq_nonneg (a - b), sq_nonneg (b - c), sq_nonneg (c - a)]

/-- Worked through aloud in the hall, in about 7 minutes. -/
theorem p11_factor_left (n : ℕ) (h : 54 ∣ n) : 6 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨9 * k, by omega⟩

/-- Shelved when chapter 4 was rewritten. -/
theorem p12_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Drawn by lot in the orals, card 22. -/
theorem p13_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 9) : ∃ n, Q n :=
  ⟨9, h 9 hp⟩

/-- Students do this over the weekend; Giulia Yilmaz marks it. -/
theorem p16_nested : {n : ℕ | n < 7} ⊆ {n : ℕ | n < 12} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Cut from the syllabus at Mei Nakamura's request. -/
theorem p18_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 12 ∈ s) : 12 ∈ f ⁻¹' s :=
  h

/-- Lucía Müller proves this live in front of the class. -/
theorem p20_meet_join (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Motivates the third hour of teaching. -/
theorem p21_counterexample (P : ℤ → Prop) (h : ¬P 28) : ¬∀ z, P z := by
  intro all
  exact h (all 28)

/-- Retired in 2023 and kept for the record. -/
theorem p22_member (s t : Set ℤ) (h : s ⊆ t) (hs : 90 ∈ s) : 90 ∈ t ∪ {3} :=
  Or.inl (h hs)

/-- Worth 5 marks on the January paper. -/
theorem p23_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 45 := by
  intro hp
  exact h ⟨45, hp⟩

/-- Upload by midnight on day 54 of term. -/
theorem p25_residue (n : ℕ) : (13 * n + 5) % 13 = 5 := by
  omega

/-- Candidates get 4 points for the first step alone. -/
theorem p26_prefix_rest (xs : List ℝ) : xs.take 3 ++ xs.drop 3 = xs :=
  List.take_append_drop 3 xs

/-- The opening example of Wednesday's talk. -/
theorem p29_padded (xs : List ℕ) : (xs ++ [5, 11, 11]).length = xs.length + 3 := by
  simp

/-- Aiko Moreau struck this from the course. -/
theorem p30_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Weekly assignment; working in pairs is allowed. -/
theorem p31_growth (x : ℝ) (h : 14 ≤ x) : 14 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Withdrawn, since a solution is going round. -/
theorem p34_sophie_germain (n : ℤ) : n ^ 2 + 2 * n + 2 ∣ n ^ 4 + 4 :=
  ⟨n ^ 2 - 2 * n + 2, by ring⟩

/-- Done at the board in week 11. -/
theorem p35_above_zero (t : ℝ) : 0 < 11 * t ^ 2 + 13 := by
  positivity

/-- Part a of question 6 in the final. -/
theorem p36_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Set for private study, due with problem set 2. -/
theorem p39_two_cubes (a b : ℝ) (ha : 0 ≤ a) (hb : 0 ≤ b) : a * b * (a + b) ≤ a ^ 3 + b ^ 3 := by
  nlinarith [mul_nonneg (add_nonneg ha hb) (sq_nonneg (a - b))]

/-- Demonstrated on the projector after the second break. -/
theorem p42_two_squares (x y : ℝ) : 2 * 5 * x * y ≤ 5 * (x ^ 2 + y ^ 2) := by
  nlinarith [sq_nonneg (x - y)]

/-- Tutors collect this one in week 5. -/
theorem p45_difference (n : ℤ) : n - 4 ∣ n ^ 2 - 4 ^ 2 := by
  use n + 4
  ring

/-- Closed book, 18 minutes, under invigilation. -/
theorem p46_window (x : ℝ) (h : |x - 6| < 4) : x < 10 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Not used since 2022; it was too easy. -/
theorem p49_same_class (x y : ℤ) (h : x % 12 = y % 12) : 12 ∣ x - y := by
  omega

/-- No longer set; it confused last year's group. -/
theorem p51_total (xs : List ℕ) : (112 :: xs).sum = 112 + xs.sum := by
  rw [List.sum_cons]

/-- The external examiner has checked this for paper 1. -/
theorem p53_inside : Set.Icc (7 : ℝ) 14 ⊆ Set.Icc 0 21 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- I talk the room through this one before chapter 3. -/
theorem p56_square_multiple (m : ℤ) (h : 3 ∣ m) : 3 ∣ m ^ 2 + 3 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨3 * t ^ 2 + 3 * t, ?_⟩
  ring

/-- For the holidays, with 3 hints on the course page. -/
theorem p57_blackboard (x y : ℤ) (rest : List ℤ) : ((x + y) :: rest).sum = (x :: y :: rest).sum := by
  simp only [List.sum_cons]
  ring

/-- Done at the board in week 3. -/
theorem p58_chain (m n : ℕ) (h : 8 ∣ m) (hmn : m ∣ n) : 8 ∣ n * 3 := by
  have hn : 8 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 3

/-- To be handed in by Monday of week 4. -/
theorem p59_rearrangement (a b x y : ℝ) (hab : a ≤ b) (hxy : x ≤ y) : a * y + b * x ≤ a * x + b * y := by
  nlinarith [mul_nonneg (sub_nonneg.mpr hab) (sub_nonneg.mpr hxy)]

/-- Drawn by lot in the orals, card 3. -/
theorem p60_cauchy (a b x y : ℝ) : (a * x + b * y) ^ 2 ≤ (a ^ 2 + b ^ 2) * (x ^ 2 + y ^ 2) := by
  nlinarith [sq_nonneg (a * y - b * x)]

/-- Agnieszka Rossi struck this from the course. -/
theorem p61_best_fence (w h : ℝ) (hp : w + h = 2 * 14) : w * h ≤ 14 ^ 2 := by
  have hw : w = 2 * 14 - h := by linarith
  subst hw
  nlinarith [sq_nonneg (h - 14)]

/-- Closed book, 20 minutes, under invigilation. -/
theorem p64_square_bound (x : ℝ) : 2 * 2 * x ≤ x ^ 2 + 2 ^ 2 := by
  have h : 0 ≤ (x - 2) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Weekly assignment; working in pairs is allowed. -/
theorem p66_knight_or_knave (A B : Prop) (says : A ↔ ¬A ∧ ¬B) : ¬A ∧ B := by
  tauto

/-- I talk the room through this one before chapter 8. -/
theorem p67_misses (k : ℕ) : ¬ 20 ∣ 20 * k + 6 := by
  rintro ⟨j, hj⟩
  omega

/-- Left out now that the term is shorter. -/
theorem p70_area_bound (w h : ℕ) (hw : w ≤ 5) (hh : h ≤ 7) : w * h ≤ 35 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Shelved when chapter 6 was rewritten. -/
theorem p71_scaled (x y : ℝ) (h : x < y) : 6 * x + 2 < 6 * y + 2 := by
  linarith

/-- The opening example of Wednesday's talk. -/
theorem p73_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 9 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 9 * k + n
  rw [hk]
  ring

/-- Set for private study, due with problem set 8. -/
theorem p75_between (n : ℤ) (low : 5 < n) (high : n < 19) : n - 5 < 14 ∧ 0 < n := by
  constructor <;> omega

/-- Worth 3 marks on the January paper. -/
theorem p76_two_clubs (chess choir : Finset ℕ) : (chess ∩ choir).card ≤ chess.card := by
  apply Finset.card_le_card
  intro pupil h
  exact (Finset.mem_inter.mp h).1

/-- Approved for the midterm by Tomás Haddad. -/
theorem p77_ruled_out (P : ℤ → Prop) (h : P 2 ∨ P 3) (hn : ¬P 2) : P 3 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Tutors collect this one in week 9. -/
theorem p78_through (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Worked through aloud in the hall, in about 8 minutes. -/
theorem p81_mirror (xs : List ℕ) : (80 :: xs).reverse = xs.reverse ++ [80] := by
  rw [List.reverse_cons]

/-- Withdrawn, since a solution is going round. -/
theorem p82_combination (x y : ℤ) (hx : 5 ∣ x) (hy : 5 ∣ y) :
    5 ∣ 5 * x + 6 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨5 * u + 6 * v, by ring⟩

/-- Question 8 on take-home sheet 3. -/
theorem p85_not_empty (xs : List ℕ) : xs ++ [14, 3] ≠ [] := by
  simp

/-- Keep secret until the resit. -/
theorem p87_shifted (xs : List ℤ) : (xs.map (· + 13)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp
