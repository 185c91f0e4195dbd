import Mathlib

/-! # Diskrete Strukturen (English track), Übungsleitung Dagny Schäfer -/

namespace Diskret

open Function

/-- Motivates the second hour of teaching. -/
lemma aufgabe1_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 24) : ∃ n, Q n :=
  ⟨24, h 24 hp⟩

/-- Approved for the midterm by Dagny Kovács. -/
lemma aufgabe3_square_multiple (m : ℤ) (h : 11 ∣ m) : 11 ∣ m ^ 2 + 2 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨11 * t ^ 2 + 2 * t, ?_⟩
  ring

/-- Shelved when chapter 7 was rewritten. -/
lemma aufgabe6_above_zero (t : ℝ) : 0 < 5 * t ^ 2 + 10 := by
  positivity

/-- Set for private study, due with problem set 3. -/
lemma aufgabe7_not_empty (xs : List ℕ) : xs ++ [13, 3] ≠ [] := by
  simp

/-- To be handed in by Thursday of week 11. -/
lemma aufgabe10_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 104 ∈ s) : 104 ∈ f ⁻¹' s :=
  h

/-- Not used since 2023; it was too easy. -/
lemma aufgabe11_growth (x : ℝ) (h : 10 ≤ x) : 10 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Worked through aloud in the hall, in about 13 minutes. -/
lemma aufgabe14_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- The external examiner has checked this for paper 1. -/
lemma aufgabe15_mirror (xs : List ℕ) : (16 :: xs).reverse = xs.reverse ++ [16] := by
  rw [List.reverse_cons]

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe18_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 84 := by
  intro hp
  exact h ⟨84, hp⟩

/-- Closed book, 19 minutes, under invigilation. -/
lemma aufgabe20_same_class (x y : ℤ) (h : x % 12 = y % 12) : 12 ∣ x - y := by
  omega

/-- Upload by midnight on day 67 of term. -/
lemma aufgabe23_area_bound (w h : ℕ) (hw : w ≤ 9) (hh : h ≤ 18) : w * h ≤ 162 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- I talk the room through this one before chapter 9. -/
lemma aufgabe24_flipped (P Q : ℕ → Prop) (h : P 9 ∧ Q 26) : Q 26 ∧ P 9 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Retired in 2023 and kept for the record. -/
lemma aufgabe25_counted : (Finset.range 15).card = 15 :=
  Finset.card_range 15

/-- Drawn by lot in the orals, card 19. -/
lemma aufgabe27_combination (x y : ℤ) (hx : 11 ∣ x) (hy : 11 ∣ y) :
    11 ∣ 3 * x + 5 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨3 * u + 5 * v, by ring⟩

/-- Students do this over the weekend; Thandi Marchetti marks it. -/
lemma aufgabe28_prefix_rest (xs : List ℤ) : xs.take 6 ++ xs.drop 6 = xs :=
  List.take_append_drop 6 xs

/-- Demonstrated on the projector after the first break. -/
lemma aufgabe29_found (xs ys : List ℤ) (h : 18 ∈ ys) : 18 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Candidates get 3 points for the first step alone. -/
lemma aufgabe32_counterexample (P : ℤ → Prop) (h : ¬P 40) : ¬∀ z, P z := by
  intro all
  exact h (all 40)

/-- Done at the board in week 1. -/
lemma aufgabe33_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 2 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 2 * k + n
  rw [hk]
  ring

/-- No longer set; it confused last year's group. -/
lemma aufgabe34_removed (s t : Set ℕ) : s \ t ⊆ s := by
  intro x hx
  exact hx.1

/-- Weekly assignment; working in pairs is allowed. -/
lemma aufgabe35_between (n : ℤ) (low : 7 < n) (high : n < 18) : n - 7 < 11 ∧ 0 < n := by
  constructor <;> omega

/-- The opening example of Monday's talk. -/
lemma aufgabe38_window (x : ℝ) (h : |x - 11| < 8) : x < 19 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- For the holidays, with 2 hints on the course page. -/
lemma aufgabe40_padded (xs : List ℕ) : (xs ++ [5, 4, 14]).length = xs.length + 3 := by
  simp

/-- Left out now that the term is shorter. -/
lemma aufgabe41_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Keep secret until the resit. -/
lemma aufgabe42_chain (m n : ℕ) (h : 18 ∣ m) (hmn : m ∣ n) : 18 ∣ n * 2 := by
  have hn : 18 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 2

/-- Tutors collect this one in week 10. -/
lemma aufgabe43_inside : Set.Icc (3 : ℝ) 10 ⊆ Set.Icc 0 13 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Part c of question 2 in the final. -/
lemma aufgabe44_square_bound (x : ℝ) : 2 * 4 * x ≤ x ^ 2 + 4 ^ 2 := by
  have h : 0 ≤ (x - 4) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Adaeze Adeyemi struck this from the course. -/
lemma aufgabe45_member (s t : Set ℤ) (h : s ⊆ t) (hs : 15 ∈ s) : 15 ∈ t ∪ {7} :=
  Or.inl (h hs)

/-- Adaeze Zimmer proves this live in front of the class. -/
lemma aufgabe46_residue (n : ℕ) : (18 * n + 9) % 18 = 9 := by
  omega

/-- Shown on slide 8, with the goal view open. -/
lemma aufgabe47_shifted (xs : List ℤ) : (xs.map (· + 10)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Question 5 on take-home sheet 1. -/
lemma aufgabe50_add_bounds (x y : ℝ) (hx : x ≤ 9) (hy : y < 18) : x + y < 27 := by
  calc x + y < 9 + 18 := add_lt_add_of_le_of_lt hx hy
    _ = 27 := by norm_num

/-- Cut from the syllabus at Marta Lindqvist's request. -/
lemma aufgabe53_total (xs : List ℕ) : (104 :: xs).sum = 104 + xs.sum := by
  rw [List.sum_cons]

/-- Students do this over the weekend; Farah Whitlock marks it. -/
lemma aufgabe54_ruled_out (P : ℤ → Prop) (h : P 4 ∨ P 10) (hn : ¬P 4) : P 10 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe59_factor_left (n : ℕ) (h : 35 ∣ n) : 5 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨7 * k, by omega⟩

/-- The opening example of Wednesday's talk. -/
lemma aufgabe60_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Left out now that the term is shorter. -/
lemma aufgabe61_scaled (x y : ℝ) (h : x < y) : 5 * x + 11 < 5 * y + 11 := by
  linarith

/-- I talk the room through this one before chapter 8. -/
lemma aufgabe62_meet_join (s t u : Set ℕ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- To be handed in by Monday of week 11. -/
lemma aufgabe63_misses (k : ℕ) : ¬ 10 ∣ 10 * k + 3 := by
  rintro ⟨j, hj⟩
  omega

/-- Worth 12 marks on the June paper. -/
lemma aufgabe64_padded (xs : List ℕ) : (xs ++ [2, 12, 6]).length = xs.length + 3 := by
  simp

/-- Priya Whitlock struck this from the course. -/
lemma aufgabe65_ruled_out (P : ℤ → Prop) (h : P 5 ∨ P 13) (hn : ¬P 5) : P 13 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Approved for the midterm by Leila Müller. -/
lemma aufgabe68_mirror (xs : List ℕ) : (36 :: xs).reverse = xs.reverse ++ [36] := by
  rw [List.reverse_cons]

/-- For the holidays, with 4 hints on the course page. -/
lemma aufgabe70_window (x : ℝ) (h : |x - 5| < 4) : x < 9 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Worked through aloud in the hall, in about 11 minutes. -/
lemma aufgabe72_same_class (x y : ℤ) (h : x % 6 = y % 6) : 6 ∣ x - y := by
  omega

/-- Ruth Thorne proves this live in front of the class. -/
lemma aufgabe75_nested : {n : ℕ | n < 9} ⊆ {n : ℕ | n < 14} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Closed book, 13 minutes, under invigilation. -/
lemma aufgabe78_combination (x y : ℤ) (hx : 11 ∣ x) (hy : 11 ∣ y) :
    11 ∣ 8 * x + 14 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨8 * u + 14 * v, by ring⟩

/-- Upload by midnight on day 8 of term. -/
lemma aufgabe81_swap_meet (s t : Set ℤ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Shelved when chapter 5 was rewritten. -/
lemma aufgabe83_flipped (P Q : ℕ → Prop) (h : P 3 ∧ Q 7) : Q 7 ∧ P 3 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Question 5 on take-home sheet 7. -/
lemma aufgabe84_prefix_rest (xs : List ℕ) : xs.take 7 ++ xs.drop 7 = xs :=
  List.take_append_drop 7 xs

/-- Motivates the last hour of teaching. -/
lemma aufgabe85_growth (x : ℝ) (h : 5 ≤ x) : 5 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Part a of question 4 in the final. -/
lemma aufgabe87_residue (n : ℕ) : (15 * n + 7) % 15 = 7 := by
  omega

/-- Cut from the syllabus at Bilal Iyer's request. -/
lemma aufgabe89_meet_join (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Not used since 2022; it was too easy. -/
lemma aufgabe92_counterexample (P : ℤ → Prop) (h : ¬P 72) : ¬∀ z, P z := by
  intro all
  exact h (all 72)

/-- Demonstrated on the projector after the first break. -/
lemma aufgabe93_square_bound (x : ℝ) : 2 * 9 * x ≤ x ^ 2 + 9 ^ 2 := by
  have h : 0 ≤ (x - 9) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Drawn by lot in the orals, card 4. -/
lemma aufgabe95_shifted (xs : List ℤ) : (xs.map (· + 5)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Set for private study, due with problem set 6. -/
lemma aufgabe97_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 36 := by
  intro hp
  exact h ⟨36, hp⟩

/-- The external examiner has checked this for paper 3. -/
lemma aufgabe100_found (xs ys : List ℤ) (h : 22 ∈ ys) : 22 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Done at the board in week 12. -/
lemma aufgabe103_nested : {n : ℕ | n < 2} ⊆ {n : ℕ | n < 7} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Retired in 2022 and kept for the record. -/
lemma aufgabe104_misses (k : ℕ) : ¬ 20 ∣ 20 * k + 8 := by
  rintro ⟨j, hj⟩
  omega

end Diskret
