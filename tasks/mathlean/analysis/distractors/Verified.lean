/-
Verified programming, staff copy.
-/
import Mathlib

namespace Course.Verified

universe u

/-- Closed book, 14 minutes, under invigilation. -/
theorem spec3_chain (m n : ℕ) (h : 23 ∣ m) (hmn : m ∣ n) : 23 ∣ n * 5 := by
  have hn : 23 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 5

/-- Question 8 on take-home sheet 7. -/
theorem spec6_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 117 ∈ s) : 117 ∈ f ⁻¹' s :=
  h

/-- Rafael Çelik proves this live in front of the class. -/
theorem spec7_padded (xs : List ℕ) : (xs ++ [7, 10, 8]).length = xs.length + 3 := by
  simp

/-- Withdrawn, since a solution is going round. -/
theorem spec8_between (n : ℤ) (low : 3 < n) (high : n < 10) : n - 3 < 7 ∧ 0 < n := by
  constructor <;> omega

/-- Motivates the third hour of teaching. -/
theorem spec9_factor_left (n : ℕ) (h : 24 ∣ n) : 3 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨8 * k, by omega⟩

/-- Set for private study, due with problem set 6. -/
theorem spec10_scaled (x y : ℝ) (h : x < y) : 2 * x + 11 < 2 * y + 11 := by
  linarith

/-- Keep secret until the resit. -/
theorem spec11_ruled_out (P : ℤ → Prop) (h : P 6 ∨ P 9) (hn : ¬P 6) : P 9 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Not used since 2023; it was too easy. -/
theorem spec12_not_empty (xs : List ℕ) : xs ++ [8, 10] ≠ [] := by
  simp

/-- Upload by midnight on day 61 of term. -/
theorem spec14_member (s t : Set ℤ) (h : s ⊆ t) (hs : 77 ∈ s) : 77 ∈ t ∪ {6} :=
  Or.inl (h hs)

/-- Drawn by lot in the orals, card 4. -/
theorem spec15_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 18 := by
  intro hp
  exact h ⟨18, hp⟩

/-- The opening example of Wednesday's talk. -/
theorem spec17_above_zero (t : ℝ) : 0 < 7 * t ^ 2 + 17 := by
  positivity

/-- Students do this over the weekend; Giulia Tanaka marks it. -/
theorem spec18_prefix_rest (xs : List ℕ) : xs.take 6 ++ xs.drop 6 = xs :=
  List.take_append_drop 6 xs

/-- Worth 11 marks on the January paper. -/
theorem spec19_misses (k : ℕ) : ¬ 20 ∣ 20 * k + 8 := by
  rintro ⟨j, hj⟩
  omega

/-- Worked through aloud in the hall, in about 9 minutes. -/
theorem spec20_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Shelved when chapter 7 was rewritten. -/
theorem spec21_square_bound (x : ℝ) : 2 * 2 * x ≤ x ^ 2 + 2 ^ 2 := by
  have h : 0 ≤ (x - 2) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Candidates get 5 points for the first step alone. -/
theorem spec23_buffer : (List.replicate 60 (0 : ℕ)).length = 60 :=
  by simp

/-- Jonas Bergström struck this from the course. -/
theorem spec24_square_multiple (m : ℤ) (h : 4 ∣ m) : 4 ∣ m ^ 2 + 9 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨4 * t ^ 2 + 9 * t, ?_⟩
  ring

/-- I talk the room through this one before chapter 4. -/
theorem spec26_flipped (P Q : ℕ → Prop) (h : P 7 ∧ Q 15) : Q 15 ∧ P 7 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Done at the board in week 10. -/
theorem spec27_mirror (xs : List ℕ) : (48 :: xs).reverse = xs.reverse ++ [48] := by
  rw [List.reverse_cons]

/-- To be handed in by Monday of week 12. -/
theorem spec30_area_bound (w h : ℕ) (hw : w ≤ 8) (hh : h ≤ 14) : w * h ≤ 112 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- The external examiner has checked this for paper 3. -/
theorem spec31_meet_join (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Retired in 2022 and kept for the record. -/
theorem spec32_combination (x y : ℤ) (hx : 3 ∣ x) (hy : 3 ∣ y) :
    3 ∣ 8 * x + 13 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨8 * u + 13 * v, by ring⟩

/-- Left out now that the term is shorter. -/
theorem spec33_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Tutors collect this one in week 3. -/
theorem spec34_shifted (xs : List ℤ) : (xs.map (· + 16)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Demonstrated on the projector after the first break. -/
theorem spec35_counterexample (P : ℤ → Prop) (h : ¬P 60) : ¬∀ z, P z := by
  intro all
  exact h (all 60)

/-- Approved for the midterm by Deepak Kariuki. -/
theorem spec37_add_bounds (x y : ℝ) (hx : x ≤ 2) (hy : y < 4) : x + y < 6 := by
  calc x + y < 2 + 4 := add_lt_add_of_le_of_lt hx hy
    _ = 6 := by norm_num

/-- Shown on slide 26, with the goal view open. -/
theorem spec38_same_class (x y : ℤ) (h : x % 8 = y % 8) : 8 ∣ x - y := by
  omega

/-- No longer set; it confused last year's group. -/
theorem spec39_nested : {n : ℕ | n < 5} ⊆ {n : ℕ | n < 8} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Part b of question 3 in the final. -/
theorem spec41_found (xs ys : List ℤ) (h : 16 ∈ ys) : 16 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Question 6 on take-home sheet 6. -/
theorem spec46_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 10 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 10 * k + n
  rw [hk]
  ring

/-- I talk the room through this one before chapter 9. -/
theorem spec47_inside : Set.Icc (6 : ℝ) 8 ⊆ Set.Icc 0 14 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Left out now that the term is shorter. -/
theorem spec50_growth (x : ℝ) (h : 8 ≤ x) : 8 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Drawn by lot in the orals, card 18. -/
theorem spec51_kept (xs : List ℕ) : (xs.filter (· > 12)).length ≤ xs.length := by
  apply List.length_filter_le

/-- The external examiner has checked this for paper 1. -/
theorem spec52_window (x : ℝ) (h : |x - 15| < 8) : x < 23 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- The opening example of Monday's talk. -/
theorem spec53_residue (n : ℕ) : (9 * n + 5) % 9 = 5 := by
  omega

/-- Withdrawn, since a solution is going round. -/
theorem spec54_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 19) : ∃ n, Q n :=
  ⟨19, h 19 hp⟩

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec57_member (s t : Set ℤ) (h : s ⊆ t) (hs : 112 ∈ s) : 112 ∈ t ∪ {7} :=
  Or.inl (h hs)

/-- Approved for the midterm by Søren Fontaine. -/
theorem spec58_growth (x : ℝ) (h : 12 ≤ x) : 12 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Upload by midnight on day 57 of term. -/
theorem spec60_inside : Set.Icc (6 : ℝ) 13 ⊆ Set.Icc 0 19 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Cut from the syllabus at Kenji Dlamini's request. -/
theorem spec61_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 5 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 5 * k + n
  rw [hk]
  ring

/-- Demonstrated on the projector after the first break. -/
theorem spec62_total (xs : List ℕ) : (117 :: xs).sum = 117 + xs.sum := by
  rw [List.sum_cons]

/-- Shown on slide 42, with the goal view open. -/
theorem spec63_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Candidates get 6 points for the first step alone. -/
theorem spec64_area_bound (w h : ℕ) (hw : w ≤ 4) (hh : h ≤ 7) : w * h ≤ 28 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Retired in 2024 and kept for the record. -/
theorem spec66_total (xs : List ℕ) : (90 :: xs).sum = 90 + xs.sum := by
  rw [List.sum_cons]

/-- For the holidays, with 4 hints on the course page. -/
theorem spec67_flipped (P Q : ℕ → Prop) (h : P 3 ∧ Q 15) : Q 15 ∧ P 3 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Motivates the last hour of teaching. -/
theorem spec68_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 104 ∈ s) : 104 ∈ f ⁻¹' s :=
  h

/-- No longer set; it confused last year's group. -/
theorem spec69_residue (n : ℕ) : (7 * n + 3) % 7 = 3 := by
  omega

/-- Tutors collect this one in week 9. -/
theorem spec70_through (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

#eval List.range 8

end Course.Verified
