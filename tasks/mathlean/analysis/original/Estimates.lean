import Mathlib

/-!
# Before ε and δ
Estimates, and the set theory behind them.
-/

section Warmup

/-- Weekly assignment; working in pairs is allowed. -/
theorem total_no2 (xs : List ℕ) : (60 :: xs).sum = 60 + xs.sum := by
  rw [List.sum_cons]

/-- Drawn by lot in the orals, card 5. -/
theorem member_no3 (s t : Set ℤ) (h : s ⊆ t) (hs : 40 ∈ s) : 40 ∈ t ∪ {12} :=
  Or.inl (h hs)

/-- Nadia Novak proves this live in front of the class. -/
theorem misses_no4 (k : ℕ) : ¬ 18 ∣ 18 * k + 6 := by
  rintro ⟨j, hj⟩
  omega

/-- Retired in 2023 and kept for the record. -/
theorem growth_no5 (x : ℝ) (h : 10 ≤ x) : 10 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Shelved when chapter 7 was rewritten. -/
theorem pulled_back_no7 (f : ℕ → ℤ) (s : Set ℤ) (h : f 45 ∈ s) : 45 ∈ f ⁻¹' s :=
  h

/-- For the holidays, with 4 hints on the course page. -/
theorem window_no8 (x : ℝ) (h : |x - 18| < 9) : x < 27 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- The opening example of Friday's talk. -/
theorem witness_no9 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 16) : ∃ n, Q n :=
  ⟨16, h 16 hp⟩

/-- No longer set; it confused last year's group. -/
theorem same_class_no11 (x y : ℤ) (h : x % 11 = y % 11) : 11 ∣ x - y := by
  omega

/-- Closed book, 9 minutes, under invigilation. -/
theorem padded_no12 (xs : List ℕ) : (xs ++ [9, 4, 10]).length = xs.length + 3 := by
  simp

/-- Demonstrated on the projector after the first break. -/
theorem larger_no15 (x : ℝ) : 2 ≤ max x 7 := by
  apply le_max_of_le_right
  norm_num

/-- Approved for the midterm by Oscar Delacroix. -/
theorem residue_no18 (n : ℕ) : (14 * n + 9) % 14 = 9 := by
  omega

/-- Set for private study, due with problem set 7. -/
theorem through_no20 (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Done at the board in week 3. -/
theorem mirror_no23 (xs : List ℕ) : (20 :: xs).reverse = xs.reverse ++ [20] := by
  rw [List.reverse_cons]

/-- Withdrawn, since a solution is going round. -/
theorem not_empty_no24 (xs : List ℕ) : xs ++ [8, 5] ≠ [] := by
  simp

/-- Cut from the syllabus at Chidi Abara's request. -/
theorem square_bound_no25 (x : ℝ) : 2 * 9 * x ≤ x ^ 2 + 9 ^ 2 := by
  have h : 0 ≤ (x - 9) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Worked through aloud in the hall, in about 13 minutes. -/
theorem factor_left_no26 (n : ℕ) (h : 136 ∣ n) : 8 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨17 * k, by omega⟩

/-- Tutors collect this one in week 3. -/
theorem either_way_no27 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Candidates get 2 points for the first step alone. -/
theorem inside_no28 : Set.Icc (5 : ℝ) 12 ⊆ Set.Icc 0 17 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- I talk the room through this one before chapter 9. -/
theorem add_bounds_no29 (x y : ℝ) (hx : x ≤ 9) (hy : y < 15) : x + y < 24 := by
  calc x + y < 9 + 15 := add_lt_add_of_le_of_lt hx hy
    _ = 24 := by norm_num

/-- Eleni Delacroix struck this from the course. -/
theorem found_no31 (xs ys : List ℤ) (h : 15 ∈ ys) : 15 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Upload by midnight on day 64 of term. -/
theorem square_multiple_no32 (m : ℤ) (h : 10 ∣ m) : 10 ∣ m ^ 2 + 6 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨10 * t ^ 2 + 6 * t, ?_⟩
  ring

/-- Part a of question 5 in the final. -/
theorem flipped_no33 (P Q : ℕ → Prop) (h : P 2 ∧ Q 5) : Q 5 ∧ P 2 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Shown on slide 12, with the goal view open. -/
theorem meet_join_no36 (s t u : Set ℕ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Not used since 2019; it was too easy. -/
theorem ruled_out_no37 (P : ℤ → Prop) (h : P 2 ∨ P 9) (hn : ¬P 2) : P 9 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- To be handed in by Thursday of week 10. -/
theorem between_no39 (n : ℤ) (low : 9 < n) (high : n < 19) : n - 9 < 10 ∧ 0 < n := by
  constructor <;> omega

/-- Keep secret until the resit. -/
theorem prefix_rest_no40 (xs : List ℤ) : xs.take 6 ++ xs.drop 6 = xs :=
  List.take_append_drop 6 xs

/-- The external examiner has checked this for paper 2. -/
theorem nested_no41 : {n : ℕ | n < 9} ⊆ {n : ℕ | n < 17} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Left out now that the term is shorter. -/
theorem combination_no42 (x y : ℤ) (hx : 9 ∣ x) (hy : 9 ∣ y) :
    9 ∣ 2 * x + 9 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨2 * u + 9 * v, by ring⟩

/-- Question 4 on take-home sheet 5. -/
theorem shifted_no43 (xs : List ℤ) : (xs.map (· + 9)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Motivates the second hour of teaching. -/
theorem swap_meet_no44 (s t : Set ℤ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Set for private study, due with problem set 9. -/
theorem no_example_no46 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 84 := by
  intro hp
  exact h ⟨84, hp⟩

/-- Keep secret until the resit. -/
theorem chain_no47 (m n : ℕ) (h : 15 ∣ m) (hmn : m ∣ n) : 15 ∣ n * 11 := by
  have hn : 15 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 11

/-- Mirela Achterberg struck this from the course. -/
theorem scaled_no50 (x y : ℝ) (h : x < y) : 7 * x + 8 < 7 * y + 8 := by
  linarith

/-- Thandi Bakshi proves this live in front of the class. -/
theorem area_bound_no52 (w h : ℕ) (hw : w ≤ 3) (hh : h ≤ 8) : w * h ≤ 24 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Withdrawn, since a solution is going round. -/
theorem contrapose_no54 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Demonstrated on the projector after the second break. -/
theorem not_empty_no55 (xs : List ℕ) : xs ++ [13, 3] ≠ [] := by
  simp

/-- Students do this over the weekend; Jin Wiśniewski marks it. -/
theorem nested_no58 : {n : ℕ | n < 3} ⊆ {n : ℕ | n < 11} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Worth 10 marks on the June paper. -/
theorem even_sum_no59 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 10 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 10 * k + n
  rw [hk]
  ring

/-- Part a of question 1 in the final. -/
theorem padded_no61 (xs : List ℕ) : (xs ++ [8, 10, 13]).length = xs.length + 3 := by
  simp

/-- No longer set; it confused last year's group. -/
theorem square_multiple_no62 (m : ℤ) (h : 14 ∣ m) : 14 ∣ m ^ 2 + 6 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨14 * t ^ 2 + 6 * t, ?_⟩
  ring

/-- Worked through aloud in the hall, in about 6 minutes. -/
theorem through_no65 (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Tutors collect this one in week 4. -/
theorem above_zero_no68 (t : ℝ) : 0 < 11 * t ^ 2 + 8 := by
  positivity

/-- Shown on slide 29, with the goal view open. -/
theorem no_example_no70 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 54 := by
  intro hp
  exact h ⟨54, hp⟩

/-- To be handed in by Monday of week 9. -/
theorem total_no71 (xs : List ℕ) : (48 :: xs).sum = 48 + xs.sum := by
  rw [List.sum_cons]

/-- Drawn by lot in the orals, card 16. -/
theorem inside_no72 : Set.Icc (7 : ℝ) 9 ⊆ Set.Icc 0 16 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Not used since 2019; it was too easy. -/
theorem misses_no74 (k : ℕ) : ¬ 20 ∣ 20 * k + 7 := by
  rintro ⟨j, hj⟩
  omega

/-- Question 3 on take-home sheet 8. -/
theorem shrink_no76 (ε : ℝ) (hε : 0 < ε) : ε / 9 < ε := by
  linarith

/-- Left out now that the term is shorter. -/
theorem witness_no77 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 19) : ∃ n, Q n :=
  ⟨19, h 19 hp⟩

/-- Candidates get 5 points for the first step alone. -/
theorem residue_no79 (n : ℕ) : (12 * n + 9) % 12 = 9 := by
  omega

/-- Done at the board in week 6. -/
theorem flipped_no80 (P Q : ℕ → Prop) (h : P 8 ∧ Q 19) : Q 19 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Shelved when chapter 3 was rewritten. -/
theorem mirror_no81 (xs : List ℕ) : (48 :: xs).reverse = xs.reverse ++ [48] := by
  rw [List.reverse_cons]

/-- The external examiner has checked this for paper 1. -/
theorem pulled_back_no82 (f : ℕ → ℤ) (s : Set ℤ) (h : f 8 ∈ s) : 8 ∈ f ⁻¹' s :=
  h

/-- Weekly assignment; working in pairs is allowed. -/
theorem growth_no83 (x : ℝ) (h : 8 ≤ x) : 8 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Motivates the last hour of teaching. -/
theorem combination_no86 (x y : ℤ) (hx : 2 ∣ x) (hy : 2 ∣ y) :
    2 ∣ 7 * x + 16 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨7 * u + 16 * v, by ring⟩

/-- Retired in 2024 and kept for the record. -/
theorem scaled_no89 (x y : ℝ) (h : x < y) : 8 * x + 5 < 8 * y + 5 := by
  linarith

/-- For the holidays, with 2 hints on the course page. -/
theorem found_no90 (xs ys : List ℤ) (h : 6 ∈ ys) : 6 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Approved for the midterm by Priya Marchetti. -/
theorem ruled_out_no92 (P : ℤ → Prop) (h : P 5 ∨ P 14) (hn : ¬P 5) : P 14 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- I talk the room through this one before chapter 8. -/
theorem member_no93 (s t : Set ℤ) (h : s ⊆ t) (hs : 42 ∈ s) : 42 ∈ t ∪ {7} :=
  Or.inl (h hs)

/-- The opening example of Monday's talk. -/
theorem swap_meet_no95 (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Upload by midnight on day 23 of term. -/
theorem counterexample_no96 (P : ℤ → Prop) (h : ¬P 14) : ¬∀ z, P z := by
  intro all
  exact h (all 14)

end Warmup
