import Mathlib

/-!
# Before ε and δ
Estimates, and the set theory behind them.
-/

section Warmup

/-- Drawn by lot in the orals, card 23. -/
theorem swap_meet_no1 (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Not used since 2023; it was too easy. -/
theorem counterexample_no2 (P : ℤ → Prop) (h : ¬P 48) : ¬∀ z, P z := by
  intro all
  exact h (all 48)

/-- Set for private study, due with problem set 5. -/
theorem growth_no3 (x : ℝ) (h : 12 ≤ x) : 12 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Done at the board in week 12. -/
theorem even_sum_no5 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 6 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 6 * k + n
  rw [hk]
  ring

/-- No longer set; it confused last year's group. -/
theorem mirror_no7 (xs : List ℕ) : (60 :: xs).reverse = xs.reverse ++ [60] := by
  rw [List.reverse_cons]

/-- I talk the room through this one before chapter 3. -/
theorem combination_no8 (x y : ℤ) (hx : 2 ∣ x) (hy : 2 ∣ y) :
    2 ∣ 7 * x + 15 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨7 * u + 15 * v, by ring⟩

/-- Question 3 on take-home sheet 7. -/
theorem either_way_no11 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Keep secret until the resit. -/
theorem shifted_no12 (xs : List ℤ) : (xs.map (· + 16)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- The external examiner has checked this for paper 1. -/
theorem inside_no15 : Set.Icc (4 : ℝ) 5 ⊆ Set.Icc 0 9 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Upload by midnight on day 43 of term. -/
theorem area_bound_no18 (w h : ℕ) (hw : w ≤ 8) (hh : h ≤ 16) : w * h ≤ 128 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Cut from the syllabus at Aoife Whitlock's request. -/
theorem total_no21 (xs : List ℕ) : (45 :: xs).sum = 45 + xs.sum := by
  rw [List.sum_cons]

/-- Shown on slide 45, with the goal view open. -/
theorem same_class_no22 (x y : ℤ) (h : x % 12 = y % 12) : 12 ∣ x - y := by
  omega

/-- Motivates the last hour of teaching. -/
theorem ruled_out_no23 (P : ℤ → Prop) (h : P 8 ∨ P 9) (hn : ¬P 8) : P 9 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Approved for the midterm by Kavya Xu. -/
theorem member_no24 (s t : Set ℤ) (h : s ⊆ t) (hs : 20 ∈ s) : 20 ∈ t ∪ {10} :=
  Or.inl (h hs)

/-- To be handed in by Monday of week 5. -/
theorem add_bounds_no26 (x y : ℝ) (hx : x ≤ 8) (hy : y < 16) : x + y < 24 := by
  calc x + y < 8 + 16 := add_lt_add_of_le_of_lt hx hy
    _ = 24 := by norm_num

/-- Shelved when chapter 5 was rewritten. -/
theorem padded_no28 (xs : List ℕ) : (xs ++ [3, 6, 12]).length = xs.length + 3 := by
  simp

/-- João Zhang proves this live in front of the class. -/
theorem chain_no30 (m n : ℕ) (h : 22 ∣ m) (hmn : m ∣ n) : 22 ∣ n * 5 := by
  have hn : 22 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 5

/-- Candidates get 3 points for the first step alone. -/
theorem no_example_no31 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 36 := by
  intro hp
  exact h ⟨36, hp⟩

/-- Weekly assignment; working in pairs is allowed. -/
theorem window_no33 (x : ℝ) (h : |x - 5| < 4) : x < 9 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Retired in 2023 and kept for the record. -/
theorem through_no34 (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- The opening example of Friday's talk. -/
theorem above_zero_no36 (t : ℝ) : 0 < 9 * t ^ 2 + 15 := by
  positivity

/-- For the holidays, with 4 hints on the course page. -/
theorem factor_left_no37 (n : ℕ) (h : 18 ∣ n) : 3 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨6 * k, by omega⟩

/-- Part b of question 5 in the final. -/
theorem prefix_rest_no40 (xs : List ℕ) : xs.take 4 ++ xs.drop 4 = xs :=
  List.take_append_drop 4 xs

/-- Left out now that the term is shorter. -/
theorem nested_no41 : {n : ℕ | n < 3} ⊆ {n : ℕ | n < 7} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Worked through aloud in the hall, in about 15 minutes. -/
theorem flipped_no43 (P Q : ℕ → Prop) (h : P 8 ∧ Q 25) : Q 25 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Closed book, 18 minutes, under invigilation. -/
theorem not_empty_no47 (xs : List ℕ) : xs ++ [11, 10] ≠ [] := by
  simp

/-- Amara Kovács struck this from the course. -/
theorem pulled_back_no49 (f : ℕ → ℤ) (s : Set ℤ) (h : f 63 ∈ s) : 63 ∈ f ⁻¹' s :=
  h

/-- Tutors collect this one in week 9. -/
theorem contrapose_no52 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Worth 12 marks on the June paper. -/
theorem scaled_no53 (x y : ℝ) (h : x < y) : 4 * x + 10 < 4 * y + 10 := by
  linarith

/-- Demonstrated on the projector after the second break. -/
theorem square_bound_no55 (x : ℝ) : 2 * 8 * x ≤ x ^ 2 + 8 ^ 2 := by
  have h : 0 ≤ (x - 8) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- To be handed in by Thursday of week 7. -/
theorem meet_join_no58 (s t u : Set ℤ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Done at the board in week 2. -/
theorem found_no59 (xs ys : List ℤ) (h : 11 ∈ ys) : 11 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Retired in 2022 and kept for the record. -/
theorem misses_no60 (k : ℕ) : ¬ 23 ∣ 23 * k + 8 := by
  rintro ⟨j, hj⟩
  omega

/-- Drawn by lot in the orals, card 9. -/
theorem padded_no61 (xs : List ℕ) : (xs ++ [8, 2, 13]).length = xs.length + 3 := by
  simp

/-- Keep secret until the resit. -/
theorem swap_meet_no62 (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Worked through aloud in the hall, in about 12 minutes. -/
theorem ruled_out_no65 (P : ℤ → Prop) (h : P 3 ∨ P 9) (hn : ¬P 3) : P 9 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Upload by midnight on day 24 of term. -/
theorem between_no66 (n : ℤ) (low : 9 < n) (high : n < 20) : n - 9 < 11 ∧ 0 < n := by
  constructor <;> omega

/-- Left out now that the term is shorter. -/
theorem square_multiple_no68 (m : ℤ) (h : 7 ∣ m) : 7 ∣ m ^ 2 + 9 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨7 * t ^ 2 + 9 * t, ?_⟩
  ring

/-- Shelved when chapter 2 was rewritten. -/
theorem residue_no70 (n : ℕ) : (6 * n + 3) % 6 = 3 := by
  omega

/-- Weekly assignment; working in pairs is allowed. -/
theorem shrink_no71 (ε : ℝ) (hε : 0 < ε) : ε / 9 < ε := by
  linarith

/-- Fiona Lindqvist proves this live in front of the class. -/
theorem shifted_no72 (xs : List ℤ) : (xs.map (· + 9)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Approved for the midterm by Kavya Silva. -/
theorem flipped_no73 (P Q : ℕ → Prop) (h : P 7 ∧ Q 22) : Q 22 ∧ P 7 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Set for private study, due with problem set 5. -/
theorem pulled_back_no76 (f : ℕ → ℤ) (s : Set ℤ) (h : f 56 ∈ s) : 56 ∈ f ⁻¹' s :=
  h

/-- Candidates get 3 points for the first step alone. -/
theorem square_multiple_no77 (m : ℤ) (h : 8 ∣ m) : 8 ∣ m ^ 2 + 11 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨8 * t ^ 2 + 11 * t, ?_⟩
  ring

/-- Demonstrated on the projector after the second break. -/
theorem member_no79 (s t : Set ℤ) (h : s ⊆ t) (hs : 108 ∈ s) : 108 ∈ t ∪ {3} :=
  Or.inl (h hs)

/-- Cut from the syllabus at Bilal Achterberg's request. -/
theorem total_no81 (xs : List ℕ) : (162 :: xs).sum = 162 + xs.sum := by
  rw [List.sum_cons]

/-- Worth 6 marks on the June paper. -/
theorem larger_no84 (x : ℝ) : 9 ≤ max x 12 := by
  apply le_max_of_le_right
  norm_num

/-- Question 1 on take-home sheet 7. -/
theorem witness_no87 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 19) : ∃ n, Q n :=
  ⟨19, h 19 hp⟩

/-- Withdrawn, since a solution is going round. -/
theorem add_bounds_no88 (x y : ℝ) (hx : x ≤ 6) (hy : y < 11) : x + y < 17 := by
  calc x + y < 6 + 11 := add_lt_add_of_le_of_lt hx hy
    _ = 17 := by norm_num

/-- Motivates the second hour of teaching. -/
theorem mirror_no90 (xs : List ℕ) : (126 :: xs).reverse = xs.reverse ++ [126] := by
  rw [List.reverse_cons]

end Warmup
