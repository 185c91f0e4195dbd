/-
Verified programming, staff copy.
-/
import Mathlib

namespace Course.Verified

universe u

/-- Left out now that the term is shorter. -/
theorem spec1_shifted (xs : List ℤ) : (xs.map (· + 8)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Demonstrated on the projector after the second break. -/
theorem spec3_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Candidates get 3 points for the first step alone. -/
theorem spec4_area_bound (w h : ℕ) (hw : w ≤ 9) (hh : h ≤ 11) : w * h ≤ 99 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Upload by midnight on day 38 of term. -/
theorem spec7_member (s t : Set ℤ) (h : s ⊆ t) (hs : 48 ∈ s) : 48 ∈ t ∪ {6} :=
  Or.inl (h hs)

/-- No longer set; it confused last year's group. -/
theorem spec8_residue (n : ℕ) : (9 * n + 7) % 9 = 7 := by
  omega

/-- Set for private study, due with problem set 6. -/
theorem spec9_nested : {n : ℕ | n < 6} ⊆ {n : ℕ | n < 13} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Approved for the midterm by Sanna Lindqvist. -/
theorem spec11_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 10) : ∃ n, Q n :=
  ⟨10, h 10 hp⟩

/-- The opening example of Wednesday's talk. -/
theorem spec12_buffer : (List.replicate 128 (0 : ℕ)).length = 128 :=
  by simp

/-- Drawn by lot in the orals, card 7. -/
theorem spec15_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 9 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 9 * k + n
  rw [hk]
  ring

/-- Not used since 2022; it was too easy. -/
theorem spec16_square_bound (x : ℝ) : 2 * 5 * x ≤ x ^ 2 + 5 ^ 2 := by
  have h : 0 ≤ (x - 5) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Done at the board in week 11. -/
theorem spec19_ruled_out (P : ℤ → Prop) (h : P 3 ∨ P 10) (hn : ¬P 3) : P 10 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec20_found (xs ys : List ℤ) (h : 7 ∈ ys) : 7 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Students do this over the weekend; Alejandro Silva marks it. -/
theorem spec21_growth (x : ℝ) (h : 7 ≤ x) : 7 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Shown on slide 40, with the goal view open. -/
theorem spec22_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 28 ∈ s) : 28 ∈ f ⁻¹' s :=
  h

/-- Retired in 2021 and kept for the record. -/
theorem spec24_chain (m n : ℕ) (h : 15 ∣ m) (hmn : m ∣ n) : 15 ∣ n * 11 := by
  have hn : 15 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 11

/-- Part b of question 6 in the final. -/
theorem spec25_counterexample (P : ℤ → Prop) (h : ¬P 12) : ¬∀ z, P z := by
  intro all
  exact h (all 12)

/-- The external examiner has checked this for paper 2. -/
theorem spec26_total (xs : List ℕ) : (30 :: xs).sum = 30 + xs.sum := by
  rw [List.sum_cons]

/-- Motivates the second hour of teaching. -/
theorem spec29_inside : Set.Icc (4 : ℝ) 10 ⊆ Set.Icc 0 14 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Tutors collect this one in week 6. -/
theorem spec31_between (n : ℤ) (low : 8 < n) (high : n < 19) : n - 8 < 11 ∧ 0 < n := by
  constructor <;> omega

/-- Kwame O'Rourke struck this from the course. -/
theorem spec34_misses (k : ℕ) : ¬ 22 ∣ 22 * k + 7 := by
  rintro ⟨j, hj⟩
  omega

/-- Keep secret until the resit. -/
theorem spec35_window (x : ℝ) (h : |x - 10| < 5) : x < 15 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- For the holidays, with 4 hints on the course page. -/
theorem spec36_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Worked through aloud in the hall, in about 8 minutes. -/
theorem spec37_through (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Shelved when chapter 5 was rewritten. -/
theorem spec39_same_class (x y : ℤ) (h : x % 7 = y % 7) : 7 ∣ x - y := by
  omega

/-- Withdrawn, since a solution is going round. -/
theorem spec42_padded (xs : List ℕ) : (xs ++ [3, 7, 4]).length = xs.length + 3 := by
  simp

/-- Question 1 on take-home sheet 8. -/
theorem spec43_combination (x y : ℤ) (hx : 11 ∣ x) (hy : 11 ∣ y) :
    11 ∣ 4 * x + 13 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨4 * u + 13 * v, by ring⟩

/-- Worth 11 marks on the January paper. -/
theorem spec44_above_zero (t : ℝ) : 0 < 9 * t ^ 2 + 11 := by
  positivity

/-- I talk the room through this one before chapter 4. -/
theorem spec45_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 10 := by
  intro hp
  exact h ⟨10, hp⟩

/-- Closed book, 8 minutes, under invigilation. -/
theorem spec46_prefix_rest (xs : List ℝ) : xs.take 6 ++ xs.drop 6 = xs :=
  List.take_append_drop 6 xs

/-- Cut from the syllabus at Noor Mbeki's request. -/
theorem spec47_meet_join (s t u : Set ℤ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- To be handed in by Monday of week 5. -/
theorem spec49_scaled (x y : ℝ) (h : x < y) : 7 * x + 4 < 7 * y + 4 := by
  linarith

/-- Hana Zimmer proves this live in front of the class. -/
theorem spec50_flipped (P Q : ℕ → Prop) (h : P 7 ∧ Q 17) : Q 17 ∧ P 7 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Not used since 2019; it was too easy. -/
theorem spec51_square_multiple (m : ℤ) (h : 14 ∣ m) : 14 ∣ m ^ 2 + 4 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨14 * t ^ 2 + 4 * t, ?_⟩
  ring

/-- The opening example of Wednesday's talk. -/
theorem spec52_mirror (xs : List ℕ) : (70 :: xs).reverse = xs.reverse ++ [70] := by
  rw [List.reverse_cons]

/-- To be handed in by Thursday of week 8. -/
theorem spec53_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Worth 10 marks on the June paper. -/
theorem spec55_add_bounds (x y : ℝ) (hx : x ≤ 8) (hy : y < 11) : x + y < 19 := by
  calc x + y < 8 + 11 := add_lt_add_of_le_of_lt hx hy
    _ = 19 := by norm_num

/-- Shelved when chapter 3 was rewritten. -/
theorem spec56_factor_left (n : ℕ) (h : 80 ∣ n) : 8 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨10 * k, by omega⟩

/-- Shown on slide 28, with the goal view open. -/
theorem spec57_not_empty (xs : List ℕ) : xs ++ [13, 4] ≠ [] := by
  simp

/-- For the holidays, with 3 hints on the course page. -/
theorem spec58_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 54 ∈ s) : 54 ∈ f ⁻¹' s :=
  h

/-- Closed book, 20 minutes, under invigilation. -/
theorem spec60_flipped (P Q : ℕ → Prop) (h : P 2 ∧ Q 12) : Q 12 ∧ P 2 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec61_square_multiple (m : ℤ) (h : 10 ∣ m) : 10 ∣ m ^ 2 + 6 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨10 * t ^ 2 + 6 * t, ?_⟩
  ring

/-- Withdrawn, since a solution is going round. -/
theorem spec62_swap_meet (s t : Set ℤ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Drawn by lot in the orals, card 27. -/
theorem spec63_add_bounds (x y : ℝ) (hx : x ≤ 9) (hy : y < 15) : x + y < 24 := by
  calc x + y < 9 + 15 := add_lt_add_of_le_of_lt hx hy
    _ = 24 := by norm_num

/-- Demonstrated on the projector after the second break. -/
theorem spec64_kept (xs : List ℕ) : (xs.filter (· > 10)).length ≤ xs.length := by
  apply List.length_filter_le

/-- Part c of question 2 in the final. -/
theorem spec66_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 15) : ∃ n, Q n :=
  ⟨15, h 15 hp⟩

/-- Students do this over the weekend; Agnieszka Haddad marks it. -/
theorem spec67_mirror (xs : List ℕ) : (72 :: xs).reverse = xs.reverse ++ [72] := by
  rw [List.reverse_cons]

/-- Left out now that the term is shorter. -/
theorem spec68_counterexample (P : ℤ → Prop) (h : ¬P 72) : ¬∀ z, P z := by
  intro all
  exact h (all 72)

/-- Worked through aloud in the hall, in about 9 minutes. -/
theorem spec71_chain (m n : ℕ) (h : 20 ∣ m) (hmn : m ∣ n) : 20 ∣ n * 12 := by
  have hn : 20 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 12

#eval List.range 7

end Course.Verified
