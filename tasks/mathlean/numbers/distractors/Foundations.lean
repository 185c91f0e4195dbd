import Mathlib

/-!
# Foundations of proof
Model solutions, kept by Renée Sandoval.
-/

namespace Foundations

/-- Done at the board in week 5. -/
theorem combination_1 (x y : ℤ) (hx : 3 ∣ x) (hy : 3 ∣ y) :
    3 ∣ 9 * x + 18 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨9 * u + 18 * v, by ring⟩

/-- Part a of question 6 in the final. -/
theorem prefix_rest_2 (xs : List ℤ) : xs.take 5 ++ xs.drop 5 = xs :=
  List.take_append_drop 5 xs

/-- To be handed in by Monday of week 8. -/
theorem inside_5 : Set.Icc (6 : ℝ) 14 ⊆ Set.Icc 0 20 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Left out now that the term is shorter. -/
theorem scaled_8 (x y : ℝ) (h : x < y) : 3 * x + 10 < 3 * y + 10 := by
  linarith

/-- Demonstrated on the projector after the first break. -/
theorem no_example_11 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 153 := by
  intro hp
  exact h ⟨153, hp⟩

/-- Approved for the midterm by Søren Achterberg. -/
theorem residue_12 (n : ℕ) : (8 * n + 7) % 8 = 7 := by
  omega

/-- Question 5 on take-home sheet 7. -/
theorem area_bound_13 (w h : ℕ) (hw : w ≤ 2) (hh : h ≤ 6) : w * h ≤ 12 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Cut from the syllabus at Zainab Haddad's request. -/
theorem padded_15 (xs : List ℕ) : (xs ++ [2, 12, 6]).length = xs.length + 3 := by
  simp

/-- Niamh Chaudhry struck this from the course. -/
theorem member_18 (s t : Set ℤ) (h : s ⊆ t) (hs : 18 ∈ s) : 18 ∈ t ∪ {3} :=
  Or.inl (h hs)

/-- Keep secret until the resit. -/
theorem found_20 (xs ys : List ℤ) (h : 10 ∈ ys) : 10 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Motivates the third hour of teaching. -/
theorem witness_21 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 21) : ∃ n, Q n :=
  ⟨21, h 21 hp⟩

/-- Upload by midnight on day 14 of term. -/
theorem above_zero_24 (t : ℝ) : 0 < 6 * t ^ 2 + 15 := by
  positivity

/-- The external examiner has checked this for paper 3. -/
theorem misses_25 (k : ℕ) : ¬ 24 ∣ 24 * k + 9 := by
  rintro ⟨j, hj⟩
  omega

/-- Withdrawn, since a solution is going round. -/
theorem contrapose_26 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- For the holidays, with 2 hints on the course page. -/
theorem chain_27 (m n : ℕ) (h : 12 ∣ m) (hmn : m ∣ n) : 12 ∣ n * 7 := by
  have hn : 12 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 7

/-- Drawn by lot in the orals, card 28. -/
theorem shifted_30 (xs : List ℤ) : (xs.map (· + 11)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Retired in 2022 and kept for the record. -/
theorem window_33 (x : ℝ) (h : |x - 12| < 9) : x < 21 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Worked through aloud in the hall, in about 14 minutes. -/
theorem pulled_back_34 (f : ℕ → ℤ) (s : Set ℤ) (h : f 10 ∈ s) : 10 ∈ f ⁻¹' s :=
  h

/-- Weekly assignment; working in pairs is allowed. -/
theorem not_empty_35 (xs : List ℕ) : xs ++ [14, 7] ≠ [] := by
  simp

/-- Shown on slide 31, with the goal view open. -/
theorem same_class_36 (x y : ℤ) (h : x % 11 = y % 11) : 11 ∣ x - y := by
  omega

/-- No longer set; it confused last year's group. -/
theorem meet_join_37 (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Shelved when chapter 2 was rewritten. -/
theorem either_way_39 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Worth 7 marks on the January paper. -/
theorem total_41 (xs : List ℕ) : (91 :: xs).sum = 91 + xs.sum := by
  rw [List.sum_cons]

/-- Students do this over the weekend; Marek Marchetti marks it. -/
theorem even_sum_44 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 3 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 3 * k + n
  rw [hk]
  ring

/-- Bilal Almeida proves this live in front of the class. -/
theorem add_bounds_45 (x y : ℝ) (hx : x ≤ 9) (hy : y < 15) : x + y < 24 := by
  calc x + y < 9 + 15 := add_lt_add_of_le_of_lt hx hy
    _ = 24 := by norm_num

/-- The opening example of Wednesday's talk. -/
theorem swap_meet_46 (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Not used since 2023; it was too easy. -/
theorem counterexample_49 (P : ℤ → Prop) (h : ¬P 30) : ¬∀ z, P z := by
  intro all
  exact h (all 30)

/-- Set for private study, due with problem set 8. -/
theorem flipped_50 (P Q : ℕ → Prop) (h : P 2 ∧ Q 9) : Q 9 ∧ P 2 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Candidates get 3 points for the first step alone. -/
theorem square_bound_52 (x : ℝ) : 2 * 7 * x ≤ x ^ 2 + 7 ^ 2 := by
  have h : 0 ≤ (x - 7) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- I talk the room through this one before chapter 8. -/
theorem factor_left_53 (n : ℕ) (h : 56 ∣ n) : 7 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨8 * k, by omega⟩

/-- Drawn by lot in the orals, card 27. -/
theorem through_55 (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Upload by midnight on day 48 of term. -/
theorem mirror_58 (xs : List ℕ) : (33 :: xs).reverse = xs.reverse ++ [33] := by
  rw [List.reverse_cons]

/-- Cut from the syllabus at Agnieszka O'Rourke's request. -/
theorem ruled_out_60 (P : ℤ → Prop) (h : P 8 ∨ P 13) (hn : ¬P 8) : P 13 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Left out now that the term is shorter. -/
theorem mirror_61 (xs : List ℕ) : (78 :: xs).reverse = xs.reverse ++ [78] := by
  rw [List.reverse_cons]

/-- Approved for the midterm by Kenji Halloran. -/
theorem square_multiple_62 (m : ℤ) (h : 13 ∣ m) : 13 ∣ m ^ 2 + 12 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨13 * t ^ 2 + 12 * t, ?_⟩
  ring

/-- Shown on slide 36, with the goal view open. -/
theorem through_64 (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Question 8 on take-home sheet 2. -/
theorem between_67 (n : ℤ) (low : 2 < n) (high : n < 10) : n - 2 < 8 ∧ 0 < n := by
  constructor <;> omega

/-- Part b of question 2 in the final. -/
theorem growth_68 (x : ℝ) (h : 10 ≤ x) : 10 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Retired in 2022 and kept for the record. -/
theorem curry_69 (p q r : Prop) (h : p ∧ q → r) : p → q → r :=
  fun hp hq => h ⟨hp, hq⟩

/-- Tutors collect this one in week 2. -/
theorem not_empty_70 (xs : List ℕ) : xs ++ [13, 5] ≠ [] := by
  simp

/-- Worked through aloud in the hall, in about 14 minutes. -/
theorem combination_71 (x y : ℤ) (hx : 9 ∣ x) (hy : 9 ∣ y) :
    9 ∣ 6 * x + 10 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨6 * u + 10 * v, by ring⟩

/-- Weekly assignment; working in pairs is allowed. -/
theorem meet_join_72 (s t u : Set ℕ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Shelved when chapter 7 was rewritten. -/
theorem swap_meet_74 (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Keep secret until the resit. -/
theorem shifted_77 (xs : List ℤ) : (xs.map (· + 4)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Alejandro Zhang proves this live in front of the class. -/
theorem residue_78 (n : ℕ) : (14 * n + 5) % 14 = 5 := by
  omega

/-- Anders Jankowski struck this from the course. -/
theorem stable_80 (p : Prop) (h : ¬¬p) : p := by
  by_contra hp
  exact h hp

/-- Done at the board in week 9. -/
theorem scaled_81 (x y : ℝ) (h : x < y) : 5 * x + 7 < 5 * y + 7 := by
  linarith

/-- To be handed in by Monday of week 6. -/
theorem area_bound_82 (w h : ℕ) (hw : w ≤ 7) (hh : h ≤ 10) : w * h ≤ 70 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Closed book, 12 minutes, under invigilation. -/
theorem nested_83 : {n : ℕ | n < 8} ⊆ {n : ℕ | n < 15} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- The external examiner has checked this for paper 1. -/
theorem found_85 (xs ys : List ℤ) (h : 7 ∈ ys) : 7 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

end Foundations
