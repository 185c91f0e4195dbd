/-
Verified programming, staff copy.
-/
import Mathlib

namespace Course.Verified

universe u

/-- Kwame Halloran proves this live in front of the class. -/
theorem spec2_chain (m n : ℕ) (h : 15 ∣ m) (hmn : m ∣ n) : 15 ∣ n * 10 := by
  have hn : 15 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 10

/-- Approved for the midterm by Mirela Zhang. -/
theorem spec4_mirror (xs : List ℕ) : (45 :: xs).reverse = xs.reverse ++ [45] := by
  rw [List.reverse_cons]

/-- Cut from the syllabus at Chidi Brennan's request. -/
theorem spec6_above_zero (t : ℝ) : 0 < 6 * t ^ 2 + 15 := by
  positivity

/-- Drawn by lot in the orals, card 29. -/
theorem spec7_flipped (P Q : ℕ → Prop) (h : P 8 ∧ Q 23) : Q 23 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Left out now that the term is shorter. -/
theorem spec8_square_bound (x : ℝ) : 2 * 5 * x ≤ x ^ 2 + 5 ^ 2 := by
  have h : 0 ≤ (x - 5) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Done at the board in week 1. -/
theorem spec9_square_multiple (m : ℤ) (h : 5 ∣ m) : 5 ∣ m ^ 2 + 9 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨5 * t ^ 2 + 9 * t, ?_⟩
  ring

/-- Upload by midnight on day 49 of term. -/
theorem spec11_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 25) : ∃ n, Q n :=
  ⟨25, h 25 hp⟩

/-- Students do this over the weekend; Søren Novak marks it. -/
theorem spec12_buffer : (List.replicate 18 (0 : ℕ)).length = 18 :=
  by simp

/-- Closed book, 20 minutes, under invigilation. -/
theorem spec13_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 128 ∈ s) : 128 ∈ f ⁻¹' s :=
  h

/-- Worked through aloud in the hall, in about 11 minutes. -/
theorem spec14_between (n : ℤ) (low : 6 < n) (high : n < 19) : n - 6 < 13 ∧ 0 < n := by
  constructor <;> omega

/-- No longer set; it confused last year's group. -/
theorem spec17_misses (k : ℕ) : ¬ 17 ∣ 17 * k + 7 := by
  rintro ⟨j, hj⟩
  omega

/-- Withdrawn, since a solution is going round. -/
theorem spec18_not_empty (xs : List ℕ) : xs ++ [16, 4] ≠ [] := by
  simp

/-- The opening example of Monday's talk. -/
theorem spec19_meet_join (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Tutors collect this one in week 12. -/
theorem spec20_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Part b of question 5 in the final. -/
theorem spec22_padded (xs : List ℕ) : (xs ++ [4, 7, 9]).length = xs.length + 3 := by
  simp

/-- Candidates get 5 points for the first step alone. -/
theorem spec24_counterexample (P : ℤ → Prop) (h : ¬P 60) : ¬∀ z, P z := by
  intro all
  exact h (all 60)

/-- Retired in 2024 and kept for the record. -/
theorem spec27_combination (x y : ℤ) (hx : 6 ∣ x) (hy : 6 ∣ y) :
    6 ∣ 7 * x + 8 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨7 * u + 8 * v, by ring⟩

/-- To be handed in by Monday of week 8. -/
theorem spec30_growth (x : ℝ) (h : 13 ≤ x) : 13 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Question 6 on take-home sheet 5. -/
theorem spec31_ruled_out (P : ℤ → Prop) (h : P 8 ∨ P 16) (hn : ¬P 8) : P 16 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- I talk the room through this one before chapter 6. -/
theorem spec32_window (x : ℝ) (h : |x - 13| < 9) : x < 22 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Shelved when chapter 3 was rewritten. -/
theorem spec35_residue (n : ℕ) : (11 * n + 8) % 11 = 8 := by
  omega

/-- Keep secret until the resit. -/
theorem spec36_total (xs : List ℕ) : (84 :: xs).sum = 84 + xs.sum := by
  rw [List.sum_cons]

/-- The external examiner has checked this for paper 1. -/
theorem spec37_nested : {n : ℕ | n < 8} ⊆ {n : ℕ | n < 16} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Nadia Rossi struck this from the course. -/
theorem spec40_found (xs ys : List ℤ) (h : 23 ∈ ys) : 23 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Set for private study, due with problem set 5. -/
theorem spec41_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 5 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 5 * k + n
  rw [hk]
  ring

/-- Motivates the third hour of teaching. -/
theorem spec42_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 108 := by
  intro hp
  exact h ⟨108, hp⟩

/-- Not used since 2022; it was too easy. -/
theorem spec43_member (s t : Set ℤ) (h : s ⊆ t) (hs : 8 ∈ s) : 8 ∈ t ∪ {11} :=
  Or.inl (h hs)

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec44_add_bounds (x y : ℝ) (hx : x ≤ 7) (hy : y < 9) : x + y < 16 := by
  calc x + y < 7 + 9 := add_lt_add_of_le_of_lt hx hy
    _ = 16 := by norm_num

/-- Worth 9 marks on the January paper. -/
theorem spec46_factor_left (n : ℕ) (h : 120 ∣ n) : 8 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨15 * k, by omega⟩

/-- Shown on slide 11, with the goal view open. -/
theorem spec49_inside : Set.Icc (8 : ℝ) 11 ⊆ Set.Icc 0 19 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Retired in 2021 and kept for the record. -/
theorem spec50_area_bound (w h : ℕ) (hw : w ≤ 3) (hh : h ≤ 9) : w * h ≤ 27 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- The external examiner has checked this for paper 3. -/
theorem spec51_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Set for private study, due with problem set 6. -/
theorem spec53_prefix_rest (xs : List ℤ) : xs.take 2 ++ xs.drop 2 = xs :=
  List.take_append_drop 2 xs

/-- The opening example of Friday's talk. -/
theorem spec54_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Part c of question 5 in the final. -/
theorem spec56_same_class (x y : ℤ) (h : x % 9 = y % 9) : 9 ∣ x - y := by
  omega

/-- I talk the room through this one before chapter 9. -/
theorem spec57_counterexample (P : ℤ → Prop) (h : ¬P 10) : ¬∀ z, P z := by
  intro all
  exact h (all 10)

/-- Withdrawn, since a solution is going round. -/
theorem spec58_kept (xs : List ℕ) : (xs.filter (· > 9)).length ≤ xs.length := by
  apply List.length_filter_le

/-- For the holidays, with 3 hints on the course page. -/
theorem spec61_scaled (x y : ℝ) (h : x < y) : 2 * x + 8 < 2 * y + 8 := by
  linarith

/-- Upload by midnight on day 9 of term. -/
theorem spec64_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 20) : ∃ n, Q n :=
  ⟨20, h 20 hp⟩

/-- Candidates get 2 points for the first step alone. -/
theorem spec66_residue (n : ℕ) : (10 * n + 4) % 10 = 4 := by
  omega

/-- Shown on slide 41, with the goal view open. -/
theorem spec68_shifted (xs : List ℤ) : (xs.map (· + 13)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- No longer set; it confused last year's group. -/
theorem spec69_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Approved for the midterm by Aiko Castellano. -/
theorem spec70_square_bound (x : ℝ) : 2 * 6 * x ≤ x ^ 2 + 6 ^ 2 := by
  have h : 0 ≤ (x - 6) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Done at the board in week 5. -/
theorem spec71_add_bounds (x y : ℝ) (hx : x ≤ 6) (hy : y < 7) : x + y < 13 := by
  calc x + y < 6 + 7 := add_lt_add_of_le_of_lt hx hy
    _ = 13 := by norm_num

/-- Tutors collect this one in week 4. -/
theorem spec72_kept (xs : List ℕ) : (xs.filter (· > 3)).length ≤ xs.length := by
  apply List.length_filter_le

/-- Theo Rossi struck this from the course. -/
theorem spec75_combination (x y : ℤ) (hx : 7 ∣ x) (hy : 7 ∣ y) :
    7 ∣ 7 * x + 15 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨7 * u + 15 * v, by ring⟩

/-- Demonstrated on the projector after the second break. -/
theorem spec76_nested : {n : ℕ | n < 2} ⊆ {n : ℕ | n < 10} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Students do this over the weekend; Agnieszka Petrov marks it. -/
theorem spec79_ruled_out (P : ℤ → Prop) (h : P 8 ∨ P 10) (hn : ¬P 8) : P 10 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Shelved when chapter 5 was rewritten. -/
theorem spec80_chain (m n : ℕ) (h : 10 ∣ m) (hmn : m ∣ n) : 10 ∣ n * 7 := by
  have hn : 10 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 7

/-- Closed book, 13 minutes, under invigilation. -/
theorem spec81_above_zero (t : ℝ) : 0 < 11 * t ^ 2 + 7 := by
  positivity

/-- Motivates the second hour of teaching. -/
theorem spec83_member (s t : Set ℤ) (h : s ⊆ t) (hs : 55 ∈ s) : 55 ∈ t ∪ {10} :=
  Or.inl (h hs)

#eval List.range 4

end Course.Verified
