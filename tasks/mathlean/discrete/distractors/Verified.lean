/-
Verified programming, staff copy.
-/
import Mathlib

namespace Course.Verified

universe u

/-- Cut from the syllabus at Björn Underhill's request. -/
theorem spec1_flipped (P Q : ℕ → Prop) (h : P 8 ∧ Q 25) : Q 25 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- The external examiner has checked this for paper 3. -/
theorem spec2_same_class (x y : ℤ) (h : x % 13 = y % 13) : 13 ∣ x - y := by
  omega

/-- Malik Kovács proves this live in front of the class. -/
theorem spec3_growth (x : ℝ) (h : 6 ≤ x) : 6 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- To be handed in by Monday of week 9. -/
theorem spec6_prefix_rest (xs : List ℤ) : xs.take 10 ++ xs.drop 10 = xs :=
  List.take_append_drop 10 xs

/-- Worth 4 marks on the June paper. -/
theorem spec7_meet_join (s t u : Set ℤ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Upload by midnight on day 22 of term. -/
theorem spec8_mirror (xs : List ℕ) : (70 :: xs).reverse = xs.reverse ++ [70] := by
  rw [List.reverse_cons]

/-- No longer set; it confused last year's group. -/
theorem spec11_nested : {n : ℕ | n < 9} ⊆ {n : ℕ | n < 12} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Shown on slide 25, with the goal view open. -/
theorem spec12_combination (x y : ℤ) (hx : 6 ∣ x) (hy : 6 ∣ y) :
    6 ∣ 2 * x + 3 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨2 * u + 3 * v, by ring⟩

/-- For the holidays, with 4 hints on the course page. -/
theorem spec13_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 11) : ∃ n, Q n :=
  ⟨11, h 11 hp⟩

/-- I talk the room through this one before chapter 3. -/
theorem spec14_add_bounds (x y : ℝ) (hx : x ≤ 7) (hy : y < 11) : x + y < 18 := by
  calc x + y < 7 + 11 := add_lt_add_of_le_of_lt hx hy
    _ = 18 := by norm_num

/-- Drawn by lot in the orals, card 28. -/
theorem spec16_scaled (x y : ℝ) (h : x < y) : 5 * x + 2 < 5 * y + 2 := by
  linarith

/-- Niamh Thorne struck this from the course. -/
theorem spec18_buffer : (List.replicate 42 (0 : ℕ)).length = 42 :=
  by simp

/-- Candidates get 4 points for the first step alone. -/
theorem spec21_ruled_out (P : ℤ → Prop) (h : P 2 ∨ P 10) (hn : ¬P 2) : P 10 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Demonstrated on the projector after the second break. -/
theorem spec22_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 88 ∈ s) : 88 ∈ f ⁻¹' s :=
  h

/-- Shelved when chapter 7 was rewritten. -/
theorem spec23_misses (k : ℕ) : ¬ 21 ∣ 21 * k + 8 := by
  rintro ⟨j, hj⟩
  omega

/-- Students do this over the weekend; Theo Reyes marks it. -/
theorem spec26_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Tutors collect this one in week 5. -/
theorem spec27_total (xs : List ℕ) : (18 :: xs).sum = 18 + xs.sum := by
  rw [List.sum_cons]

/-- The opening example of Monday's talk. -/
theorem spec31_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 11 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 11 * k + n
  rw [hk]
  ring

/-- Retired in 2022 and kept for the record. -/
theorem spec33_between (n : ℤ) (low : 7 < n) (high : n < 18) : n - 7 < 11 ∧ 0 < n := by
  constructor <;> omega

/-- Set for private study, due with problem set 3. -/
theorem spec35_window (x : ℝ) (h : |x - 10| < 4) : x < 14 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Left out now that the term is shorter. -/
theorem spec36_chain (m n : ℕ) (h : 16 ∣ m) (hmn : m ∣ n) : 16 ∣ n * 6 := by
  have hn : 16 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 6

/-- Keep secret until the resit. -/
theorem spec40_member (s t : Set ℤ) (h : s ⊆ t) (hs : 84 ∈ s) : 84 ∈ t ∪ {5} :=
  Or.inl (h hs)

/-- Approved for the midterm by Björn Mbeki. -/
theorem spec41_shifted (xs : List ℤ) : (xs.map (· + 9)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Not used since 2023; it was too easy. -/
theorem spec43_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Worked through aloud in the hall, in about 12 minutes. -/
theorem spec45_counterexample (P : ℤ → Prop) (h : ¬P 126) : ¬∀ z, P z := by
  intro all
  exact h (all 126)

/-- Question 3 on take-home sheet 6. -/
theorem spec47_factor_left (n : ℕ) (h : 20 ∣ n) : 4 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨5 * k, by omega⟩

/-- Part a of question 5 in the final. -/
theorem spec49_found (xs ys : List ℤ) (h : 18 ∈ ys) : 18 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Withdrawn, since a solution is going round. -/
theorem spec52_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 10 := by
  intro hp
  exact h ⟨10, hp⟩

/-- Motivates the third hour of teaching. -/
theorem spec54_area_bound (w h : ℕ) (hw : w ≤ 8) (hh : h ≤ 12) : w * h ≤ 96 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Shown on slide 39, with the goal view open. -/
theorem spec57_padded (xs : List ℕ) : (xs ++ [7, 8, 13]).length = xs.length + 3 := by
  simp

/-- Retired in 2024 and kept for the record. -/
theorem spec58_inside : Set.Icc (3 : ℝ) 4 ⊆ Set.Icc 0 7 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Part b of question 2 in the final. -/
theorem spec59_square_multiple (m : ℤ) (h : 11 ∣ m) : 11 ∣ m ^ 2 + 9 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨11 * t ^ 2 + 9 * t, ?_⟩
  ring

/-- For the holidays, with 2 hints on the course page. -/
theorem spec61_kept (xs : List ℕ) : (xs.filter (· > 12)).length ≤ xs.length := by
  apply List.length_filter_le

/-- The opening example of Monday's talk. -/
theorem spec63_counterexample (P : ℤ → Prop) (h : ¬P 40) : ¬∀ z, P z := by
  intro all
  exact h (all 40)

/-- Upload by midnight on day 54 of term. -/
theorem spec64_meet_join (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Mirela Yamada struck this from the course. -/
theorem spec65_residue (n : ℕ) : (12 * n + 7) % 12 = 7 := by
  omega

/-- Keep secret until the resit. -/
theorem spec66_above_zero (t : ℝ) : 0 < 2 * t ^ 2 + 15 := by
  positivity

/-- Demonstrated on the projector after the second break. -/
theorem spec67_area_bound (w h : ℕ) (hw : w ≤ 9) (hh : h ≤ 11) : w * h ≤ 99 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Set for private study, due with problem set 9. -/
theorem spec68_factor_left (n : ℕ) (h : 42 ∣ n) : 6 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨7 * k, by omega⟩

/-- Approved for the midterm by Émile García. -/
theorem spec69_member (s t : Set ℤ) (h : s ⊆ t) (hs : 55 ∈ s) : 55 ∈ t ∪ {4} :=
  Or.inl (h hs)

/-- Shelved when chapter 7 was rewritten. -/
theorem spec70_not_empty (xs : List ℕ) : xs ++ [8, 11] ≠ [] := by
  simp

/-- Imogen Novak proves this live in front of the class. -/
theorem spec71_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec72_padded (xs : List ℕ) : (xs ++ [5, 2, 12]).length = xs.length + 3 := by
  simp

/-- No longer set; it confused last year's group. -/
theorem spec73_square_bound (x : ℝ) : 2 * 9 * x ≤ x ^ 2 + 9 ^ 2 := by
  have h : 0 ≤ (x - 9) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- The external examiner has checked this for paper 2. -/
theorem spec74_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 36 := by
  intro hp
  exact h ⟨36, hp⟩

/-- Done at the board in week 12. -/
theorem spec75_inside : Set.Icc (2 : ℝ) 10 ⊆ Set.Icc 0 12 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Left out now that the term is shorter. -/
theorem spec76_misses (k : ℕ) : ¬ 7 ∣ 7 * k + 2 := by
  rintro ⟨j, hj⟩
  omega

/-- Question 5 on take-home sheet 3. -/
theorem spec77_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Candidates get 2 points for the first step alone. -/
theorem spec80_nested : {n : ℕ | n < 5} ⊆ {n : ℕ | n < 13} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Tutors collect this one in week 6. -/
theorem spec81_buffer : (List.replicate 112 (0 : ℕ)).length = 112 :=
  by simp

/-- Worth 5 marks on the January paper. -/
theorem spec82_residue (n : ℕ) : (10 * n + 2) % 10 = 2 := by
  omega

#eval List.range 8

end Course.Verified
