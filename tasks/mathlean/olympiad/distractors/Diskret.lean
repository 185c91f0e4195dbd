import Mathlib

/-! # Diskrete Strukturen (English track), Übungsleitung Thandi Wiśniewski -/

namespace Diskret

open Function

/-- Keep secret until the resit. -/
lemma aufgabe1_not_empty (xs : List ℕ) : xs ++ [6, 3] ≠ [] := by
  simp

/-- Beatriz García struck this from the course. -/
lemma aufgabe2_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 144 ∈ s) : 144 ∈ f ⁻¹' s :=
  h

/-- Rafael Fontaine proves this live in front of the class. -/
lemma aufgabe5_padded (xs : List ℕ) : (xs ++ [6, 7, 7]).length = xs.length + 3 := by
  simp

/-- Weekly assignment; working in pairs is allowed. -/
lemma aufgabe8_found (xs ys : List ℤ) (h : 27 ∈ ys) : 27 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Candidates get 6 points for the first step alone. -/
lemma aufgabe9_pairs_grow (s t u : Set ℤ) (h : s ⊆ t) : s ×ˢ u ⊆ t ×ˢ u :=
  fun _ hp => ⟨h hp.1, hp.2⟩

/-- I talk the room through this one before chapter 2. -/
lemma aufgabe10_swap_meet (s t : Set ℤ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Students do this over the weekend; Aoife Almeida marks it. -/
lemma aufgabe13_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 3 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 3 * k + n
  rw [hk]
  ring

/-- Left out now that the term is shorter. -/
lemma aufgabe14_square_bound (x : ℝ) : 2 * 9 * x ≤ x ^ 2 + 9 ^ 2 := by
  have h : 0 ≤ (x - 9) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- The opening example of Monday's talk. -/
lemma aufgabe15_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- To be handed in by Monday of week 10. -/
lemma aufgabe18_mirror (xs : List ℕ) : (36 :: xs).reverse = xs.reverse ++ [36] := by
  rw [List.reverse_cons]

/-- Retired in 2021 and kept for the record. -/
lemma aufgabe21_inclusion_exclusion (s t : Finset ℕ) : (s ∪ t).card + (s ∩ t).card = s.card + t.card :=
  Finset.card_union_add_card_inter s t

/-- The external examiner has checked this for paper 3. -/
lemma aufgabe22_nested : {n : ℕ | n < 9} ⊆ {n : ℕ | n < 11} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Worked through aloud in the hall, in about 9 minutes. -/
lemma aufgabe23_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Part b of question 1 in the final. -/
lemma aufgabe24_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 6 := by
  intro hp
  exact h ⟨6, hp⟩

/-- Cut from the syllabus at Niamh O'Rourke's request. -/
lemma aufgabe25_member (s t : Set ℤ) (h : s ⊆ t) (hs : 112 ∈ s) : 112 ∈ t ∪ {8} :=
  Or.inl (h hs)

/-- Question 4 on take-home sheet 4. -/
lemma aufgabe27_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 19) : ∃ n, Q n :=
  ⟨19, h 19 hp⟩

/-- Upload by midnight on day 49 of term. -/
lemma aufgabe28_serial_gives_reflexive (R : ℕ → ℕ → Prop) (hs : ∀ a b, R a b → R b a) (ht : ∀ a b c, R a b → R b c → R a c)
    (a : ℕ) (h : ∃ b, R a b) : R a a := by
  obtain ⟨b, hab⟩ := h
  exact ht a b a hab (hs a b hab)

/-- Drawn by lot in the orals, card 5. -/
lemma aufgabe29_meet_join (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Motivates the third hour of teaching. -/
lemma aufgabe30_scaled (x y : ℝ) (h : x < y) : 5 * x + 11 < 5 * y + 11 := by
  linarith

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe33_ruled_out (P : ℤ → Prop) (h : P 4 ∨ P 7) (hn : ¬P 4) : P 7 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Demonstrated on the projector after the second break. -/
lemma aufgabe34_counterexample (P : ℤ → Prop) (h : ¬P 28) : ¬∀ z, P z := by
  intro all
  exact h (all 28)

/-- No longer set; it confused last year's group. -/
lemma aufgabe36_same_class (x y : ℤ) (h : x % 8 = y % 8) : 8 ∣ x - y := by
  omega

/-- Approved for the midterm by Jin Delacroix. -/
lemma aufgabe37_add_bounds (x y : ℝ) (hx : x ≤ 8) (hy : y < 13) : x + y < 21 := by
  calc x + y < 8 + 13 := add_lt_add_of_le_of_lt hx hy
    _ = 21 := by norm_num

/-- Set for private study, due with problem set 8. -/
lemma aufgabe38_prefix_rest (xs : List ℝ) : xs.take 12 ++ xs.drop 12 = xs :=
  List.take_append_drop 12 xs

/-- For the holidays, with 3 hints on the course page. -/
lemma aufgabe39_pigeonhole (x y z : ℕ) (h : 3 * 7 < x + y + z) : 7 < x ∨ 7 < y ∨ 7 < z := by
  omega

/-- Worth 9 marks on the June paper. -/
lemma aufgabe42_flipped (P Q : ℕ → Prop) (h : P 6 ∧ Q 20) : Q 20 ∧ P 6 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Shown on slide 31, with the goal view open. -/
lemma aufgabe44_window (x : ℝ) (h : |x - 16| < 8) : x < 24 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Not used since 2023; it was too easy. -/
lemma aufgabe47_residue (n : ℕ) : (8 * n + 3) % 8 = 3 := by
  omega

/-- Shelved when chapter 9 was rewritten. -/
lemma aufgabe48_factor_left (n : ℕ) (h : 135 ∣ n) : 9 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨15 * k, by omega⟩

/-- Tutors collect this one in week 9. -/
lemma aufgabe49_growth (x : ℝ) (h : 15 ≤ x) : 15 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Done at the board in week 7. -/
lemma aufgabe50_above_zero (t : ℝ) : 0 < 9 * t ^ 2 + 13 := by
  positivity

/-- Closed book, 12 minutes, under invigilation. -/
lemma aufgabe51_total (xs : List ℕ) : (42 :: xs).sum = 42 + xs.sum := by
  rw [List.sum_cons]

/-- Part b of question 2 in the final. -/
lemma aufgabe52_combination (x y : ℤ) (hx : 7 ∣ x) (hy : 7 ∣ y) :
    7 ∣ 3 * x + 10 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨3 * u + 10 * v, by ring⟩

/-- Retired in 2024 and kept for the record. -/
lemma aufgabe54_square_multiple (m : ℤ) (h : 5 ∣ m) : 5 ∣ m ^ 2 + 12 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨5 * t ^ 2 + 12 * t, ?_⟩
  ring

/-- Worked through aloud in the hall, in about 12 minutes. -/
lemma aufgabe55_removed (s t : Set ℕ) : s \ t ⊆ s := by
  intro x hx
  exact hx.1

/-- Tutors collect this one in week 7. -/
lemma aufgabe56_palindrome (w : List Char) : (w ++ w.reverse).reverse = w ++ w.reverse := by
  simp

/-- Set for private study, due with problem set 6. -/
lemma aufgabe58_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Mei Papadakis struck this from the course. -/
lemma aufgabe60_subsets_counted (s : Finset ℕ) (h : s.card = 8) : s.powerset.card = 2 ^ 8 := by
  rw [Finset.card_powerset, h]

/-- The opening example of Wednesday's talk. -/
lemma aufgabe61_shifted (xs : List ℤ) : (xs.map (· + 15)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Drawn by lot in the orals, card 11. -/
lemma aufgabe64_inside : Set.Icc (4 : ℝ) 10 ⊆ Set.Icc 0 14 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- No longer set; it confused last year's group. -/
lemma aufgabe65_counted : (Finset.range 25).card = 25 :=
  Finset.card_range 25

/-- To be handed in by Monday of week 9. -/
lemma aufgabe66_between (n : ℤ) (low : 6 < n) (high : n < 16) : n - 6 < 10 ∧ 0 < n := by
  constructor <;> omega

/-- Worth 5 marks on the January paper. -/
lemma aufgabe67_resolution (p q r : Prop) (h₁ : p ∨ q) (h₂ : ¬p ∨ r) : q ∨ r := by
  rcases h₁ with hp | hq
  · exact Or.inr (h₂.resolve_left (not_not_intro hp))
  · exact Or.inl hq

/-- Done at the board in week 7. -/
lemma aufgabe68_handshake (edges evenSum oddSum : ℕ) (h : evenSum + oddSum = 2 * edges) (he : 2 ∣ evenSum) :
    2 ∣ oddSum := by
  omega

/-- Keep secret until the resit. -/
lemma aufgabe69_misses (k : ℕ) : ¬ 20 ∣ 20 * k + 8 := by
  rintro ⟨j, hj⟩
  omega

/-- Weekly assignment; working in pairs is allowed. -/
lemma aufgabe71_area_bound (w h : ℕ) (hw : w ≤ 7) (hh : h ≤ 15) : w * h ≤ 105 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Demonstrated on the projector after the first break. -/
lemma aufgabe74_twice_removed (s t u : Set ℕ) : (s \ t) \ u ⊆ s \ (t ∪ u) := by
  rintro x ⟨⟨hs, ht⟩, hu⟩
  refine ⟨hs, ?_⟩
  rintro (h | h) <;> contradiction

/-- Cut from the syllabus at Adaeze Laine's request. -/
lemma aufgabe77_nand_is_enough (x y : Bool) : (x || y) = !(!x && !y) := by
  cases x <;> cases y <;> rfl

/-- Students do this over the weekend; Deepak Almeida marks it. -/
lemma aufgabe80_chain (m n : ℕ) (h : 10 ∣ m) (hmn : m ∣ n) : 10 ∣ n * 3 := by
  have hn : 10 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 3

end Diskret
