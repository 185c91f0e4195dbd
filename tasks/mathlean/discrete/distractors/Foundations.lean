import Mathlib

/-!
# Foundations of proof
Model solutions, kept by Anders Rahman.
-/

namespace Foundations

/-- Keep secret until the resit. -/
theorem scaled_1 (x y : ℝ) (h : x < y) : 5 * x + 5 < 5 * y + 5 := by
  linarith

/-- Weekly assignment; working in pairs is allowed. -/
theorem mirror_4 (xs : List ℕ) : (162 :: xs).reverse = xs.reverse ++ [162] := by
  rw [List.reverse_cons]

/-- Noor Yamada proves this live in front of the class. -/
theorem contrapose_5 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Withdrawn, since a solution is going round. -/
theorem residue_7 (n : ℕ) : (7 * n + 3) % 7 = 3 := by
  omega

/-- Question 1 on take-home sheet 8. -/
theorem member_8 (s t : Set ℤ) (h : s ⊆ t) (hs : 20 ∈ s) : 20 ∈ t ∪ {9} :=
  Or.inl (h hs)

/-- Demonstrated on the projector after the second break. -/
theorem window_10 (x : ℝ) (h : |x - 14| < 8) : x < 22 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Retired in 2024 and kept for the record. -/
theorem counterexample_13 (P : ℤ → Prop) (h : ¬P 135) : ¬∀ z, P z := by
  intro all
  exact h (all 135)

/-- Approved for the midterm by Leila Yilmaz. -/
theorem factor_left_14 (n : ℕ) (h : 98 ∣ n) : 7 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨14 * k, by omega⟩

/-- Candidates get 4 points for the first step alone. -/
theorem meet_join_16 (s t u : Set ℤ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Shelved when chapter 4 was rewritten. -/
theorem total_17 (xs : List ℕ) : (128 :: xs).sum = 128 + xs.sum := by
  rw [List.sum_cons]

/-- For the holidays, with 4 hints on the course page. -/
theorem padded_18 (xs : List ℕ) : (xs ++ [5, 3, 6]).length = xs.length + 3 := by
  simp

/-- The opening example of Friday's talk. -/
theorem square_bound_19 (x : ℝ) : 2 * 5 * x ≤ x ^ 2 + 5 ^ 2 := by
  have h : 0 ≤ (x - 5) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Hassan Underhill struck this from the course. -/
theorem swap_meet_20 (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Set for private study, due with problem set 6. -/
theorem misses_21 (k : ℕ) : ¬ 20 ∣ 20 * k + 8 := by
  rintro ⟨j, hj⟩
  omega

/-- Part c of question 2 in the final. -/
theorem flipped_22 (P Q : ℕ → Prop) (h : P 2 ∧ Q 7) : Q 7 ∧ P 2 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Shown on slide 6, with the goal view open. -/
theorem pulled_back_23 (f : ℕ → ℤ) (s : Set ℤ) (h : f 40 ∈ s) : 40 ∈ f ⁻¹' s :=
  h

/-- Drawn by lot in the orals, card 18. -/
theorem prefix_rest_25 (xs : List ℕ) : xs.take 7 ++ xs.drop 7 = xs :=
  List.take_append_drop 7 xs

/-- Students do this over the weekend; Giulia Chaudhry marks it. -/
theorem growth_26 (x : ℝ) (h : 13 ≤ x) : 13 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- I talk the room through this one before chapter 9. -/
theorem stable_28 (p : Prop) (h : ¬¬p) : p := by
  by_contra hp
  exact h hp

/-- Left out now that the term is shorter. -/
theorem same_class_29 (x y : ℤ) (h : x % 12 = y % 12) : 12 ∣ x - y := by
  omega

/-- Upload by midnight on day 39 of term. -/
theorem chain_30 (m n : ℕ) (h : 16 ∣ m) (hmn : m ∣ n) : 16 ∣ n * 2 := by
  have hn : 16 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 2

/-- Worth 3 marks on the January paper. -/
theorem not_empty_33 (xs : List ℕ) : xs ++ [6, 8] ≠ [] := by
  simp

/-- Done at the board in week 3. -/
theorem between_34 (n : ℤ) (low : 7 < n) (high : n < 20) : n - 7 < 13 ∧ 0 < n := by
  constructor <;> omega

/-- Not used since 2021; it was too easy. -/
theorem curry_35 (p q r : Prop) (h : p ∧ q → r) : p → q → r :=
  fun hp hq => h ⟨hp, hq⟩

/-- Worked through aloud in the hall, in about 5 minutes. -/
theorem nested_37 : {n : ℕ | n < 9} ⊆ {n : ℕ | n < 13} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Cut from the syllabus at Hassan Kovács's request. -/
theorem inside_38 : Set.Icc (3 : ℝ) 5 ⊆ Set.Icc 0 8 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Closed book, 15 minutes, under invigilation. -/
theorem even_sum_39 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 10 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 10 * k + n
  rw [hk]
  ring

/-- To be handed in by Thursday of week 12. -/
theorem found_42 (xs ys : List ℤ) (h : 14 ∈ ys) : 14 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- The external examiner has checked this for paper 3. -/
theorem add_bounds_43 (x y : ℝ) (hx : x ≤ 6) (hy : y < 13) : x + y < 19 := by
  calc x + y < 6 + 13 := add_lt_add_of_le_of_lt hx hy
    _ = 19 := by norm_num

/-- No longer set; it confused last year's group. -/
theorem ruled_out_44 (P : ℤ → Prop) (h : P 6 ∨ P 7) (hn : ¬P 6) : P 7 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Motivates the third hour of teaching. -/
theorem no_example_45 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 32 := by
  intro hp
  exact h ⟨32, hp⟩

/-- Tutors collect this one in week 10. -/
theorem area_bound_46 (w h : ℕ) (hw : w ≤ 8) (hh : h ≤ 12) : w * h ≤ 96 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- The external examiner has checked this for paper 2. -/
theorem through_47 (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Question 4 on take-home sheet 7. -/
theorem shifted_48 (xs : List ℤ) : (xs.map (· + 11)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Shown on slide 55, with the goal view open. -/
theorem square_multiple_50 (m : ℤ) (h : 5 ∣ m) : 5 ∣ m ^ 2 + 2 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨5 * t ^ 2 + 2 * t, ?_⟩
  ring

/-- Retired in 2024 and kept for the record. -/
theorem through_51 (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Drawn by lot in the orals, card 22. -/
theorem either_way_54 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Set for private study, due with problem set 8. -/
theorem combination_55 (x y : ℤ) (hx : 11 ∣ x) (hy : 11 ∣ y) :
    11 ∣ 4 * x + 11 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨4 * u + 11 * v, by ring⟩

/-- Cut from the syllabus at Fiona Iyer's request. -/
theorem total_56 (xs : List ℕ) : (36 :: xs).sum = 36 + xs.sum := by
  rw [List.sum_cons]

/-- I talk the room through this one before chapter 8. -/
theorem above_zero_57 (t : ℝ) : 0 < 11 * t ^ 2 + 9 := by
  positivity

/-- Students do this over the weekend; Anders Nguyen marks it. -/
theorem witness_58 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 18) : ∃ n, Q n :=
  ⟨18, h 18 hp⟩

/-- Keep secret until the resit. -/
theorem factor_left_59 (n : ℕ) (h : 28 ∣ n) : 4 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨7 * k, by omega⟩

/-- Worked through aloud in the hall, in about 6 minutes. -/
theorem square_bound_60 (x : ℝ) : 2 * 3 * x ≤ x ^ 2 + 3 ^ 2 := by
  have h : 0 ≤ (x - 3) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Left out now that the term is shorter. -/
theorem shifted_61 (xs : List ℤ) : (xs.map (· + 18)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Worth 5 marks on the January paper. -/
theorem member_62 (s t : Set ℤ) (h : s ⊆ t) (hs : 98 ∈ s) : 98 ∈ t ∪ {7} :=
  Or.inl (h hs)

/-- No longer set; it confused last year's group. -/
theorem found_63 (xs ys : List ℤ) (h : 13 ∈ ys) : 13 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- For the holidays, with 4 hints on the course page. -/
theorem combination_64 (x y : ℤ) (hx : 7 ∣ x) (hy : 7 ∣ y) :
    7 ∣ 6 * x + 7 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨6 * u + 7 * v, by ring⟩

/-- The opening example of Wednesday's talk. -/
theorem swap_meet_65 (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Tutors collect this one in week 2. -/
theorem area_bound_67 (w h : ℕ) (hw : w ≤ 5) (hh : h ≤ 14) : w * h ≤ 70 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Motivates the third hour of teaching. -/
theorem flipped_69 (P Q : ℕ → Prop) (h : P 2 ∧ Q 12) : Q 12 ∧ P 2 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Not used since 2022; it was too easy. -/
theorem ruled_out_72 (P : ℤ → Prop) (h : P 4 ∨ P 9) (hn : ¬P 4) : P 9 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

end Foundations
