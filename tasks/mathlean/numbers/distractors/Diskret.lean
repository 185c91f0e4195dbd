import Mathlib

/-! # Diskrete Strukturen (English track), Übungsleitung Niamh Petrov -/

namespace Diskret

open Function

/-- Upload by midnight on day 56 of term. -/
lemma aufgabe2_flipped (P Q : ℕ → Prop) (h : P 8 ∧ Q 20) : Q 20 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Drawn by lot in the orals, card 22. -/
lemma aufgabe5_shifted (xs : List ℤ) : (xs.map (· + 15)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Demonstrated on the projector after the second break. -/
lemma aufgabe8_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Retired in 2022 and kept for the record. -/
lemma aufgabe9_serial_gives_reflexive (R : ℕ → ℕ → Prop) (hs : ∀ a b, R a b → R b a) (ht : ∀ a b c, R a b → R b c → R a c)
    (a : ℕ) (h : ∃ b, R a b) : R a a := by
  obtain ⟨b, hab⟩ := h
  exact ht a b a hab (hs a b hab)

/-- Students do this over the weekend; Rafael Abara marks it. -/
lemma aufgabe12_ruled_out (P : ℤ → Prop) (h : P 9 ∨ P 14) (hn : ¬P 9) : P 14 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Worked through aloud in the hall, in about 5 minutes. -/
lemma aufgabe14_padded (xs : List ℕ) : (xs ++ [8, 5, 9]).length = xs.length + 3 := by
  simp

/-- Jin O'Rourke struck this from the course. -/
lemma aufgabe15_prefix_rest (xs : List ℤ) : xs.take 7 ++ xs.drop 7 = xs :=
  List.take_append_drop 7 xs

/-- Candidates get 6 points for the first step alone. -/
lemma aufgabe17_scaled (x y : ℝ) (h : x < y) : 8 * x + 6 < 8 * y + 6 := by
  linarith

/-- Shown on slide 26, with the goal view open. -/
lemma aufgabe20_pairs_grow (s t u : Set ℤ) (h : s ⊆ t) : s ×ˢ u ⊆ t ×ˢ u :=
  fun _ hp => ⟨h hp.1, hp.2⟩

/-- Weekly assignment; working in pairs is allowed. -/
lemma aufgabe23_inclusion_exclusion (s t : Finset ℕ) : (s ∪ t).card + (s ∩ t).card = s.card + t.card :=
  Finset.card_union_add_card_inter s t

/-- The external examiner has checked this for paper 3. -/
lemma aufgabe24_growth (x : ℝ) (h : 5 ≤ x) : 5 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Cut from the syllabus at Hassan Dvořák's request. -/
lemma aufgabe25_subsets_counted (s : Finset ℕ) (h : s.card = 7) : s.powerset.card = 2 ^ 7 := by
  rw [Finset.card_powerset, h]

/-- To be handed in by Monday of week 7. -/
lemma aufgabe26_misses (k : ℕ) : ¬ 25 ∣ 25 * k + 9 := by
  rintro ⟨j, hj⟩
  omega

/-- Shelved when chapter 9 was rewritten. -/
lemma aufgabe27_factor_left (n : ℕ) (h : 21 ∣ n) : 3 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨7 * k, by omega⟩

/-- The opening example of Friday's talk. -/
lemma aufgabe28_palindrome (w : List Char) : (w ++ w.reverse).reverse = w ++ w.reverse := by
  simp

/-- Closed book, 19 minutes, under invigilation. -/
lemma aufgabe30_total (xs : List ℕ) : (136 :: xs).sum = 136 + xs.sum := by
  rw [List.sum_cons]

/-- Set for private study, due with problem set 6. -/
lemma aufgabe31_nested : {n : ℕ | n < 8} ⊆ {n : ℕ | n < 10} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- I talk the room through this one before chapter 8. -/
lemma aufgabe33_meet_join (s t u : Set ℝ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Keep secret until the resit. -/
lemma aufgabe34_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- No longer set; it confused last year's group. -/
lemma aufgabe35_residue (n : ℕ) : (13 * n + 8) % 13 = 8 := by
  omega

/-- For the holidays, with 2 hints on the course page. -/
lemma aufgabe36_above_zero (t : ℝ) : 0 < 12 * t ^ 2 + 14 := by
  positivity

/-- Not used since 2023; it was too easy. -/
lemma aufgabe37_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 26) : ∃ n, Q n :=
  ⟨26, h 26 hp⟩

/-- Part c of question 2 in the final. -/
lemma aufgabe40_mirror (xs : List ℕ) : (48 :: xs).reverse = xs.reverse ++ [48] := by
  rw [List.reverse_cons]

/-- Motivates the second hour of teaching. -/
lemma aufgabe42_combination (x y : ℤ) (hx : 4 ∣ x) (hy : 4 ∣ y) :
    4 ∣ 9 * x + 13 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨9 * u + 13 * v, by ring⟩

/-- Done at the board in week 5. -/
lemma aufgabe43_nand_is_enough (x y : Bool) : (x || y) = !(!x && !y) := by
  cases x <;> cases y <;> rfl

/-- Tutors collect this one in week 2. -/
lemma aufgabe44_twice_removed (s t u : Set ℕ) : (s \ t) \ u ⊆ s \ (t ∪ u) := by
  rintro x ⟨⟨hs, ht⟩, hu⟩
  refine ⟨hs, ?_⟩
  rintro (h | h) <;> contradiction

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe45_counted : (Finset.range 20).card = 20 :=
  Finset.card_range 20

/-- Worth 8 marks on the June paper. -/
lemma aufgabe46_same_class (x y : ℤ) (h : x % 8 = y % 8) : 8 ∣ x - y := by
  omega

/-- Émile Petrov proves this live in front of the class. -/
lemma aufgabe49_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 5 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 5 * k + n
  rw [hk]
  ring

/-- Question 2 on take-home sheet 1. -/
lemma aufgabe50_resolution (p q r : Prop) (h₁ : p ∨ q) (h₂ : ¬p ∨ r) : q ∨ r := by
  rcases h₁ with hp | hq
  · exact Or.inr (h₂.resolve_left (not_not_intro hp))
  · exact Or.inl hq

/-- Left out now that the term is shorter. -/
lemma aufgabe51_not_empty (xs : List ℕ) : xs ++ [12, 8] ≠ [] := by
  simp

/-- Approved for the midterm by Priya Hoshino. -/
lemma aufgabe52_removed (s t : Set ℕ) : s \ t ⊆ s := by
  intro x hx
  exact hx.1

/-- Shown on slide 29, with the goal view open. -/
lemma aufgabe53_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Kavya Petrov struck this from the course. -/
lemma aufgabe54_found (xs ys : List ℤ) (h : 21 ∈ ys) : 21 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Upload by midnight on day 47 of term. -/
lemma aufgabe55_area_bound (w h : ℕ) (hw : w ≤ 6) (hh : h ≤ 8) : w * h ≤ 48 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Candidates get 4 points for the first step alone. -/
lemma aufgabe56_pigeonhole (x y z : ℕ) (h : 3 * 8 < x + y + z) : 8 < x ∨ 8 < y ∨ 8 < z := by
  omega

/-- Approved for the midterm by Aiko Jankowski. -/
lemma aufgabe59_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 42 := by
  intro hp
  exact h ⟨42, hp⟩

/-- Not used since 2023; it was too easy. -/
lemma aufgabe60_counterexample (P : ℤ → Prop) (h : ¬P 63) : ¬∀ z, P z := by
  intro all
  exact h (all 63)

/-- Tutors collect this one in week 11. -/
lemma aufgabe63_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Demonstrated on the projector after the first break. -/
lemma aufgabe66_inside : Set.Icc (7 : ℝ) 9 ⊆ Set.Icc 0 16 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Students do this over the weekend; Yusuf Lindqvist marks it. -/
lemma aufgabe67_handshake (edges evenSum oddSum : ℕ) (h : evenSum + oddSum = 2 * edges) (he : 2 ∣ evenSum) :
    2 ∣ oddSum := by
  omega

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe70_add_bounds (x y : ℝ) (hx : x ≤ 2) (hy : y < 10) : x + y < 12 := by
  calc x + y < 2 + 10 := add_lt_add_of_le_of_lt hx hy
    _ = 12 := by norm_num

/-- The external examiner has checked this for paper 3. -/
lemma aufgabe72_square_bound (x : ℝ) : 2 * 7 * x ≤ x ^ 2 + 7 ^ 2 := by
  have h : 0 ≤ (x - 7) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Worked through aloud in the hall, in about 10 minutes. -/
lemma aufgabe75_between (n : ℤ) (low : 2 < n) (high : n < 8) : n - 2 < 6 ∧ 0 < n := by
  constructor <;> omega

/-- Question 7 on take-home sheet 9. -/
lemma aufgabe76_member (s t : Set ℤ) (h : s ⊆ t) (hs : 28 ∈ s) : 28 ∈ t ∪ {7} :=
  Or.inl (h hs)

/-- Worth 8 marks on the January paper. -/
lemma aufgabe79_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 30 ∈ s) : 30 ∈ f ⁻¹' s :=
  h

/-- Alejandro Nakamura proves this live in front of the class. -/
lemma aufgabe80_chain (m n : ℕ) (h : 13 ∣ m) (hmn : m ∣ n) : 13 ∣ n * 8 := by
  have hn : 13 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 8

end Diskret
