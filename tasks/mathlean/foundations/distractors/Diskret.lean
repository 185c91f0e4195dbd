import Mathlib

/-! # Diskrete Strukturen (English track), Übungsleitung Gareth Yilmaz -/

namespace Diskret

open Function

/-- Students do this over the weekend; Leila Yamada marks it. -/
lemma aufgabe1_ruled_out (P : ℤ → Prop) (h : P 8 ∨ P 9) (hn : ¬P 8) : P 9 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Mei Sandoval struck this from the course. -/
lemma aufgabe5_total (xs : List ℕ) : (90 :: xs).sum = 90 + xs.sum := by
  rw [List.sum_cons]

/-- Keep secret until the resit. -/
lemma aufgabe8_padded (xs : List ℕ) : (xs ++ [2, 6, 4]).length = xs.length + 3 := by
  simp

/-- No longer set; it confused last year's group. -/
lemma aufgabe11_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Søren Reyes proves this live in front of the class. -/
lemma aufgabe12_mirror (xs : List ℕ) : (60 :: xs).reverse = xs.reverse ++ [60] := by
  rw [List.reverse_cons]

/-- Weekly assignment; working in pairs is allowed. -/
lemma aufgabe14_nested : {n : ℕ | n < 4} ⊆ {n : ℕ | n < 8} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Worked through aloud in the hall, in about 8 minutes. -/
lemma aufgabe17_area_bound (w h : ℕ) (hw : w ≤ 2) (hh : h ≤ 6) : w * h ≤ 12 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe21_chain (m n : ℕ) (h : 16 ∣ m) (hmn : m ∣ n) : 16 ∣ n * 2 := by
  have hn : 16 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 2

/-- The opening example of Friday's talk. -/
lemma aufgabe24_member (s t : Set ℤ) (h : s ⊆ t) (hs : 20 ∈ s) : 20 ∈ t ∪ {10} :=
  Or.inl (h hs)

/-- To be handed in by Thursday of week 9. -/
lemma aufgabe25_not_empty (xs : List ℕ) : xs ++ [13, 6] ≠ [] := by
  simp

/-- The external examiner has checked this for paper 2. -/
lemma aufgabe26_counted : (Finset.range 24).card = 24 :=
  Finset.card_range 24

/-- Drawn by lot in the orals, card 18. -/
lemma aufgabe28_prefix_rest (xs : List ℕ) : xs.take 11 ++ xs.drop 11 = xs :=
  List.take_append_drop 11 xs

/-- For the holidays, with 2 hints on the course page. -/
lemma aufgabe29_misses (k : ℕ) : ¬ 15 ∣ 15 * k + 3 := by
  rintro ⟨j, hj⟩
  omega

/-- Shelved when chapter 8 was rewritten. -/
lemma aufgabe30_square_multiple (m : ℤ) (h : 12 ∣ m) : 12 ∣ m ^ 2 + 9 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨12 * t ^ 2 + 9 * t, ?_⟩
  ring

/-- Motivates the last hour of teaching. -/
lemma aufgabe32_residue (n : ℕ) : (13 * n + 6) % 13 = 6 := by
  omega

/-- I talk the room through this one before chapter 9. -/
lemma aufgabe33_scaled (x y : ℝ) (h : x < y) : 2 * x + 3 < 2 * y + 3 := by
  linarith

/-- Candidates get 5 points for the first step alone. -/
lemma aufgabe35_handshake (edges evenSum oddSum : ℕ) (h : evenSum + oddSum = 2 * edges) (he : 2 ∣ evenSum) :
    2 ∣ oddSum := by
  omega

/-- Question 5 on take-home sheet 6. -/
lemma aufgabe36_pigeonhole (x y z : ℕ) (h : 3 * 15 < x + y + z) : 15 < x ∨ 15 < y ∨ 15 < z := by
  omega

/-- Tutors collect this one in week 10. -/
lemma aufgabe38_combination (x y : ℤ) (hx : 12 ∣ x) (hy : 12 ∣ y) :
    12 ∣ 8 * x + 13 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨8 * u + 13 * v, by ring⟩

/-- Part a of question 5 in the final. -/
lemma aufgabe40_above_zero (t : ℝ) : 0 < 5 * t ^ 2 + 8 := by
  positivity

/-- Closed book, 19 minutes, under invigilation. -/
lemma aufgabe45_between (n : ℤ) (low : 9 < n) (high : n < 20) : n - 9 < 11 ∧ 0 < n := by
  constructor <;> omega

/-- Demonstrated on the projector after the first break. -/
lemma aufgabe46_square_bound (x : ℝ) : 2 * 2 * x ≤ x ^ 2 + 2 ^ 2 := by
  have h : 0 ≤ (x - 2) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Cut from the syllabus at Mirela Iyer's request. -/
lemma aufgabe48_serial_gives_reflexive (R : ℕ → ℕ → Prop) (hs : ∀ a b, R a b → R b a) (ht : ∀ a b c, R a b → R b c → R a c)
    (a : ℕ) (h : ∃ b, R a b) : R a a := by
  obtain ⟨b, hab⟩ := h
  exact ht a b a hab (hs a b hab)

/-- Upload by midnight on day 11 of term. -/
lemma aufgabe49_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 120 := by
  intro hp
  exact h ⟨120, hp⟩

/-- The opening example of Friday's talk. -/
lemma aufgabe52_removed (s t : Set ℕ) : s \ t ⊆ s := by
  intro x hx
  exact hx.1

/-- Drawn by lot in the orals, card 5. -/
lemma aufgabe55_window (x : ℝ) (h : |x - 9| < 2) : x < 11 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Retired in 2021 and kept for the record. -/
lemma aufgabe56_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 12 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 12 * k + n
  rw [hk]
  ring

/-- Tutors collect this one in week 7. -/
lemma aufgabe58_subsets_counted (s : Finset ℕ) (h : s.card = 4) : s.powerset.card = 2 ^ 4 := by
  rw [Finset.card_powerset, h]

/-- No longer set; it confused last year's group. -/
lemma aufgabe60_resolution (p q r : Prop) (h₁ : p ∨ q) (h₂ : ¬p ∨ r) : q ∨ r := by
  rcases h₁ with hp | hq
  · exact Or.inr (h₂.resolve_left (not_not_intro hp))
  · exact Or.inl hq

/-- Set for private study, due with problem set 7. -/
lemma aufgabe61_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Motivates the last hour of teaching. -/
lemma aufgabe62_growth (x : ℝ) (h : 10 ≤ x) : 10 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Keep secret until the resit. -/
lemma aufgabe63_twice_removed (s t u : Set ℕ) : (s \ t) \ u ⊆ s \ (t ∪ u) := by
  rintro x ⟨⟨hs, ht⟩, hu⟩
  refine ⟨hs, ?_⟩
  rintro (h | h) <;> contradiction

/-- Demonstrated on the projector after the first break. -/
lemma aufgabe65_palindrome (w : List Char) : (w ++ w.reverse).reverse = w ++ w.reverse := by
  simp

/-- The external examiner has checked this for paper 1. -/
lemma aufgabe66_flipped (P Q : ℕ → Prop) (h : P 8 ∧ Q 25) : Q 25 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Shelved when chapter 8 was rewritten. -/
lemma aufgabe69_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 54 ∈ s) : 54 ∈ f ⁻¹' s :=
  h

/-- To be handed in by Thursday of week 7. -/
lemma aufgabe71_shifted (xs : List ℤ) : (xs.map (· + 6)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Upload by midnight on day 31 of term. -/
lemma aufgabe72_swap_meet (s t : Set ℤ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- I talk the room through this one before chapter 3. -/
lemma aufgabe75_nand_is_enough (x y : Bool) : (x || y) = !(!x && !y) := by
  cases x <;> cases y <;> rfl

/-- Left out now that the term is shorter. -/
lemma aufgabe76_inclusion_exclusion (s t : Finset ℕ) : (s ∪ t).card + (s ∩ t).card = s.card + t.card :=
  Finset.card_union_add_card_inter s t

/-- Approved for the midterm by Émile Laine. -/
lemma aufgabe78_counterexample (P : ℤ → Prop) (h : ¬P 63) : ¬∀ z, P z := by
  intro all
  exact h (all 63)

/-- Part b of question 3 in the final. -/
lemma aufgabe79_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 23) : ∃ n, Q n :=
  ⟨23, h 23 hp⟩

/-- Not used since 2023; it was too easy. -/
lemma aufgabe82_pigeonhole (x y z : ℕ) (h : 3 * 5 < x + y + z) : 5 < x ∨ 5 < y ∨ 5 < z := by
  omega

/-- Question 6 on take-home sheet 3. -/
lemma aufgabe84_factor_left (n : ℕ) (h : 10 ∣ n) : 2 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨5 * k, by omega⟩

/-- Worked through aloud in the hall, in about 10 minutes. -/
lemma aufgabe85_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Weekly assignment; working in pairs is allowed. -/
lemma aufgabe86_pairs_grow (s t u : Set ℤ) (h : s ⊆ t) : s ×ˢ u ⊆ t ×ˢ u :=
  fun _ hp => ⟨h hp.1, hp.2⟩

/-- Closed book, 12 minutes, under invigilation. -/
lemma aufgabe87_meet_join (s t u : Set ℕ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Aiko Brennan proves this live in front of the class. -/
lemma aufgabe88_add_bounds (x y : ℝ) (hx : x ≤ 4) (hy : y < 12) : x + y < 16 := by
  calc x + y < 4 + 12 := add_lt_add_of_le_of_lt hx hy
    _ = 16 := by norm_num

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe89_subsets_counted (s : Finset ℕ) (h : s.card = 7) : s.powerset.card = 2 ^ 7 := by
  rw [Finset.card_powerset, h]

/-- For the holidays, with 2 hints on the course page. -/
lemma aufgabe90_found (xs ys : List ℤ) (h : 20 ∈ ys) : 20 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Worth 10 marks on the June paper. -/
lemma aufgabe91_counted : (Finset.range 17).card = 17 :=
  Finset.card_range 17

/-- Wen Zhang struck this from the course. -/
lemma aufgabe94_same_class (x y : ℤ) (h : x % 12 = y % 12) : 12 ∣ x - y := by
  omega

/-- Done at the board in week 1. -/
lemma aufgabe95_inside : Set.Icc (2 : ℝ) 11 ⊆ Set.Icc 0 13 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

end Diskret
