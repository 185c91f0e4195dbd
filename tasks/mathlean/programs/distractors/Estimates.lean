import Mathlib

/-!
# Before ε and δ
Estimates, and the set theory behind them.
-/

section Warmup

/-- Shown on slide 18, with the goal view open. -/
theorem through_no1 (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Drawn by lot in the orals, card 9. -/
theorem shrink_no3 (ε : ℝ) (hε : 0 < ε) : ε / 11 < ε := by
  linarith

/-- Cut from the syllabus at Renée Rossi's request. -/
theorem shifted_no4 (xs : List ℤ) : (xs.map (· + 14)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Students do this over the weekend; Marek Iyer marks it. -/
theorem flipped_no7 (P Q : ℕ → Prop) (h : P 4 ∧ Q 10) : Q 10 ∧ P 4 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Question 8 on take-home sheet 7. -/
theorem chain_no10 (m n : ℕ) (h : 25 ∣ m) (hmn : m ∣ n) : 25 ∣ n * 8 := by
  have hn : 25 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 8

/-- The external examiner has checked this for paper 2. -/
theorem window_no11 (x : ℝ) (h : |x - 7| < 5) : x < 12 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Demonstrated on the projector after the second break. -/
theorem prefix_rest_no12 (xs : List ℝ) : xs.take 3 ++ xs.drop 3 = xs :=
  List.take_append_drop 3 xs

/-- Wen Wiśniewski struck this from the course. -/
theorem combination_no13 (x y : ℤ) (hx : 6 ∣ x) (hy : 6 ∣ y) :
    6 ∣ 7 * x + 16 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨7 * u + 16 * v, by ring⟩

/-- Weekly assignment; working in pairs is allowed. -/
theorem pulled_back_no15 (f : ℕ → ℤ) (s : Set ℤ) (h : f 60 ∈ s) : 60 ∈ f ⁻¹' s :=
  h

/-- Keep secret until the resit. -/
theorem no_example_no16 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 30 := by
  intro hp
  exact h ⟨30, hp⟩

/-- Imogen Hoshino proves this live in front of the class. -/
theorem ruled_out_no18 (P : ℤ → Prop) (h : P 5 ∨ P 9) (hn : ¬P 5) : P 9 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Shelved when chapter 4 was rewritten. -/
theorem not_empty_no19 (xs : List ℕ) : xs ++ [10, 5] ≠ [] := by
  simp

/-- Tutors collect this one in week 10. -/
theorem same_class_no20 (x y : ℤ) (h : x % 11 = y % 11) : 11 ∣ x - y := by
  omega

/-- Approved for the midterm by Alejandro Reyes. -/
theorem swap_meet_no22 (s t : Set ℤ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- I talk the room through this one before chapter 6. -/
theorem above_zero_no23 (t : ℝ) : 0 < 8 * t ^ 2 + 13 := by
  positivity

/-- Withdrawn, since a solution is going round. -/
theorem member_no26 (s t : Set ℤ) (h : s ⊆ t) (hs : 98 ∈ s) : 98 ∈ t ∪ {8} :=
  Or.inl (h hs)

/-- Retired in 2022 and kept for the record. -/
theorem total_no27 (xs : List ℕ) : (20 :: xs).sum = 20 + xs.sum := by
  rw [List.sum_cons]

/-- Motivates the second hour of teaching. -/
theorem growth_no28 (x : ℝ) (h : 5 ≤ x) : 5 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Part a of question 3 in the final. -/
theorem witness_no29 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 16) : ∃ n, Q n :=
  ⟨16, h 16 hp⟩

/-- Set for private study, due with problem set 3. -/
theorem misses_no32 (k : ℕ) : ¬ 15 ∣ 15 * k + 5 := by
  rintro ⟨j, hj⟩
  omega

/-- Left out now that the term is shorter. -/
theorem counterexample_no35 (P : ℤ → Prop) (h : ¬P 104) : ¬∀ z, P z := by
  intro all
  exact h (all 104)

/-- To be handed in by Thursday of week 6. -/
theorem nested_no36 : {n : ℕ | n < 7} ⊆ {n : ℕ | n < 13} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Done at the board in week 6. -/
theorem residue_no38 (n : ℕ) : (18 * n + 9) % 18 = 9 := by
  omega

/-- Candidates get 2 points for the first step alone. -/
theorem mirror_no41 (xs : List ℕ) : (28 :: xs).reverse = xs.reverse ++ [28] := by
  rw [List.reverse_cons]

/-- For the holidays, with 4 hints on the course page. -/
theorem area_bound_no42 (w h : ℕ) (hw : w ≤ 4) (hh : h ≤ 9) : w * h ≤ 36 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- The opening example of Friday's talk. -/
theorem found_no45 (xs ys : List ℤ) (h : 20 ∈ ys) : 20 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- No longer set; it confused last year's group. -/
theorem even_sum_no48 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 2 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 2 * k + n
  rw [hk]
  ring

/-- Upload by midnight on day 31 of term. -/
theorem scaled_no50 (x y : ℝ) (h : x < y) : 5 * x + 5 < 5 * y + 5 := by
  linarith

/-- Worked through aloud in the hall, in about 6 minutes. -/
theorem inside_no53 : Set.Icc (8 : ℝ) 9 ⊆ Set.Icc 0 17 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Not used since 2019; it was too easy. -/
theorem larger_no56 (x : ℝ) : 7 ≤ max x 12 := by
  apply le_max_of_le_right
  norm_num

/-- Worth 5 marks on the January paper. -/
theorem padded_no57 (xs : List ℕ) : (xs ++ [6, 6, 14]).length = xs.length + 3 := by
  simp

/-- Weekly assignment; working in pairs is allowed. -/
theorem either_way_no60 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Part b of question 1 in the final. -/
theorem meet_join_no61 (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Retired in 2022 and kept for the record. -/
theorem factor_left_no62 (n : ℕ) (h : 70 ∣ n) : 5 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨14 * k, by omega⟩

/-- Shown on slide 23, with the goal view open. -/
theorem total_no63 (xs : List ℕ) : (33 :: xs).sum = 33 + xs.sum := by
  rw [List.sum_cons]

/-- Motivates the third hour of teaching. -/
theorem square_multiple_no65 (m : ℤ) (h : 13 ∣ m) : 13 ∣ m ^ 2 + 12 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨13 * t ^ 2 + 12 * t, ?_⟩
  ring

/-- Candidates get 3 points for the first step alone. -/
theorem between_no66 (n : ℤ) (low : 2 < n) (high : n < 7) : n - 2 < 5 ∧ 0 < n := by
  constructor <;> omega

/-- Not used since 2021; it was too easy. -/
theorem pulled_back_no69 (f : ℕ → ℤ) (s : Set ℤ) (h : f 63 ∈ s) : 63 ∈ f ⁻¹' s :=
  h

/-- Upload by midnight on day 47 of term. -/
theorem contrapose_no72 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- To be handed in by Monday of week 9. -/
theorem padded_no73 (xs : List ℕ) : (xs ++ [4, 3, 5]).length = xs.length + 3 := by
  simp

/-- Cut from the syllabus at Aiko O'Rourke's request. -/
theorem add_bounds_no76 (x y : ℝ) (hx : x ≤ 6) (hy : y < 10) : x + y < 16 := by
  calc x + y < 6 + 10 := add_lt_add_of_le_of_lt hx hy
    _ = 16 := by norm_num

/-- Jonas Vasquez proves this live in front of the class. -/
theorem flipped_no77 (P Q : ℕ → Prop) (h : P 4 ∧ Q 13) : Q 13 ∧ P 4 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- The external examiner has checked this for paper 2. -/
theorem same_class_no78 (x y : ℤ) (h : x % 8 = y % 8) : 8 ∣ x - y := by
  omega

/-- Aiko Thorne struck this from the course. -/
theorem through_no79 (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Question 5 on take-home sheet 9. -/
theorem inside_no80 : Set.Icc (2 : ℝ) 8 ⊆ Set.Icc 0 10 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Demonstrated on the projector after the first break. -/
theorem even_sum_no81 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 12 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 12 * k + n
  rw [hk]
  ring

/-- Drawn by lot in the orals, card 9. -/
theorem ruled_out_no82 (P : ℤ → Prop) (h : P 8 ∨ P 12) (hn : ¬P 8) : P 12 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- I talk the room through this one before chapter 3. -/
theorem square_bound_no83 (x : ℝ) : 2 * 9 * x ≤ x ^ 2 + 9 ^ 2 := by
  have h : 0 ≤ (x - 9) ^ 2 := sq_nonneg _
  nlinarith [h]

end Warmup
