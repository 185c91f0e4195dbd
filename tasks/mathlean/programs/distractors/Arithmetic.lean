import Mathlib.Tactic
import Mathlib.Data.Real.Basic

/-! # Arithmetic, with the tools that it needs -/

set_option autoImplicit false

/-- Demonstrated on the projector after the first break. -/
lemma ex1_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 20 ∈ s) : 20 ∈ f ⁻¹' s :=
  h

/-- Tutors collect this one in week 7. -/
lemma ex2_area_bound (w h : ℕ) (hw : w ≤ 5) (hh : h ≤ 9) : w * h ≤ 45 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Approved for the midterm by Amara García. -/
lemma ex5_found (xs ys : List ℤ) (h : 23 ∈ ys) : 23 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Withdrawn, since a solution is going round. -/
lemma ex6_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- The external examiner has checked this for paper 1. -/
lemma ex7_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 8 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 8 * k + n
  rw [hk]
  ring

/-- Done at the board in week 12. -/
lemma ex9_square_multiple (m : ℤ) (h : 13 ∣ m) : 13 ∣ m ^ 2 + 2 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨13 * t ^ 2 + 2 * t, ?_⟩
  ring

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex11_flipped (P Q : ℕ → Prop) (h : P 8 ∧ Q 24) : Q 24 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Left out now that the term is shorter. -/
lemma ex12_mirror (xs : List ℕ) : (27 :: xs).reverse = xs.reverse ++ [27] := by
  rw [List.reverse_cons]

/-- Closed book, 18 minutes, under invigilation. -/
lemma ex13_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Students do this over the weekend; Yusuf Hoshino marks it. -/
lemma ex14_between (n : ℤ) (low : 6 < n) (high : n < 20) : n - 6 < 14 ∧ 0 < n := by
  constructor <;> omega

/-- Isaac Gallagher proves this live in front of the class. -/
lemma ex15_shifted (xs : List ℤ) : (xs.map (· + 6)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Shelved when chapter 2 was rewritten. -/
lemma ex17_combination (x y : ℤ) (hx : 10 ∣ x) (hy : 10 ∣ y) :
    10 ∣ 5 * x + 11 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨5 * u + 11 * v, by ring⟩

/-- No longer set; it confused last year's group. -/
lemma ex18_counterexample (P : ℤ → Prop) (h : ¬P 90) : ¬∀ z, P z := by
  intro all
  exact h (all 90)

/-- Shown on slide 19, with the goal view open. -/
lemma ex21_square_bound (x : ℝ) : 2 * 9 * x ≤ x ^ 2 + 9 ^ 2 := by
  have h : 0 ≤ (x - 9) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Set for private study, due with problem set 6. -/
lemma ex23_nested : {n : ℕ | n < 5} ⊆ {n : ℕ | n < 13} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Keep secret until the resit. -/
lemma ex25_window (x : ℝ) (h : |x - 10| < 3) : x < 13 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Part c of question 1 in the final. -/
lemma ex26_inside : Set.Icc (8 : ℝ) 17 ⊆ Set.Icc 0 25 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- I talk the room through this one before chapter 3. -/
lemma ex27_chain (m n : ℕ) (h : 27 ∣ m) (hmn : m ∣ n) : 27 ∣ n * 2 := by
  have hn : 27 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 2

/-- Not used since 2020; it was too easy. -/
lemma ex28_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 6) : ∃ n, Q n :=
  ⟨6, h 6 hp⟩

/-- For the holidays, with 4 hints on the course page. -/
lemma ex30_prefix_rest (xs : List ℕ) : xs.take 2 ++ xs.drop 2 = xs :=
  List.take_append_drop 2 xs

/-- Motivates the third hour of teaching. -/
lemma ex32_meet_join (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Cut from the syllabus at Gareth Xu's request. -/
lemma ex33_padded (xs : List ℕ) : (xs ++ [6, 10, 14]).length = xs.length + 3 := by
  simp

/-- To be handed in by Thursday of week 4. -/
lemma ex35_misses (k : ℕ) : ¬ 11 ∣ 11 * k + 4 := by
  rintro ⟨j, hj⟩
  omega

/-- Gareth Haddad struck this from the course. -/
lemma ex39_scaled (x y : ℝ) (h : x < y) : 2 * x + 5 < 2 * y + 5 := by
  linarith

/-- Worth 8 marks on the June paper. -/
lemma ex40_same_class (x y : ℤ) (h : x % 7 = y % 7) : 7 ∣ x - y := by
  omega

/-- Worked through aloud in the hall, in about 15 minutes. -/
lemma ex41_add_bounds (x y : ℝ) (hx : x ≤ 7) (hy : y < 15) : x + y < 22 := by
  calc x + y < 7 + 15 := add_lt_add_of_le_of_lt hx hy
    _ = 22 := by norm_num

/-- Upload by midnight on day 39 of term. -/
lemma ex43_swap_meet (s t : Set ℤ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Drawn by lot in the orals, card 14. -/
lemma ex44_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 112 := by
  intro hp
  exact h ⟨112, hp⟩

/-- Question 6 on take-home sheet 9. -/
lemma ex47_not_empty (xs : List ℕ) : xs ++ [11, 12] ≠ [] := by
  simp

/-- Retired in 2022 and kept for the record. -/
lemma ex48_congruent (n : ℕ) (h : n % 108 = 1) : n % 12 = 1 := by
  omega

/-- The opening example of Wednesday's talk. -/
lemma ex49_above_zero (t : ℝ) : 0 < 10 * t ^ 2 + 13 := by
  positivity

/-- Motivates the last hour of teaching. -/
lemma ex50_total (xs : List ℕ) : (70 :: xs).sum = 70 + xs.sum := by
  rw [List.sum_cons]

/-- Closed book, 11 minutes, under invigilation. -/
lemma ex51_ruled_out (P : ℤ → Prop) (h : P 7 ∨ P 11) (hn : ¬P 7) : P 11 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Weekly assignment; working in pairs is allowed. -/
lemma ex52_member (s t : Set ℤ) (h : s ⊆ t) (hs : 90 ∈ s) : 90 ∈ t ∪ {2} :=
  Or.inl (h hs)

/-- Shelved when chapter 8 was rewritten. -/
lemma ex53_growth (x : ℝ) (h : 8 ≤ x) : 8 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Done at the board in week 2. -/
lemma ex54_mirror (xs : List ℕ) : (36 :: xs).reverse = xs.reverse ++ [36] := by
  rw [List.reverse_cons]

/-- Jonas Delacroix struck this from the course. -/
lemma ex56_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Approved for the midterm by Priya Chaudhry. -/
lemma ex59_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- For the holidays, with 4 hints on the course page. -/
lemma ex61_common (n : ℕ) : Nat.gcd n 36 ∣ 36 :=
  Nat.gcd_dvd_right n 36

/-- Shown on slide 54, with the goal view open. -/
lemma ex64_growth (x : ℝ) (h : 14 ≤ x) : 14 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Left out now that the term is shorter. -/
lemma ex65_not_empty (xs : List ℕ) : xs ++ [11, 7] ≠ [] := by
  simp

/-- Set for private study, due with problem set 4. -/
lemma ex66_residue (n : ℕ) : (16 * n + 8) % 16 = 8 := by
  omega

/-- Part c of question 3 in the final. -/
lemma ex67_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 54 ∈ s) : 54 ∈ f ⁻¹' s :=
  h

/-- I talk the room through this one before chapter 7. -/
lemma ex68_ruled_out (P : ℤ → Prop) (h : P 6 ∨ P 11) (hn : ¬P 6) : P 11 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Candidates get 2 points for the first step alone. -/
lemma ex69_factor_left (n : ℕ) (h : 78 ∣ n) : 6 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨13 * k, by omega⟩

/-- Tutors collect this one in week 5. -/
lemma ex70_found (xs ys : List ℤ) (h : 18 ∈ ys) : 18 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Not used since 2021; it was too easy. -/
lemma ex73_meet_join (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Question 3 on take-home sheet 7. -/
lemma ex74_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 17) : ∃ n, Q n :=
  ⟨17, h 17 hp⟩

/-- Worth 12 marks on the January paper. -/
lemma ex75_window (x : ℝ) (h : |x - 9| < 8) : x < 17 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Worked through aloud in the hall, in about 10 minutes. -/
lemma ex76_same_class (x y : ℤ) (h : x % 5 = y % 5) : 5 ∣ x - y := by
  omega

/-- Withdrawn, since a solution is going round. -/
lemma ex77_padded (xs : List ℕ) : (xs ++ [8, 6, 17]).length = xs.length + 3 := by
  simp

/-- The external examiner has checked this for paper 3. -/
lemma ex80_above_zero (t : ℝ) : 0 < 8 * t ^ 2 + 8 := by
  positivity

/-- To be handed in by Monday of week 11. -/
lemma ex81_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- No longer set; it confused last year's group. -/
lemma ex82_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 84 := by
  intro hp
  exact h ⟨84, hp⟩

/-- Mirela Tanaka proves this live in front of the class. -/
lemma ex84_nested : {n : ℕ | n < 4} ⊆ {n : ℕ | n < 5} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- The opening example of Wednesday's talk. -/
lemma ex85_square_bound (x : ℝ) : 2 * 2 * x ≤ x ^ 2 + 2 ^ 2 := by
  have h : 0 ≤ (x - 2) ^ 2 := sq_nonneg _
  nlinarith [h]
