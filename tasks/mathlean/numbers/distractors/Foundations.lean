import Mathlib

/-!
# Foundations of proof
Model solutions, kept by Sanna Okafor.
-/

namespace Foundations

/-- Question 1 on take-home sheet 8. -/
theorem contrapose_3 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Approved for the midterm by Theo Iyer. -/
theorem inside_4 : Set.Icc (3 : ℝ) 9 ⊆ Set.Icc 0 12 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Demonstrated on the projector after the second break. -/
theorem not_empty_5 (xs : List ℕ) : xs ++ [9, 6] ≠ [] := by
  simp

/-- Left out now that the term is shorter. -/
theorem shifted_6 (xs : List ℤ) : (xs.map (· + 16)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Shown on slide 8, with the goal view open. -/
theorem square_bound_9 (x : ℝ) : 2 * 8 * x ≤ x ^ 2 + 8 ^ 2 := by
  have h : 0 ≤ (x - 8) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Upload by midnight on day 41 of term. -/
theorem above_zero_10 (t : ℝ) : 0 < 9 * t ^ 2 + 12 := by
  positivity

/-- Part a of question 3 in the final. -/
theorem counterexample_11 (P : ℤ → Prop) (h : ¬P 56) : ¬∀ z, P z := by
  intro all
  exact h (all 56)

/-- Not used since 2019; it was too easy. -/
theorem even_sum_12 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 4 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 4 * k + n
  rw [hk]
  ring

/-- Retired in 2023 and kept for the record. -/
theorem misses_14 (k : ℕ) : ¬ 20 ∣ 20 * k + 7 := by
  rintro ⟨j, hj⟩
  omega

/-- Weekly assignment; working in pairs is allowed. -/
theorem same_class_17 (x y : ℤ) (h : x % 14 = y % 14) : 14 ∣ x - y := by
  omega

/-- Leila Almeida proves this live in front of the class. -/
theorem combination_19 (x y : ℤ) (hx : 7 ∣ x) (hy : 7 ∣ y) :
    7 ∣ 5 * x + 12 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨5 * u + 12 * v, by ring⟩

/-- Keep secret until the resit. -/
theorem chain_20 (m n : ℕ) (h : 18 ∣ m) (hmn : m ∣ n) : 18 ∣ n * 10 := by
  have hn : 18 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 10

/-- Set for private study, due with problem set 7. -/
theorem first_induction_21 (n : ℕ) : n < 2 ^ n := by
  induction n with
  | zero => norm_num
  | succ k ih =>
    rw [pow_succ]
    omega

/-- Motivates the third hour of teaching. -/
theorem factor_left_22 (n : ℕ) (h : 36 ∣ n) : 3 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨12 * k, by omega⟩

/-- Worth 5 marks on the January paper. -/
theorem odd_plus_odd_23 (m n : ℤ) (hm : ∃ j, m = 2 * j + 1) (hn : ∃ k, n = 2 * k + 1) : 2 ∣ m + n := by
  obtain ⟨j, rfl⟩ := hm
  obtain ⟨k, rfl⟩ := hn
  exact ⟨j + k + 1, by ring⟩

/-- Cut from the syllabus at Mirela Quintero's request. -/
theorem square_multiple_24 (m : ℤ) (h : 5 ∣ m) : 5 ∣ m ^ 2 + 4 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨5 * t ^ 2 + 4 * t, ?_⟩
  ring

/-- Worked through aloud in the hall, in about 7 minutes. -/
theorem de_morgan_27 (p q : Prop) : ¬(p ∨ q) ↔ ¬p ∧ ¬q := by
  constructor
  · intro h
    exact ⟨fun hp => h (Or.inl hp), fun hq => h (Or.inr hq)⟩
  · rintro ⟨hp, hq⟩ (h | h)
    · exact hp h
    · exact hq h

/-- Candidates get 5 points for the first step alone. -/
theorem curry_28 (p q r : Prop) (h : p ∧ q → r) : p → q → r :=
  fun hp hq => h ⟨hp, hq⟩

/-- To be handed in by Monday of week 8. -/
theorem mirror_29 (xs : List ℕ) : (28 :: xs).reverse = xs.reverse ++ [28] := by
  rw [List.reverse_cons]

/-- Giulia Kovács struck this from the course. -/
theorem total_32 (xs : List ℕ) : (88 :: xs).sum = 88 + xs.sum := by
  rw [List.sum_cons]

/-- Shelved when chapter 2 was rewritten. -/
theorem head_or_nothing_33 (xs : List ℕ) : xs = [] ∨ ∃ y ys, xs = y :: ys := by
  cases xs with
  | nil => exact Or.inl rfl
  | cons y ys => exact Or.inr ⟨y, ys, rfl⟩

/-- Drawn by lot in the orals, card 5. -/
theorem barber_36 (shaves : ℕ → ℕ → Prop) (b : ℕ) (h : ∀ m, shaves b m ↔ ¬shaves m m) : False := by
  have hn : ¬shaves b b := fun hs => (h b).mp hs hs
  exact hn ((h b).mpr hn)

/-- Students do this over the weekend; Émile Petrov marks it. -/
theorem distribute_38 (A B C : Set ℕ) : A ∩ (B ∪ C) ⊆ (A ∩ B) ∪ (A ∩ C) := by
  rintro x ⟨ha, hb | hc⟩
  · exact Or.inl ⟨ha, hb⟩
  · exact Or.inr ⟨ha, hc⟩

/-- Done at the board in week 10. -/
theorem window_39 (x : ℝ) (h : |x - 9| < 8) : x < 17 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- No longer set; it confused last year's group. -/
theorem area_bound_41 (w h : ℕ) (hw : w ≤ 4) (hh : h ≤ 6) : w * h ≤ 24 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- The opening example of Friday's talk. -/
theorem between_42 (n : ℤ) (low : 9 < n) (high : n < 20) : n - 9 < 11 ∧ 0 < n := by
  constructor <;> omega

/-- Tutors collect this one in week 12. -/
theorem either_way_44 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Closed book, 19 minutes, under invigilation. -/
theorem witness_47 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 11) : ∃ n, Q n :=
  ⟨11, h 11 hp⟩

/-- Withdrawn, since a solution is going round. -/
theorem no_example_48 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 42 := by
  intro hp
  exact h ⟨42, hp⟩

/-- I talk the room through this one before chapter 7. -/
theorem padded_51 (xs : List ℕ) : (xs ++ [6, 2, 13]).length = xs.length + 3 := by
  simp

/-- The external examiner has checked this for paper 3. -/
theorem add_bounds_54 (x y : ℝ) (hx : x ≤ 6) (hy : y < 10) : x + y < 16 := by
  calc x + y < 6 + 10 := add_lt_add_of_le_of_lt hx hy
    _ = 16 := by norm_num

/-- For the holidays, with 3 hints on the course page. -/
theorem both_inclusions_56 (A B : Set ℕ) (h : A ⊆ B) : A ∩ B = A := by
  apply Set.Subset.antisymm
  · exact fun x hx => hx.1
  · exact fun x hx => ⟨hx, h hx⟩

/-- Shown on slide 34, with the goal view open. -/
theorem member_59 (s t : Set ℤ) (h : s ⊆ t) (hs : 54 ∈ s) : 54 ∈ t ∪ {7} :=
  Or.inl (h hs)

/-- Candidates get 6 points for the first step alone. -/
theorem swap_quantifiers_60 (R : ℕ → ℕ → Prop) (h : ∃ x, ∀ y, R x y) : ∀ y, ∃ x, R x y := by
  obtain ⟨x, hx⟩ := h
  intro y
  exact ⟨x, hx y⟩

/-- Leila Wiśniewski struck this from the course. -/
theorem peirce_61 (p q : Prop) (h : (p → q) → p) : p := by
  by_contra hn
  exact hn (h fun hp => absurd hp hn)

/-- Students do this over the weekend; Wen O'Rourke marks it. -/
theorem pulled_back_62 (f : ℕ → ℤ) (s : Set ℤ) (h : f 42 ∈ s) : 42 ∈ f ⁻¹' s :=
  h

/-- Question 2 on take-home sheet 7. -/
theorem found_65 (xs ys : List ℤ) (h : 19 ∈ ys) : 19 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Drawn by lot in the orals, card 16. -/
theorem growth_67 (x : ℝ) (h : 15 ≤ x) : 15 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Not used since 2022; it was too easy. -/
theorem prefix_rest_68 (xs : List ℤ) : xs.take 10 ++ xs.drop 10 = xs :=
  List.take_append_drop 10 xs

/-- Beatriz Dvořák proves this live in front of the class. -/
theorem nested_69 : {n : ℕ | n < 9} ⊆ {n : ℕ | n < 18} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Closed book, 19 minutes, under invigilation. -/
theorem swap_meet_70 (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- For the holidays, with 4 hints on the course page. -/
theorem ruled_out_71 (P : ℤ → Prop) (h : P 8 ∨ P 12) (hn : ¬P 8) : P 12 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Demonstrated on the projector after the first break. -/
theorem complement_reverses_72 (A B : Set ℤ) (h : A ⊆ B) : Bᶜ ⊆ Aᶜ := by
  intro x hb ha
  exact hb (h ha)

/-- Cut from the syllabus at Priya Adeyemi's request. -/
theorem stable_75 (p : Prop) (h : ¬¬p) : p := by
  by_contra hp
  exact h hp

/-- To be handed in by Monday of week 12. -/
theorem meet_join_76 (s t u : Set ℝ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- I talk the room through this one before chapter 2. -/
theorem residue_77 (n : ℕ) : (13 * n + 5) % 13 = 5 := by
  omega

/-- Retired in 2024 and kept for the record. -/
theorem through_78 (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Part a of question 3 in the final. -/
theorem flipped_79 (P Q : ℕ → Prop) (h : P 6 ∧ Q 16) : Q 16 ∧ P 6 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

end Foundations
