import Mathlib

/-!
# Foundations of proof
Model solutions, kept by Lucía Hoshino.
-/

namespace Foundations

/-- Shelved when chapter 9 was rewritten. -/
theorem barber_2 (shaves : ℕ → ℕ → Prop) (b : ℕ) (h : ∀ m, shaves b m ↔ ¬shaves m m) : False := by
  have hn : ¬shaves b b := fun hs => (h b).mp hs hs
  exact hn ((h b).mpr hn)

/-- Demonstrated on the projector after the second break. -/
theorem both_inclusions_4 (A B : Set ℕ) (h : A ⊆ B) : A ∩ B = A := by
  apply Set.Subset.antisymm
  · exact fun x hx => hx.1
  · exact fun x hx => ⟨hx, h hx⟩

/-- Students do this over the weekend; Jonas Rossi marks it. -/
theorem distribute_5 (A B C : Set ℕ) : A ∩ (B ∪ C) ⊆ (A ∩ B) ∪ (A ∩ C) := by
  rintro x ⟨ha, hb | hc⟩
  · exact Or.inl ⟨ha, hb⟩
  · exact Or.inr ⟨ha, hc⟩

/-- Drawn by lot in the orals, card 17. -/
theorem padded_6 (xs : List ℕ) : (xs ++ [2, 7, 7]).length = xs.length + 3 := by
  simp

/-- To be handed in by Thursday of week 6. -/
theorem inside_7 : Set.Icc (5 : ℝ) 11 ⊆ Set.Icc 0 16 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Keep secret until the resit. -/
theorem above_zero_8 (t : ℝ) : 0 < 12 * t ^ 2 + 14 := by
  positivity

/-- Withdrawn, since a solution is going round. -/
theorem either_way_9 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- No longer set; it confused last year's group. -/
theorem combination_12 (x y : ℤ) (hx : 2 ∣ x) (hy : 2 ∣ y) :
    2 ∣ 6 * x + 7 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨6 * u + 7 * v, by ring⟩

/-- I talk the room through this one before chapter 2. -/
theorem witness_13 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 23) : ∃ n, Q n :=
  ⟨23, h 23 hp⟩

/-- Tutors collect this one in week 3. -/
theorem same_class_14 (x y : ℤ) (h : x % 8 = y % 8) : 8 ∣ x - y := by
  omega

/-- The external examiner has checked this for paper 3. -/
theorem peirce_15 (p q : Prop) (h : (p → q) → p) : p := by
  by_contra hn
  exact hn (h fun hp => absurd hp hn)

/-- Jonas Rahman proves this live in front of the class. -/
theorem curry_16 (p q r : Prop) (h : p ∧ q → r) : p → q → r :=
  fun hp hq => h ⟨hp, hq⟩

/-- Aiko Lindqvist struck this from the course. -/
theorem no_example_17 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 108 := by
  intro hp
  exact h ⟨108, hp⟩

/-- Part a of question 1 in the final. -/
theorem through_18 (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Question 2 on take-home sheet 1. -/
theorem growth_19 (x : ℝ) (h : 6 ≤ x) : 6 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Done at the board in week 10. -/
theorem swap_meet_20 (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Retired in 2023 and kept for the record. -/
theorem chain_21 (m n : ℕ) (h : 16 ∣ m) (hmn : m ∣ n) : 16 ∣ n * 3 := by
  have hn : 16 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 3

/-- Set for private study, due with problem set 2. -/
theorem even_sum_23 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 10 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 10 * k + n
  rw [hk]
  ring

/-- Closed book, 9 minutes, under invigilation. -/
theorem square_bound_24 (x : ℝ) : 2 * 2 * x ≤ x ^ 2 + 2 ^ 2 := by
  have h : 0 ≤ (x - 2) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Shown on slide 38, with the goal view open. -/
theorem scaled_25 (x y : ℝ) (h : x < y) : 8 * x + 7 < 8 * y + 7 := by
  linarith

/-- For the holidays, with 3 hints on the course page. -/
theorem mirror_26 (xs : List ℕ) : (108 :: xs).reverse = xs.reverse ++ [108] := by
  rw [List.reverse_cons]

/-- Not used since 2021; it was too easy. -/
theorem flipped_27 (P Q : ℕ → Prop) (h : P 3 ∧ Q 11) : Q 11 ∧ P 3 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Candidates get 6 points for the first step alone. -/
theorem member_28 (s t : Set ℤ) (h : s ⊆ t) (hs : 78 ∈ s) : 78 ∈ t ∪ {5} :=
  Or.inl (h hs)

/-- Approved for the midterm by Alejandro Schäfer. -/
theorem complement_reverses_30 (A B : Set ℤ) (h : A ⊆ B) : Bᶜ ⊆ Aᶜ := by
  intro x hb ha
  exact hb (h ha)

/-- Upload by midnight on day 33 of term. -/
theorem window_31 (x : ℝ) (h : |x - 7| < 5) : x < 12 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- The opening example of Wednesday's talk. -/
theorem misses_32 (k : ℕ) : ¬ 13 ∣ 13 * k + 4 := by
  rintro ⟨j, hj⟩
  omega

/-- Left out now that the term is shorter. -/
theorem contrapose_33 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Cut from the syllabus at Lucía Wiśniewski's request. -/
theorem not_empty_36 (xs : List ℕ) : xs ++ [8, 2] ≠ [] := by
  simp

/-- Worth 8 marks on the June paper. -/
theorem total_37 (xs : List ℕ) : (126 :: xs).sum = 126 + xs.sum := by
  rw [List.sum_cons]

/-- Worked through aloud in the hall, in about 6 minutes. -/
theorem square_multiple_38 (m : ℤ) (h : 15 ∣ m) : 15 ∣ m ^ 2 + 2 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨15 * t ^ 2 + 2 * t, ?_⟩
  ring

/-- Weekly assignment; working in pairs is allowed. -/
theorem odd_plus_odd_39 (m n : ℤ) (hm : ∃ j, m = 2 * j + 1) (hn : ∃ k, n = 2 * k + 1) : 2 ∣ m + n := by
  obtain ⟨j, rfl⟩ := hm
  obtain ⟨k, rfl⟩ := hn
  exact ⟨j + k + 1, by ring⟩

/-- Retired in 2022 and kept for the record. -/
theorem pulled_back_40 (f : ℕ → ℤ) (s : Set ℤ) (h : f 84 ∈ s) : 84 ∈ f ⁻¹' s :=
  h

/-- To be handed in by Thursday of week 3. -/
theorem ruled_out_41 (P : ℤ → Prop) (h : P 9 ∨ P 17) (hn : ¬P 9) : P 17 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Worked through aloud in the hall, in about 7 minutes. -/
theorem prefix_rest_42 (xs : List ℕ) : xs.take 9 ++ xs.drop 9 = xs :=
  List.take_append_drop 9 xs

/-- Part a of question 3 in the final. -/
theorem first_induction_43 (n : ℕ) : n < 2 ^ n := by
  induction n with
  | zero => norm_num
  | succ k ih =>
    rw [pow_succ]
    omega

/-- Closed book, 9 minutes, under invigilation. -/
theorem meet_join_44 (s t u : Set ℕ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- I talk the room through this one before chapter 2. -/
theorem counterexample_45 (P : ℤ → Prop) (h : ¬P 28) : ¬∀ z, P z := by
  intro all
  exact h (all 28)

/-- For the holidays, with 2 hints on the course page. -/
theorem de_morgan_46 (p q : Prop) : ¬(p ∨ q) ↔ ¬p ∧ ¬q := by
  constructor
  · intro h
    exact ⟨fun hp => h (Or.inl hp), fun hq => h (Or.inr hq)⟩
  · rintro ⟨hp, hq⟩ (h | h)
    · exact hp h
    · exact hq h

/-- Not used since 2022; it was too easy. -/
theorem stable_49 (p : Prop) (h : ¬¬p) : p := by
  by_contra hp
  exact h hp

/-- Keep secret until the resit. -/
theorem residue_51 (n : ℕ) : (10 * n + 4) % 10 = 4 := by
  omega

/-- The opening example of Monday's talk. -/
theorem found_52 (xs ys : List ℤ) (h : 13 ∈ ys) : 13 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Cut from the syllabus at Rafael Bergström's request. -/
theorem shifted_53 (xs : List ℤ) : (xs.map (· + 7)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Set for private study, due with problem set 8. -/
theorem head_or_nothing_54 (xs : List ℕ) : xs = [] ∨ ∃ y ys, xs = y :: ys := by
  cases xs with
  | nil => exact Or.inl rfl
  | cons y ys => exact Or.inr ⟨y, ys, rfl⟩

/-- Candidates get 6 points for the first step alone. -/
theorem nested_57 : {n : ℕ | n < 8} ⊆ {n : ℕ | n < 11} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Demonstrated on the projector after the first break. -/
theorem swap_quantifiers_58 (R : ℕ → ℕ → Prop) (h : ∃ x, ∀ y, R x y) : ∀ y, ∃ x, R x y := by
  obtain ⟨x, hx⟩ := h
  intro y
  exact ⟨x, hx y⟩

/-- Students do this over the weekend; Aiko Rahman marks it. -/
theorem area_bound_61 (w h : ℕ) (hw : w ≤ 6) (hh : h ≤ 11) : w * h ≤ 66 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- No longer set; it confused last year's group. -/
theorem factor_left_63 (n : ℕ) (h : 6 ∣ n) : 2 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨3 * k, by omega⟩

/-- Left out now that the term is shorter. -/
theorem add_bounds_64 (x y : ℝ) (hx : x ≤ 8) (hy : y < 12) : x + y < 20 := by
  calc x + y < 8 + 12 := add_lt_add_of_le_of_lt hx hy
    _ = 20 := by norm_num

/-- Done at the board in week 11. -/
theorem between_65 (n : ℤ) (low : 9 < n) (high : n < 19) : n - 9 < 10 ∧ 0 < n := by
  constructor <;> omega

end Foundations
