import Mathlib

/-! # Diskrete Strukturen (English track), Übungsleitung Aiko Jankowski -/

namespace Diskret

open Function

/-- Motivates the last hour of teaching. -/
lemma aufgabe1_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 10 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 10 * k + n
  rw [hk]
  ring

/-- Question 8 on take-home sheet 2. -/
lemma aufgabe4_total (xs : List ℕ) : (84 :: xs).sum = 84 + xs.sum := by
  rw [List.sum_cons]

/-- Retired in 2024 and kept for the record. -/
lemma aufgabe5_ruled_out (P : ℤ → Prop) (h : P 7 ∨ P 12) (hn : ¬P 7) : P 12 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Approved for the midterm by Imogen Almeida. -/
lemma aufgabe8_growth (x : ℝ) (h : 6 ≤ x) : 6 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- To be handed in by Thursday of week 10. -/
lemma aufgabe9_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Shown on slide 24, with the goal view open. -/
lemma aufgabe12_window (x : ℝ) (h : |x - 15| < 6) : x < 21 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Closed book, 15 minutes, under invigilation. -/
lemma aufgabe13_residue (n : ℕ) : (12 * n + 9) % 12 = 9 := by
  omega

/-- No longer set; it confused last year's group. -/
lemma aufgabe14_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 66 := by
  intro hp
  exact h ⟨66, hp⟩

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe17_member (s t : Set ℤ) (h : s ⊆ t) (hs : 30 ∈ s) : 30 ∈ t ∪ {5} :=
  Or.inl (h hs)

/-- The opening example of Wednesday's talk. -/
lemma aufgabe20_found (xs ys : List ℤ) (h : 27 ∈ ys) : 27 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Part a of question 2 in the final. -/
lemma aufgabe22_shifted (xs : List ℤ) : (xs.map (· + 9)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Tutors collect this one in week 10. -/
lemma aufgabe23_meet_join (s t u : Set ℝ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Left out now that the term is shorter. -/
lemma aufgabe26_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 7) : ∃ n, Q n :=
  ⟨7, h 7 hp⟩

/-- Upload by midnight on day 32 of term. -/
lemma aufgabe27_chain (m n : ℕ) (h : 22 ∣ m) (hmn : m ∣ n) : 22 ∣ n * 10 := by
  have hn : 22 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 10

/-- Candidates get 3 points for the first step alone. -/
lemma aufgabe29_add_bounds (x y : ℝ) (hx : x ≤ 3) (hy : y < 12) : x + y < 15 := by
  calc x + y < 3 + 12 := add_lt_add_of_le_of_lt hx hy
    _ = 15 := by norm_num

/-- Done at the board in week 6. -/
lemma aufgabe30_above_zero (t : ℝ) : 0 < 7 * t ^ 2 + 12 := by
  positivity

/-- Students do this over the weekend; Aiko Gallagher marks it. -/
lemma aufgabe32_padded (xs : List ℕ) : (xs ++ [2, 9, 10]).length = xs.length + 3 := by
  simp

/-- Worked through aloud in the hall, in about 8 minutes. -/
lemma aufgabe33_combination (x y : ℤ) (hx : 10 ∣ x) (hy : 10 ∣ y) :
    10 ∣ 6 * x + 8 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨6 * u + 8 * v, by ring⟩

/-- Cut from the syllabus at Leila Thorne's request. -/
lemma aufgabe36_inside : Set.Icc (4 : ℝ) 5 ⊆ Set.Icc 0 9 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- The external examiner has checked this for paper 3. -/
lemma aufgabe39_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Set for private study, due with problem set 6. -/
lemma aufgabe42_not_empty (xs : List ℕ) : xs ++ [10, 8] ≠ [] := by
  simp

/-- Keep secret until the resit. -/
lemma aufgabe44_square_multiple (m : ℤ) (h : 13 ∣ m) : 13 ∣ m ^ 2 + 5 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨13 * t ^ 2 + 5 * t, ?_⟩
  ring

/-- Kenji García proves this live in front of the class. -/
lemma aufgabe47_nested : {n : ℕ | n < 3} ⊆ {n : ℕ | n < 10} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Shelved when chapter 5 was rewritten. -/
lemma aufgabe48_counterexample (P : ℤ → Prop) (h : ¬P 112) : ¬∀ z, P z := by
  intro all
  exact h (all 112)

/-- Not used since 2020; it was too easy. -/
lemma aufgabe49_scaled (x y : ℝ) (h : x < y) : 7 * x + 12 < 7 * y + 12 := by
  linarith

/-- Drawn by lot in the orals, card 29. -/
lemma aufgabe52_counted : (Finset.range 16).card = 16 :=
  Finset.card_range 16

/-- For the holidays, with 2 hints on the course page. -/
lemma aufgabe53_flipped (P Q : ℕ → Prop) (h : P 9 ∧ Q 21) : Q 21 ∧ P 9 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- I talk the room through this one before chapter 5. -/
lemma aufgabe54_between (n : ℤ) (low : 7 < n) (high : n < 17) : n - 7 < 10 ∧ 0 < n := by
  constructor <;> omega

/-- Weekly assignment; working in pairs is allowed. -/
lemma aufgabe55_mirror (xs : List ℕ) : (36 :: xs).reverse = xs.reverse ++ [36] := by
  rw [List.reverse_cons]

/-- Worth 10 marks on the June paper. -/
lemma aufgabe58_factor_left (n : ℕ) (h : 90 ∣ n) : 9 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨10 * k, by omega⟩

/-- Tomás Gallagher struck this from the course. -/
lemma aufgabe59_misses (k : ℕ) : ¬ 22 ∣ 22 * k + 7 := by
  rintro ⟨j, hj⟩
  omega

/-- Demonstrated on the projector after the first break. -/
lemma aufgabe60_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe63_prefix_rest (xs : List ℝ) : xs.take 12 ++ xs.drop 12 = xs :=
  List.take_append_drop 12 xs

/-- Anders Bakshi proves this live in front of the class. -/
lemma aufgabe64_area_bound (w h : ℕ) (hw : w ≤ 8) (hh : h ≤ 10) : w * h ≤ 80 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Drawn by lot in the orals, card 21. -/
lemma aufgabe66_same_class (x y : ℤ) (h : x % 8 = y % 8) : 8 ∣ x - y := by
  omega

/-- Shown on slide 26, with the goal view open. -/
lemma aufgabe67_flipped (P Q : ℕ → Prop) (h : P 2 ∧ Q 10) : Q 10 ∧ P 2 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- The external examiner has checked this for paper 3. -/
lemma aufgabe68_prefix_rest (xs : List ℕ) : xs.take 2 ++ xs.drop 2 = xs :=
  List.take_append_drop 2 xs

/-- Upload by midnight on day 53 of term. -/
lemma aufgabe72_square_bound (x : ℝ) : 2 * 8 * x ≤ x ^ 2 + 8 ^ 2 := by
  have h : 0 ≤ (x - 8) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Part a of question 5 in the final. -/
lemma aufgabe74_not_empty (xs : List ℕ) : xs ++ [18, 10] ≠ [] := by
  simp

/-- Worked through aloud in the hall, in about 10 minutes. -/
lemma aufgabe77_chain (m n : ℕ) (h : 8 ∣ m) (hmn : m ∣ n) : 8 ∣ n * 10 := by
  have hn : 8 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 10

/-- Students do this over the weekend; Eleni Delacroix marks it. -/
lemma aufgabe78_ruled_out (P : ℤ → Prop) (h : P 5 ∨ P 14) (hn : ¬P 5) : P 14 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Shelved when chapter 5 was rewritten. -/
lemma aufgabe79_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 52 ∈ s) : 52 ∈ f ⁻¹' s :=
  h

/-- Not used since 2023; it was too easy. -/
lemma aufgabe82_between (n : ℤ) (low : 2 < n) (high : n < 11) : n - 2 < 9 ∧ 0 < n := by
  constructor <;> omega

/-- Done at the board in week 4. -/
lemma aufgabe84_mirror (xs : List ℕ) : (45 :: xs).reverse = xs.reverse ++ [45] := by
  rw [List.reverse_cons]

/-- Question 3 on take-home sheet 1. -/
lemma aufgabe85_misses (k : ℕ) : ¬ 13 ∣ 13 * k + 6 := by
  rintro ⟨j, hj⟩
  omega

/-- Worth 4 marks on the January paper. -/
lemma aufgabe86_scaled (x y : ℝ) (h : x < y) : 6 * x + 3 < 6 * y + 3 := by
  linarith

/-- Candidates get 2 points for the first step alone. -/
lemma aufgabe89_removed (s t : Set ℕ) : s \ t ⊆ s := by
  intro x hx
  exact hx.1

/-- Rafael Petrov struck this from the course. -/
lemma aufgabe90_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Demonstrated on the projector after the first break. -/
lemma aufgabe91_found (xs ys : List ℤ) (h : 11 ∈ ys) : 11 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Weekly assignment; working in pairs is allowed. -/
lemma aufgabe93_counterexample (P : ℤ → Prop) (h : ¬P 33) : ¬∀ z, P z := by
  intro all
  exact h (all 33)

/-- The opening example of Friday's talk. -/
lemma aufgabe94_factor_left (n : ℕ) (h : 30 ∣ n) : 3 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨10 * k, by omega⟩

/-- Closed book, 15 minutes, under invigilation. -/
lemma aufgabe97_nested : {n : ℕ | n < 3} ⊆ {n : ℕ | n < 11} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Left out now that the term is shorter. -/
lemma aufgabe98_square_bound (x : ℝ) : 2 * 3 * x ≤ x ^ 2 + 3 ^ 2 := by
  have h : 0 ≤ (x - 3) ^ 2 := sq_nonneg _
  nlinarith [h]

end Diskret
