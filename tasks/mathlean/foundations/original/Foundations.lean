import Mathlib

/-!
# Foundations of proof
Model solutions, kept by Tamar Halloran.
-/

namespace Foundations

/-- Retired in 2023 and kept for the record. -/
theorem swap_meet_1 (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- For the holidays, with 4 hints on the course page. -/
theorem prefix_rest_3 (xs : List ℤ) : xs.take 2 ++ xs.drop 2 = xs :=
  List.take_append_drop 2 xs

/-- Shown on slide 58, with the goal view open. -/
theorem witness_4 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 12) : ∃ n, Q n :=
  ⟨12, h 12 hp⟩

/-- Worth 7 marks on the June paper. -/
theorem residue_7 (n : ℕ) : (7 * n + 5) % 7 = 5 := by
  omega

/-- I talk the room through this one before chapter 8. -/
theorem window_8 (x : ℝ) (h : |x - 11| < 3) : x < 14 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- The external examiner has checked this for paper 1. -/
theorem inside_9 : Set.Icc (3 : ℝ) 6 ⊆ Set.Icc 0 9 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Weekly assignment; working in pairs is allowed. -/
theorem padded_11 (xs : List ℕ) : (xs ++ [8, 6, 11]).length = xs.length + 3 := by
  simp

/-- Not used since 2022; it was too easy. -/
theorem misses_12 (k : ℕ) : ¬ 10 ∣ 10 * k + 3 := by
  rintro ⟨j, hj⟩
  omega

/-- Tutors collect this one in week 5. -/
theorem add_bounds_13 (x y : ℝ) (hx : x ≤ 3) (hy : y < 8) : x + y < 11 := by
  calc x + y < 3 + 8 := add_lt_add_of_le_of_lt hx hy
    _ = 11 := by norm_num

/-- Keep secret until the resit. -/
theorem curry_14 (p q r : Prop) (h : p ∧ q → r) : p → q → r :=
  fun hp hq => h ⟨hp, hq⟩

/-- Done at the board in week 2. -/
theorem flipped_15 (P Q : ℕ → Prop) (h : P 6 ∧ Q 18) : Q 18 ∧ P 6 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Withdrawn, since a solution is going round. -/
theorem square_multiple_16 (m : ℤ) (h : 13 ∣ m) : 13 ∣ m ^ 2 + 9 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨13 * t ^ 2 + 9 * t, ?_⟩
  ring

/-- Set for private study, due with problem set 4. -/
theorem total_18 (xs : List ℕ) : (104 :: xs).sum = 104 + xs.sum := by
  rw [List.sum_cons]

/-- Left out now that the term is shorter. -/
theorem growth_19 (x : ℝ) (h : 8 ≤ x) : 8 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Closed book, 20 minutes, under invigilation. -/
theorem nested_21 : {n : ℕ | n < 3} ⊆ {n : ℕ | n < 10} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Worked through aloud in the hall, in about 15 minutes. -/
theorem through_22 (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Demonstrated on the projector after the first break. -/
theorem shifted_23 (xs : List ℤ) : (xs.map (· + 5)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Question 2 on take-home sheet 4. -/
theorem scaled_26 (x y : ℝ) (h : x < y) : 3 * x + 3 < 3 * y + 3 := by
  linarith

/-- No longer set; it confused last year's group. -/
theorem ruled_out_27 (P : ℤ → Prop) (h : P 2 ∨ P 8) (hn : ¬P 2) : P 8 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Candidates get 3 points for the first step alone. -/
theorem even_sum_30 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 3 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 3 * k + n
  rw [hk]
  ring

/-- To be handed in by Monday of week 12. -/
theorem meet_join_33 (s t u : Set ℕ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Drawn by lot in the orals, card 13. -/
theorem combination_34 (x y : ℤ) (hx : 11 ∣ x) (hy : 11 ∣ y) :
    11 ∣ 8 * x + 12 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨8 * u + 12 * v, by ring⟩

/-- Cut from the syllabus at Ruth Underhill's request. -/
theorem mirror_35 (xs : List ℕ) : (60 :: xs).reverse = xs.reverse ++ [60] := by
  rw [List.reverse_cons]

/-- Motivates the third hour of teaching. -/
theorem between_36 (n : ℤ) (low : 8 < n) (high : n < 19) : n - 8 < 11 ∧ 0 < n := by
  constructor <;> omega

/-- Approved for the midterm by Alejandro Reyes. -/
theorem chain_39 (m n : ℕ) (h : 20 ∣ m) (hmn : m ∣ n) : 20 ∣ n * 6 := by
  have hn : 20 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 6

/-- Shelved when chapter 7 was rewritten. -/
theorem member_41 (s t : Set ℤ) (h : s ⊆ t) (hs : 54 ∈ s) : 54 ∈ t ∪ {8} :=
  Or.inl (h hs)

/-- Fiona Almeida proves this live in front of the class. -/
theorem not_empty_42 (xs : List ℕ) : xs ++ [10, 11] ≠ [] := by
  simp

/-- Björn Lindqvist struck this from the course. -/
theorem counterexample_43 (P : ℤ → Prop) (h : ¬P 90) : ¬∀ z, P z := by
  intro all
  exact h (all 90)

/-- Part a of question 1 in the final. -/
theorem area_bound_45 (w h : ℕ) (hw : w ≤ 2) (hh : h ≤ 6) : w * h ≤ 12 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- The opening example of Wednesday's talk. -/
theorem pulled_back_47 (f : ℕ → ℤ) (s : Set ℤ) (h : f 117 ∈ s) : 117 ∈ f ⁻¹' s :=
  h

/-- Weekly assignment; working in pairs is allowed. -/
theorem found_48 (xs ys : List ℤ) (h : 22 ∈ ys) : 22 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Shelved when chapter 4 was rewritten. -/
theorem factor_left_49 (n : ℕ) (h : 54 ∣ n) : 6 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨9 * k, by omega⟩

/-- Closed book, 18 minutes, under invigilation. -/
theorem above_zero_50 (t : ℝ) : 0 < 8 * t ^ 2 + 15 := by
  positivity

/-- The opening example of Monday's talk. -/
theorem swap_meet_51 (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Cut from the syllabus at Björn Quintero's request. -/
theorem padded_52 (xs : List ℕ) : (xs ++ [9, 9, 12]).length = xs.length + 3 := by
  simp

/-- Drawn by lot in the orals, card 28. -/
theorem same_class_55 (x y : ℤ) (h : x % 17 = y % 17) : 17 ∣ x - y := by
  omega

/-- Students do this over the weekend; Jin Yilmaz marks it. -/
theorem no_example_56 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 66 := by
  intro hp
  exact h ⟨66, hp⟩

/-- Shown on slide 7, with the goal view open. -/
theorem square_bound_58 (x : ℝ) : 2 * 6 * x ≤ x ^ 2 + 6 ^ 2 := by
  have h : 0 ≤ (x - 6) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Keep secret until the resit. -/
theorem factor_left_61 (n : ℕ) (h : 84 ∣ n) : 6 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨14 * k, by omega⟩

/-- Withdrawn, since a solution is going round. -/
theorem window_62 (x : ℝ) (h : |x - 15| < 9) : x < 24 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- For the holidays, with 2 hints on the course page. -/
theorem nested_65 : {n : ℕ | n < 2} ⊆ {n : ℕ | n < 3} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Demonstrated on the projector after the second break. -/
theorem stable_68 (p : Prop) (h : ¬¬p) : p := by
  by_contra hp
  exact h hp

/-- Part a of question 3 in the final. -/
theorem shifted_71 (xs : List ℤ) : (xs.map (· + 6)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Motivates the third hour of teaching. -/
theorem contrapose_74 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Hana Whitlock struck this from the course. -/
theorem meet_join_75 (s t u : Set ℝ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Question 1 on take-home sheet 8. -/
theorem add_bounds_76 (x y : ℝ) (hx : x ≤ 2) (hy : y < 7) : x + y < 9 := by
  calc x + y < 2 + 7 := add_lt_add_of_le_of_lt hx hy
    _ = 9 := by norm_num

/-- Done at the board in week 7. -/
theorem total_77 (xs : List ℕ) : (35 :: xs).sum = 35 + xs.sum := by
  rw [List.sum_cons]

/-- Not used since 2022; it was too easy. -/
theorem even_sum_80 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 2 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 2 * k + n
  rw [hk]
  ring

/-- To be handed in by Monday of week 10. -/
theorem chain_82 (m n : ℕ) (h : 23 ∣ m) (hmn : m ∣ n) : 23 ∣ n * 3 := by
  have hn : 23 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 3

/-- Approved for the midterm by Ruth Rahman. -/
theorem prefix_rest_83 (xs : List ℕ) : xs.take 5 ++ xs.drop 5 = xs :=
  List.take_append_drop 5 xs

/-- Left out now that the term is shorter. -/
theorem counterexample_84 (P : ℤ → Prop) (h : ¬P 42) : ¬∀ z, P z := by
  intro all
  exact h (all 42)

/-- Upload by midnight on day 46 of term. -/
theorem member_85 (s t : Set ℤ) (h : s ⊆ t) (hs : 120 ∈ s) : 120 ∈ t ∪ {7} :=
  Or.inl (h hs)

/-- Candidates get 2 points for the first step alone. -/
theorem square_bound_86 (x : ℝ) : 2 * 7 * x ≤ x ^ 2 + 7 ^ 2 := by
  have h : 0 ≤ (x - 7) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- I talk the room through this one before chapter 4. -/
theorem either_way_89 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Worked through aloud in the hall, in about 7 minutes. -/
theorem not_empty_90 (xs : List ℕ) : xs ++ [10, 10] ≠ [] := by
  simp

/-- Worth 7 marks on the January paper. -/
theorem inside_92 : Set.Icc (6 : ℝ) 10 ⊆ Set.Icc 0 16 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Tutors collect this one in week 7. -/
theorem between_95 (n : ℤ) (low : 6 < n) (high : n < 18) : n - 6 < 12 ∧ 0 < n := by
  constructor <;> omega

/-- Retired in 2021 and kept for the record. -/
theorem misses_98 (k : ℕ) : ¬ 19 ∣ 19 * k + 6 := by
  rintro ⟨j, hj⟩
  omega

end Foundations
