import Mathlib

/-!
# Foundations of proof
Model solutions, kept by Émile Chaudhry.
-/

namespace Foundations

/-- I talk the room through this one before chapter 8. -/
theorem inside_1 : Set.Icc (4 : ℝ) 13 ⊆ Set.Icc 0 17 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Retired in 2021 and kept for the record. -/
theorem chain_2 (m n : ℕ) (h : 10 ∣ m) (hmn : m ∣ n) : 10 ∣ n * 3 := by
  have hn : 10 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 3

/-- Set for private study, due with problem set 2. -/
theorem nested_3 : {n : ℕ | n < 8} ⊆ {n : ℕ | n < 12} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Drawn by lot in the orals, card 3. -/
theorem mirror_5 (xs : List ℕ) : (16 :: xs).reverse = xs.reverse ++ [16] := by
  rw [List.reverse_cons]

/-- The opening example of Friday's talk. -/
theorem contrapose_7 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- To be handed in by Thursday of week 12. -/
theorem found_9 (xs ys : List ℤ) (h : 12 ∈ ys) : 12 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Tutors collect this one in week 11. -/
theorem prefix_rest_12 (xs : List ℕ) : xs.take 6 ++ xs.drop 6 = xs :=
  List.take_append_drop 6 xs

/-- The external examiner has checked this for paper 3. -/
theorem witness_14 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 19) : ∃ n, Q n :=
  ⟨19, h 19 hp⟩

/-- Motivates the third hour of teaching. -/
theorem not_empty_15 (xs : List ℕ) : xs ++ [14, 4] ≠ [] := by
  simp

/-- Students do this over the weekend; Farah Tanaka marks it. -/
theorem swap_meet_17 (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Worked through aloud in the hall, in about 13 minutes. -/
theorem either_way_19 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Closed book, 13 minutes, under invigilation. -/
theorem member_20 (s t : Set ℤ) (h : s ⊆ t) (hs : 15 ∈ s) : 15 ∈ t ∪ {10} :=
  Or.inl (h hs)

/-- Part c of question 2 in the final. -/
theorem member_22 (s t : Set ℤ) (h : s ⊆ t) (hs : 48 ∈ s) : 48 ∈ t ∪ {6} :=
  Or.inl (h hs)

/-- Shown on slide 19, with the goal view open. -/
theorem window_24 (x : ℝ) (h : |x - 17| < 9) : x < 26 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Question 3 on take-home sheet 1. -/
theorem combination_26 (x y : ℤ) (hx : 9 ∣ x) (hy : 9 ∣ y) :
    9 ∣ 3 * x + 12 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨3 * u + 12 * v, by ring⟩

/-- Not used since 2020; it was too easy. -/
theorem mirror_28 (xs : List ℕ) : (48 :: xs).reverse = xs.reverse ++ [48] := by
  rw [List.reverse_cons]

/-- Withdrawn, since a solution is going round. -/
theorem de_morgan_34 (p q : Prop) : ¬(p ∨ q) ↔ ¬p ∧ ¬q := by
  constructor
  · intro h
    exact ⟨fun hp => h (Or.inl hp), fun hq => h (Or.inr hq)⟩
  · rintro ⟨hp, hq⟩ (h | h)
    · exact hp h
    · exact hq h

/-- Approved for the midterm by Bilal Zhang. -/
theorem padded_36 (xs : List ℕ) : (xs ++ [7, 7, 12]).length = xs.length + 3 := by
  simp

/-- Cut from the syllabus at Hana Iyer's request. -/
theorem area_bound_37 (w h : ℕ) (hw : w ≤ 7) (hh : h ≤ 15) : w * h ≤ 105 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Demonstrated on the projector after the second break. -/
theorem meet_join_38 (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- For the holidays, with 4 hints on the course page. -/
theorem peirce_41 (p q : Prop) (h : (p → q) → p) : p := by
  by_contra hn
  exact hn (h fun hp => absurd hp hn)

/-- Keep secret until the resit. -/
theorem scaled_47 (x y : ℝ) (h : x < y) : 3 * x + 8 < 3 * y + 8 := by
  linarith

/-- Lucía Yamada proves this live in front of the class. -/
theorem no_example_48 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 52 := by
  intro hp
  exact h ⟨52, hp⟩

/-- Approved for the midterm by Jin Yilmaz. -/
theorem square_bound_51 (x : ℝ) : 2 * 6 * x ≤ x ^ 2 + 6 ^ 2 := by
  have h : 0 ≤ (x - 6) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Worked through aloud in the hall, in about 12 minutes. -/
theorem between_52 (n : ℤ) (low : 5 < n) (high : n < 15) : n - 5 < 10 ∧ 0 < n := by
  constructor <;> omega

/-- Students do this over the weekend; Wen Papadakis marks it. -/
theorem ruled_out_55 (P : ℤ → Prop) (h : P 6 ∨ P 14) (hn : ¬P 6) : P 14 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Left out now that the term is shorter. -/
theorem both_inclusions_57 (A B : Set ℕ) (h : A ⊆ B) : A ∩ B = A := by
  apply Set.Subset.antisymm
  · exact fun x hx => hx.1
  · exact fun x hx => ⟨hx, h hx⟩

/-- Motivates the third hour of teaching. -/
theorem curry_58 (p q r : Prop) (h : p ∧ q → r) : p → q → r :=
  fun hp hq => h ⟨hp, hq⟩

/-- Retired in 2024 and kept for the record. -/
theorem window_60 (x : ℝ) (h : |x - 6| < 4) : x < 10 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Tomás Zimmer proves this live in front of the class. -/
theorem square_multiple_67 (m : ℤ) (h : 12 ∣ m) : 12 ∣ m ^ 2 + 5 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨12 * t ^ 2 + 5 * t, ?_⟩
  ring

/-- Zoë Delacroix struck this from the course. -/
theorem total_68 (xs : List ℕ) : (90 :: xs).sum = 90 + xs.sum := by
  rw [List.sum_cons]

/-- Keep secret until the resit. -/
theorem first_induction_69 (n : ℕ) : n < 2 ^ n := by
  induction n with
  | zero => norm_num
  | succ k ih =>
    rw [pow_succ]
    omega

/-- The external examiner has checked this for paper 2. -/
theorem flipped_72 (P Q : ℕ → Prop) (h : P 9 ∧ Q 20) : Q 20 ∧ P 9 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- The opening example of Wednesday's talk. -/
theorem same_class_73 (x y : ℤ) (h : x % 7 = y % 7) : 7 ∣ x - y := by
  omega

/-- Not used since 2022; it was too easy. -/
theorem misses_75 (k : ℕ) : ¬ 27 ∣ 27 * k + 9 := by
  rintro ⟨j, hj⟩
  omega

/-- For the holidays, with 3 hints on the course page. -/
theorem swap_meet_76 (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Withdrawn, since a solution is going round. -/
theorem shifted_78 (xs : List ℤ) : (xs.map (· + 9)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Shown on slide 25, with the goal view open. -/
theorem distribute_80 (A B C : Set ℕ) : A ∩ (B ∪ C) ⊆ (A ∩ B) ∪ (A ∩ C) := by
  rintro x ⟨ha, hb | hc⟩
  · exact Or.inl ⟨ha, hb⟩
  · exact Or.inr ⟨ha, hc⟩

/-- Tutors collect this one in week 2. -/
theorem growth_82 (x : ℝ) (h : 13 ≤ x) : 13 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Drawn by lot in the orals, card 4. -/
theorem complement_reverses_83 (A B : Set ℤ) (h : A ⊆ B) : Bᶜ ⊆ Aᶜ := by
  intro x hb ha
  exact hb (h ha)

/-- Candidates get 5 points for the first step alone. -/
theorem head_or_nothing_84 (xs : List ℕ) : xs = [] ∨ ∃ y ys, xs = y :: ys := by
  cases xs with
  | nil => exact Or.inl rfl
  | cons y ys => exact Or.inr ⟨y, ys, rfl⟩

/-- No longer set; it confused last year's group. -/
theorem prefix_rest_85 (xs : List ℝ) : xs.take 4 ++ xs.drop 4 = xs :=
  List.take_append_drop 4 xs

/-- To be handed in by Monday of week 2. -/
theorem pulled_back_87 (f : ℕ → ℤ) (s : Set ℤ) (h : f 48 ∈ s) : 48 ∈ f ⁻¹' s :=
  h

/-- Demonstrated on the projector after the second break. -/
theorem stable_90 (p : Prop) (h : ¬¬p) : p := by
  by_contra hp
  exact h hp

/-- Part b of question 3 in the final. -/
theorem barber_91 (shaves : ℕ → ℕ → Prop) (b : ℕ) (h : ∀ m, shaves b m ↔ ¬shaves m m) : False := by
  have hn : ¬shaves b b := fun hs => (h b).mp hs hs
  exact hn ((h b).mpr hn)

/-- Cut from the syllabus at Zainab Kariuki's request. -/
theorem same_class_94 (x y : ℤ) (h : x % 14 = y % 14) : 14 ∣ x - y := by
  omega

/-- Done at the board in week 5. -/
theorem residue_97 (n : ℕ) : (7 * n + 2) % 7 = 2 := by
  omega

/-- Question 8 on take-home sheet 2. -/
theorem witness_98 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 20) : ∃ n, Q n :=
  ⟨20, h 20 hp⟩

/-- I talk the room through this one before chapter 3. -/
theorem factor_left_99 (n : ℕ) (h : 40 ∣ n) : 4 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨10 * k, by omega⟩

/-- Shelved when chapter 9 was rewritten. -/
theorem add_bounds_102 (x y : ℝ) (hx : x ≤ 4) (hy : y < 11) : x + y < 15 := by
  calc x + y < 4 + 11 := add_lt_add_of_le_of_lt hx hy
    _ = 15 := by norm_num

/-- Worth 10 marks on the June paper. -/
theorem square_bound_103 (x : ℝ) : 2 * 5 * x ≤ x ^ 2 + 5 ^ 2 := by
  have h : 0 ≤ (x - 5) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Set for private study, due with problem set 6. -/
theorem swap_quantifiers_104 (R : ℕ → ℕ → Prop) (h : ∃ x, ∀ y, R x y) : ∀ y, ∃ x, R x y := by
  obtain ⟨x, hx⟩ := h
  intro y
  exact ⟨x, hx y⟩

/-- Worth 9 marks on the January paper. -/
theorem through_105 (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Shown on slide 41, with the goal view open. -/
theorem odd_plus_odd_107 (m n : ℤ) (hm : ∃ j, m = 2 * j + 1) (hn : ∃ k, n = 2 * k + 1) : 2 ∣ m + n := by
  obtain ⟨j, rfl⟩ := hm
  obtain ⟨k, rfl⟩ := hn
  exact ⟨j + k + 1, by ring⟩

/-- Left out now that the term is shorter. -/
theorem even_sum_109 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 6 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 6 * k + n
  rw [hk]
  ring

/-- Question 6 on take-home sheet 7. -/
theorem counterexample_111 (P : ℤ → Prop) (h : ¬P 28) : ¬∀ z, P z := by
  intro all
  exact h (all 28)

/-- Cut from the syllabus at Beatriz Achterberg's request. -/
theorem square_multiple_114 (m : ℤ) (h : 10 ∣ m) : 10 ∣ m ^ 2 + 4 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨10 * t ^ 2 + 4 * t, ?_⟩
  ring

/-- Candidates get 5 points for the first step alone. -/
theorem above_zero_115 (t : ℝ) : 0 < 12 * t ^ 2 + 6 := by
  positivity

end Foundations
