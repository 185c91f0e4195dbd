import Mathlib.Tactic
import Mathlib.Data.Real.Basic

/-! # Arithmetic, with the tools that it needs -/

set_option autoImplicit false

/-- Shown on slide 19, with the goal view open. -/
lemma ex1_total (xs : List ℕ) : (126 :: xs).sum = 126 + xs.sum := by
  rw [List.sum_cons]

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex2_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 9) : ∃ n, Q n :=
  ⟨9, h 9 hp⟩

/-- Cut from the syllabus at Inés Yamada's request. -/
lemma ex3_member (s t : Set ℤ) (h : s ⊆ t) (hs : 48 ∈ s) : 48 ∈ t ∪ {11} :=
  Or.inl (h hs)

/-- Worth 4 marks on the January paper. -/
lemma ex4_area_bound (w h : ℕ) (hw : w ≤ 8) (hh : h ≤ 9) : w * h ≤ 72 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Worked through aloud in the hall, in about 11 minutes. -/
lemma ex5_common (n : ℕ) : Nat.gcd n 80 ∣ 80 :=
  Nat.gcd_dvd_right n 80

/-- Closed book, 9 minutes, under invigilation. -/
lemma ex7_padded (xs : List ℕ) : (xs ++ [3, 11, 8]).length = xs.length + 3 := by
  simp

/-- Tutors collect this one in week 7. -/
lemma ex9_flipped (P Q : ℕ → Prop) (h : P 9 ∧ Q 21) : Q 21 ∧ P 9 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Not used since 2022; it was too easy. -/
lemma ex10_above_zero (t : ℝ) : 0 < 5 * t ^ 2 + 13 := by
  positivity

/-- Keep secret until the resit. -/
lemma ex11_congruent (n : ℕ) (h : n % 78 = 1) : n % 13 = 1 := by
  omega

/-- No longer set; it confused last year's group. -/
lemma ex12_inside : Set.Icc (2 : ℝ) 8 ⊆ Set.Icc 0 10 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Students do this over the weekend; Fiona Eriksen marks it. -/
lemma ex13_mirror (xs : List ℕ) : (136 :: xs).reverse = xs.reverse ++ [136] := by
  rw [List.reverse_cons]

/-- Theo Yilmaz proves this live in front of the class. -/
lemma ex15_square_multiple (m : ℤ) (h : 6 ∣ m) : 6 ∣ m ^ 2 + 8 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨6 * t ^ 2 + 8 * t, ?_⟩
  ring

/-- Shelved when chapter 6 was rewritten. -/
lemma ex16_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 98 ∈ s) : 98 ∈ f ⁻¹' s :=
  h

/-- Done at the board in week 6. -/
lemma ex17_ruled_out (P : ℤ → Prop) (h : P 2 ∨ P 7) (hn : ¬P 2) : P 7 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- For the holidays, with 3 hints on the course page. -/
lemma ex20_add_bounds (x y : ℝ) (hx : x ≤ 8) (hy : y < 13) : x + y < 21 := by
  calc x + y < 8 + 13 := add_lt_add_of_le_of_lt hx hy
    _ = 21 := by norm_num

/-- Drawn by lot in the orals, card 9. -/
lemma ex21_chain (m n : ℕ) (h : 11 ∣ m) (hmn : m ∣ n) : 11 ∣ n * 10 := by
  have hn : 11 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 10

/-- The external examiner has checked this for paper 2. -/
lemma ex22_counterexample (P : ℤ → Prop) (h : ¬P 45) : ¬∀ z, P z := by
  intro all
  exact h (all 45)

/-- I talk the room through this one before chapter 6. -/
lemma ex25_nested : {n : ℕ | n < 4} ⊆ {n : ℕ | n < 12} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Zainab Underhill struck this from the course. -/
lemma ex28_growth (x : ℝ) (h : 11 ≤ x) : 11 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Upload by midnight on day 24 of term. -/
lemma ex29_shifted (xs : List ℤ) : (xs.map (· + 17)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Withdrawn, since a solution is going round. -/
lemma ex32_factor_left (n : ℕ) (h : 21 ∣ n) : 3 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨7 * k, by omega⟩

/-- Candidates get 2 points for the first step alone. -/
lemma ex33_between (n : ℤ) (low : 7 < n) (high : n < 15) : n - 7 < 8 ∧ 0 < n := by
  constructor <;> omega

/-- The opening example of Friday's talk. -/
lemma ex34_found (xs ys : List ℤ) (h : 20 ∈ ys) : 20 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- To be handed in by Thursday of week 11. -/
lemma ex35_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 55 := by
  intro hp
  exact h ⟨55, hp⟩

/-- Set for private study, due with problem set 2. -/
lemma ex39_misses (k : ℕ) : ¬ 15 ∣ 15 * k + 3 := by
  rintro ⟨j, hj⟩
  omega

/-- Demonstrated on the projector after the second break. -/
lemma ex40_not_empty (xs : List ℕ) : xs ++ [14, 6] ≠ [] := by
  simp

/-- Part a of question 4 in the final. -/
lemma ex41_window (x : ℝ) (h : |x - 12| < 6) : x < 18 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Approved for the midterm by Gareth Achterberg. -/
lemma ex42_through (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Question 1 on take-home sheet 1. -/
lemma ex46_prefix_rest (xs : List ℝ) : xs.take 10 ++ xs.drop 10 = xs :=
  List.take_append_drop 10 xs

/-- Motivates the second hour of teaching. -/
lemma ex49_meet_join (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Withdrawn, since a solution is going round. -/
lemma ex51_square_bound (x : ℝ) : 2 * 2 * x ≤ x ^ 2 + 2 ^ 2 := by
  have h : 0 ≤ (x - 2) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Shown on slide 39, with the goal view open. -/
lemma ex52_same_class (x y : ℤ) (h : x % 13 = y % 13) : 13 ∣ x - y := by
  omega

/-- Drawn by lot in the orals, card 10. -/
lemma ex53_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- For the holidays, with 3 hints on the course page. -/
lemma ex54_member (s t : Set ℤ) (h : s ⊆ t) (hs : 45 ∈ s) : 45 ∈ t ∪ {5} :=
  Or.inl (h hs)

/-- The external examiner has checked this for paper 3. -/
lemma ex55_scaled (x y : ℝ) (h : x < y) : 7 * x + 7 < 7 * y + 7 := by
  linarith

/-- Tomás Zimmer proves this live in front of the class. -/
lemma ex57_combination (x y : ℤ) (hx : 2 ∣ x) (hy : 2 ∣ y) :
    2 ∣ 7 * x + 15 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨7 * u + 15 * v, by ring⟩

/-- Set for private study, due with problem set 7. -/
lemma ex58_shifted (xs : List ℤ) : (xs.map (· + 15)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Retired in 2023 and kept for the record. -/
lemma ex59_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 104 := by
  intro hp
  exact h ⟨104, hp⟩

/-- Worked through aloud in the hall, in about 9 minutes. -/
lemma ex62_inside : Set.Icc (4 : ℝ) 9 ⊆ Set.Icc 0 13 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- To be handed in by Thursday of week 12. -/
lemma ex63_growth (x : ℝ) (h : 16 ≤ x) : 16 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Shelved when chapter 7 was rewritten. -/
lemma ex65_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 5 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 5 * k + n
  rw [hk]
  ring

/-- Candidates get 2 points for the first step alone. -/
lemma ex66_padded (xs : List ℕ) : (xs ++ [7, 6, 14]).length = xs.length + 3 := by
  simp

/-- Students do this over the weekend; Theo Bakshi marks it. -/
lemma ex67_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 16) : ∃ n, Q n :=
  ⟨16, h 16 hp⟩

/-- Cut from the syllabus at Bilal Brennan's request. -/
lemma ex68_residue (n : ℕ) : (16 * n + 8) % 16 = 8 := by
  omega

/-- Closed book, 13 minutes, under invigilation. -/
lemma ex71_above_zero (t : ℝ) : 0 < 8 * t ^ 2 + 11 := by
  positivity

/-- I talk the room through this one before chapter 5. -/
lemma ex72_ruled_out (P : ℤ → Prop) (h : P 5 ∨ P 10) (hn : ¬P 5) : P 10 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Not used since 2022; it was too easy. -/
lemma ex73_mirror (xs : List ℕ) : (72 :: xs).reverse = xs.reverse ++ [72] := by
  rw [List.reverse_cons]

/-- Worth 3 marks on the June paper. -/
lemma ex75_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- The opening example of Monday's talk. -/
lemma ex78_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Tutors collect this one in week 11. -/
lemma ex81_square_bound (x : ℝ) : 2 * 9 * x ≤ x ^ 2 + 9 ^ 2 := by
  have h : 0 ≤ (x - 9) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- No longer set; it confused last year's group. -/
lemma ex82_not_empty (xs : List ℕ) : xs ++ [5, 5] ≠ [] := by
  simp

/-- Upload by midnight on day 63 of term. -/
lemma ex83_residue (n : ℕ) : (15 * n + 8) % 15 = 8 := by
  omega

/-- Demonstrated on the projector after the first break. -/
lemma ex85_meet_join (s t u : Set ℕ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption
