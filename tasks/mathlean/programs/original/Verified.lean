/-
Verified programming, staff copy.
-/
import Mathlib

namespace Course.Verified

universe u

/-- Worked through aloud in the hall, in about 12 minutes. -/
theorem spec2_above_zero (t : ℝ) : 0 < 2 * t ^ 2 + 11 := by
  positivity

/-- Candidates get 6 points for the first step alone. -/
theorem spec3_same_class (x y : ℤ) (h : x % 5 = y % 5) : 5 ∣ x - y := by
  omega

/-- Left out now that the term is shorter. -/
theorem spec5_nested : {n : ℕ | n < 4} ⊆ {n : ℕ | n < 11} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Question 3 on take-home sheet 3. -/
theorem spec6_kept (xs : List ℕ) : (xs.filter (· > 12)).length ≤ xs.length := by
  apply List.length_filter_le

/-- No longer set; it confused last year's group. -/
theorem spec8_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 98 := by
  intro hp
  exact h ⟨98, hp⟩

/-- Part c of question 6 in the final. -/
theorem spec10_window (x : ℝ) (h : |x - 9| < 4) : x < 13 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- The opening example of Monday's talk. -/
theorem spec13_inside : Set.Icc (8 : ℝ) 16 ⊆ Set.Icc 0 24 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec14_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 11 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 11 * k + n
  rw [hk]
  ring

/-- Upload by midnight on day 42 of term. -/
theorem spec15_ruled_out (P : ℤ → Prop) (h : P 5 ∨ P 12) (hn : ¬P 5) : P 12 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Keep secret until the resit. -/
theorem spec18_found (xs ys : List ℤ) (h : 24 ∈ ys) : 24 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Shown on slide 12, with the goal view open. -/
theorem spec21_mirror (xs : List ℕ) : (126 :: xs).reverse = xs.reverse ++ [126] := by
  rw [List.reverse_cons]

/-- Retired in 2022 and kept for the record. -/
theorem spec22_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 42 ∈ s) : 42 ∈ f ⁻¹' s :=
  h

/-- To be handed in by Monday of week 9. -/
theorem spec23_scaled (x y : ℝ) (h : x < y) : 8 * x + 12 < 8 * y + 12 := by
  linarith

/-- Worth 7 marks on the January paper. -/
theorem spec24_flipped (P Q : ℕ → Prop) (h : P 3 ∧ Q 14) : Q 14 ∧ P 3 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Mirela Gallagher proves this live in front of the class. -/
theorem spec27_chain (m n : ℕ) (h : 21 ∣ m) (hmn : m ∣ n) : 21 ∣ n * 8 := by
  have hn : 21 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 8

/-- Withdrawn, since a solution is going round. -/
theorem spec28_residue (n : ℕ) : (15 * n + 6) % 15 = 6 := by
  omega

/-- Shelved when chapter 2 was rewritten. -/
theorem spec29_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- For the holidays, with 2 hints on the course page. -/
theorem spec32_padded (xs : List ℕ) : (xs ++ [2, 4, 4]).length = xs.length + 3 := by
  simp

/-- Mirela Novak struck this from the course. -/
theorem spec34_add_bounds (x y : ℝ) (hx : x ≤ 7) (hy : y < 8) : x + y < 15 := by
  calc x + y < 7 + 8 := add_lt_add_of_le_of_lt hx hy
    _ = 15 := by norm_num

/-- Drawn by lot in the orals, card 30. -/
theorem spec35_not_empty (xs : List ℕ) : xs ++ [11, 9] ≠ [] := by
  simp

/-- Tutors collect this one in week 7. -/
theorem spec36_factor_left (n : ℕ) (h : 18 ∣ n) : 2 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨9 * k, by omega⟩

/-- Demonstrated on the projector after the first break. -/
theorem spec39_member (s t : Set ℤ) (h : s ⊆ t) (hs : 65 ∈ s) : 65 ∈ t ∪ {4} :=
  Or.inl (h hs)

/-- I talk the room through this one before chapter 8. -/
theorem spec43_between (n : ℤ) (low : 5 < n) (high : n < 19) : n - 5 < 14 ∧ 0 < n := by
  constructor <;> omega

/-- Students do this over the weekend; Chidi Whitlock marks it. -/
theorem spec46_combination (x y : ℤ) (hx : 4 ∣ x) (hy : 4 ∣ y) :
    4 ∣ 4 * x + 8 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨4 * u + 8 * v, by ring⟩

/-- Approved for the midterm by João Silva. -/
theorem spec48_counterexample (P : ℤ → Prop) (h : ¬P 12) : ¬∀ z, P z := by
  intro all
  exact h (all 12)

/-- Cut from the syllabus at Olek Brennan's request. -/
theorem spec51_shifted (xs : List ℤ) : (xs.map (· + 10)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Set for private study, due with problem set 6. -/
theorem spec53_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- The external examiner has checked this for paper 3. -/
theorem spec54_meet_join (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Done at the board in week 9. -/
theorem spec55_prefix_rest (xs : List ℝ) : xs.take 8 ++ xs.drop 8 = xs :=
  List.take_append_drop 8 xs

/-- Tutors collect this one in week 12. -/
theorem spec58_area_bound (w h : ℕ) (hw : w ≤ 4) (hh : h ≤ 12) : w * h ≤ 48 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Demonstrated on the projector after the second break. -/
theorem spec60_misses (k : ℕ) : ¬ 13 ∣ 13 * k + 3 := by
  rintro ⟨j, hj⟩
  omega

/-- Worth 6 marks on the June paper. -/
theorem spec61_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 7) : ∃ n, Q n :=
  ⟨7, h 7 hp⟩

/-- Not used since 2022; it was too easy. -/
theorem spec64_total (xs : List ℕ) : (10 :: xs).sum = 10 + xs.sum := by
  rw [List.sum_cons]

/-- Motivates the last hour of teaching. -/
theorem spec66_inside : Set.Icc (9 : ℝ) 14 ⊆ Set.Icc 0 23 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- To be handed in by Thursday of week 5. -/
theorem spec68_square_bound (x : ℝ) : 2 * 2 * x ≤ x ^ 2 + 2 ^ 2 := by
  have h : 0 ≤ (x - 2) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Closed book, 8 minutes, under invigilation. -/
theorem spec69_square_multiple (m : ℤ) (h : 11 ∣ m) : 11 ∣ m ^ 2 + 8 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨11 * t ^ 2 + 8 * t, ?_⟩
  ring

/-- Shelved when chapter 7 was rewritten. -/
theorem spec70_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 23) : ∃ n, Q n :=
  ⟨23, h 23 hp⟩

/-- The external examiner has checked this for paper 2. -/
theorem spec71_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Noor Halloran struck this from the course. -/
theorem spec73_buffer : (List.replicate 52 (0 : ℕ)).length = 52 :=
  by simp

/-- Question 3 on take-home sheet 8. -/
theorem spec74_scaled (x y : ℝ) (h : x < y) : 7 * x + 6 < 7 * y + 6 := by
  linarith

/-- Shown on slide 54, with the goal view open. -/
theorem spec75_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 55 ∈ s) : 55 ∈ f ⁻¹' s :=
  h

/-- Withdrawn, since a solution is going round. -/
theorem spec77_same_class (x y : ℤ) (h : x % 14 = y % 14) : 14 ∣ x - y := by
  omega

/-- For the holidays, with 3 hints on the course page. -/
theorem spec79_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Keep secret until the resit. -/
theorem spec80_buffer : (List.replicate 48 (0 : ℕ)).length = 48 :=
  by simp

/-- The opening example of Wednesday's talk. -/
theorem spec83_factor_left (n : ℕ) (h : 6 ∣ n) : 2 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨3 * k, by omega⟩

/-- Left out now that the term is shorter. -/
theorem spec86_growth (x : ℝ) (h : 10 ≤ x) : 10 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Candidates get 3 points for the first step alone. -/
theorem spec87_member (s t : Set ℤ) (h : s ⊆ t) (hs : 44 ∈ s) : 44 ∈ t ∪ {2} :=
  Or.inl (h hs)

/-- Upload by midnight on day 40 of term. -/
theorem spec90_nested : {n : ℕ | n < 9} ⊆ {n : ℕ | n < 10} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Worked through aloud in the hall, in about 13 minutes. -/
theorem spec91_counterexample (P : ℤ → Prop) (h : ¬P 144) : ¬∀ z, P z := by
  intro all
  exact h (all 144)

/-- Done at the board in week 3. -/
theorem spec94_total (xs : List ℕ) : (24 :: xs).sum = 24 + xs.sum := by
  rw [List.sum_cons]

/-- Set for private study, due with problem set 4. -/
theorem spec95_misses (k : ℕ) : ¬ 23 ∣ 23 * k + 7 := by
  rintro ⟨j, hj⟩
  omega

/-- Drawn by lot in the orals, card 2. -/
theorem spec98_window (x : ℝ) (h : |x - 16| < 7) : x < 23 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Retired in 2022 and kept for the record. -/
theorem spec99_residue (n : ℕ) : (8 * n + 3) % 8 = 3 := by
  omega

/-- No longer set; it confused last year's group. -/
theorem spec100_between (n : ℤ) (low : 2 < n) (high : n < 13) : n - 2 < 11 ∧ 0 < n := by
  constructor <;> omega

/-- I talk the room through this one before chapter 4. -/
theorem spec102_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Students do this over the weekend; Søren Vasquez marks it. -/
theorem spec103_shifted (xs : List ℤ) : (xs.map (· + 8)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Part b of question 2 in the final. -/
theorem spec106_ruled_out (P : ℤ → Prop) (h : P 2 ∨ P 9) (hn : ¬P 2) : P 9 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

#eval List.range 12

end Course.Verified
