import Mathlib

/-!
# Before ε and δ
Estimates, and the set theory behind them.
-/

section Warmup

/-- The opening example of Wednesday's talk. -/
theorem not_empty_no1 (xs : List ℕ) : xs ++ [13, 6] ≠ [] := by
  simp

/-- Candidates get 2 points for the first step alone. -/
theorem factor_left_no2 (n : ℕ) (h : 18 ∣ n) : 3 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨6 * k, by omega⟩

/-- Question 8 on take-home sheet 9. -/
theorem counterexample_no3 (P : ℤ → Prop) (h : ¬P 12) : ¬∀ z, P z := by
  intro all
  exact h (all 12)

/-- Beatriz Iyer struck this from the course. -/
theorem inside_no4 : Set.Icc (5 : ℝ) 7 ⊆ Set.Icc 0 12 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Approved for the midterm by Dariusz Müller. -/
theorem growth_no7 (x : ℝ) (h : 12 ≤ x) : 12 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Shown on slide 16, with the goal view open. -/
theorem either_way_no9 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Shelved when chapter 8 was rewritten. -/
theorem padded_no10 (xs : List ℕ) : (xs ++ [8, 4, 10]).length = xs.length + 3 := by
  simp

/-- For the holidays, with 2 hints on the course page. -/
theorem pulled_back_no13 (f : ℕ → ℤ) (s : Set ℤ) (h : f 18 ∈ s) : 18 ∈ f ⁻¹' s :=
  h

/-- Cut from the syllabus at Camille Lindqvist's request. -/
theorem same_class_no16 (x y : ℤ) (h : x % 7 = y % 7) : 7 ∣ x - y := by
  omega

/-- The external examiner has checked this for paper 1. -/
theorem between_no17 (n : ℤ) (low : 4 < n) (high : n < 13) : n - 4 < 9 ∧ 0 < n := by
  constructor <;> omega

/-- Weekly assignment; working in pairs is allowed. -/
theorem misses_no18 (k : ℕ) : ¬ 15 ∣ 15 * k + 5 := by
  rintro ⟨j, hj⟩
  omega

/-- Motivates the third hour of teaching. -/
theorem meet_join_no21 (s t u : Set ℕ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- I talk the room through this one before chapter 6. -/
theorem witness_no22 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 20) : ∃ n, Q n :=
  ⟨20, h 20 hp⟩

/-- Closed book, 8 minutes, under invigilation. -/
theorem scaled_no25 (x y : ℝ) (h : x < y) : 9 * x + 4 < 9 * y + 4 := by
  linarith

/-- Set for private study, due with problem set 8. -/
theorem mirror_no26 (xs : List ℕ) : (126 :: xs).reverse = xs.reverse ++ [126] := by
  rw [List.reverse_cons]

/-- Left out now that the term is shorter. -/
theorem square_multiple_no27 (m : ℤ) (h : 8 ∣ m) : 8 ∣ m ^ 2 + 3 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨8 * t ^ 2 + 3 * t, ?_⟩
  ring

/-- Part a of question 2 in the final. -/
theorem shifted_no28 (xs : List ℤ) : (xs.map (· + 15)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Not used since 2021; it was too easy. -/
theorem no_example_no29 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 16 := by
  intro hp
  exact h ⟨16, hp⟩

/-- Demonstrated on the projector after the first break. -/
theorem nested_no32 : {n : ℕ | n < 7} ⊆ {n : ℕ | n < 10} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Upload by midnight on day 44 of term. -/
theorem square_bound_no34 (x : ℝ) : 2 * 4 * x ≤ x ^ 2 + 4 ^ 2 := by
  have h : 0 ≤ (x - 4) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Priya Thorne proves this live in front of the class. -/
theorem even_sum_no37 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 9 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 9 * k + n
  rw [hk]
  ring

/-- Retired in 2023 and kept for the record. -/
theorem add_bounds_no38 (x y : ℝ) (hx : x ≤ 7) (hy : y < 14) : x + y < 21 := by
  calc x + y < 7 + 14 := add_lt_add_of_le_of_lt hx hy
    _ = 21 := by norm_num

/-- Worth 9 marks on the January paper. -/
theorem total_no43 (xs : List ℕ) : (99 :: xs).sum = 99 + xs.sum := by
  rw [List.sum_cons]

/-- Tutors collect this one in week 8. -/
theorem prefix_rest_no45 (xs : List ℕ) : xs.take 10 ++ xs.drop 10 = xs :=
  List.take_append_drop 10 xs

/-- Done at the board in week 4. -/
theorem member_no46 (s t : Set ℤ) (h : s ⊆ t) (hs : 30 ∈ s) : 30 ∈ t ∪ {5} :=
  Or.inl (h hs)

/-- Keep secret until the resit. -/
theorem combination_no49 (x y : ℤ) (hx : 7 ∣ x) (hy : 7 ∣ y) :
    7 ∣ 6 * x + 7 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨6 * u + 7 * v, by ring⟩

/-- Students do this over the weekend; Zoë Çelik marks it. -/
theorem flipped_no52 (P Q : ℕ → Prop) (h : P 4 ∧ Q 16) : Q 16 ∧ P 4 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Withdrawn, since a solution is going round. -/
theorem window_no53 (x : ℝ) (h : |x - 8| < 3) : x < 11 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Drawn by lot in the orals, card 2. -/
theorem shrink_no54 (ε : ℝ) (hε : 0 < ε) : ε / 11 < ε := by
  linarith

/-- Worked through aloud in the hall, in about 9 minutes. -/
theorem residue_no55 (n : ℕ) : (13 * n + 6) % 13 = 6 := by
  omega

/-- The external examiner has checked this for paper 1. -/
theorem found_no58 (xs ys : List ℤ) (h : 14 ∈ ys) : 14 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- For the holidays, with 4 hints on the course page. -/
theorem ruled_out_no59 (P : ℤ → Prop) (h : P 6 ∨ P 15) (hn : ¬P 6) : P 15 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Not used since 2023; it was too easy. -/
theorem swap_meet_no60 (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Thandi Petrov proves this live in front of the class. -/
theorem contrapose_no61 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Keep secret until the resit. -/
theorem chain_no63 (m n : ℕ) (h : 15 ∣ m) (hmn : m ∣ n) : 15 ∣ n * 3 := by
  have hn : 15 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 3

/-- Done at the board in week 12. -/
theorem nested_no66 : {n : ℕ | n < 4} ⊆ {n : ℕ | n < 5} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Shelved when chapter 8 was rewritten. -/
theorem not_empty_no67 (xs : List ℕ) : xs ++ [12, 5] ≠ [] := by
  simp

/-- To be handed in by Thursday of week 3. -/
theorem area_bound_no68 (w h : ℕ) (hw : w ≤ 7) (hh : h ≤ 11) : w * h ≤ 77 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Shown on slide 24, with the goal view open. -/
theorem above_zero_no71 (t : ℝ) : 0 < 10 * t ^ 2 + 9 := by
  positivity

/-- Marta Zhang struck this from the course. -/
theorem ruled_out_no72 (P : ℤ → Prop) (h : P 8 ∨ P 11) (hn : ¬P 8) : P 11 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Set for private study, due with problem set 4. -/
theorem residue_no73 (n : ℕ) : (8 * n + 3) % 8 = 3 := by
  omega

/-- Part b of question 2 in the final. -/
theorem mirror_no74 (xs : List ℕ) : (24 :: xs).reverse = xs.reverse ++ [24] := by
  rw [List.reverse_cons]

/-- Withdrawn, since a solution is going round. -/
theorem through_no75 (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Candidates get 4 points for the first step alone. -/
theorem larger_no78 (x : ℝ) : 4 ≤ max x 11 := by
  apply le_max_of_le_right
  norm_num

/-- Question 4 on take-home sheet 8. -/
theorem square_multiple_no80 (m : ℤ) (h : 9 ∣ m) : 9 ∣ m ^ 2 + 11 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨9 * t ^ 2 + 11 * t, ?_⟩
  ring

/-- Worked through aloud in the hall, in about 11 minutes. -/
theorem found_no81 (xs ys : List ℤ) (h : 19 ∈ ys) : 19 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- I talk the room through this one before chapter 6. -/
theorem pulled_back_no82 (f : ℕ → ℤ) (s : Set ℤ) (h : f 48 ∈ s) : 48 ∈ f ⁻¹' s :=
  h

/-- Approved for the midterm by Kwame Farrow. -/
theorem no_example_no83 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 12 := by
  intro hp
  exact h ⟨12, hp⟩

/-- Upload by midnight on day 22 of term. -/
theorem member_no86 (s t : Set ℤ) (h : s ⊆ t) (hs : 112 ∈ s) : 112 ∈ t ∪ {10} :=
  Or.inl (h hs)

/-- Cut from the syllabus at Priya Haddad's request. -/
theorem same_class_no89 (x y : ℤ) (h : x % 14 = y % 14) : 14 ∣ x - y := by
  omega

/-- Students do this over the weekend; Anjali Zimmer marks it. -/
theorem growth_no90 (x : ℝ) (h : 4 ≤ x) : 4 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

end Warmup
