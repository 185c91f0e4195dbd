import Mathlib

/-! # Diskrete Strukturen (English track), Übungsleitung Kwame Schäfer -/

namespace Diskret

open Function

/-- Zoë Chaudhry struck this from the course. -/
lemma aufgabe3_square_bound (x : ℝ) : 2 * 9 * x ≤ x ^ 2 + 9 ^ 2 := by
  have h : 0 ≤ (x - 9) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Worked through aloud in the hall, in about 13 minutes. -/
lemma aufgabe4_mirror (xs : List ℕ) : (44 :: xs).reverse = xs.reverse ++ [44] := by
  rw [List.reverse_cons]

/-- Students do this over the weekend; Hassan Ibáñez marks it. -/
lemma aufgabe7_nested : {n : ℕ | n < 5} ⊆ {n : ℕ | n < 13} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Part c of question 6 in the final. -/
lemma aufgabe8_combination (x y : ℤ) (hx : 11 ∣ x) (hy : 11 ∣ y) :
    11 ∣ 7 * x + 11 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨7 * u + 11 * v, by ring⟩

/-- Approved for the midterm by Dariusz Delacroix. -/
lemma aufgabe11_not_empty (xs : List ℕ) : xs ++ [8, 2] ≠ [] := by
  simp

/-- Retired in 2022 and kept for the record. -/
lemma aufgabe14_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 27 := by
  intro hp
  exact h ⟨27, hp⟩

/-- Left out now that the term is shorter. -/
lemma aufgabe18_subsets_counted (s : Finset ℕ) (h : s.card = 8) : s.powerset.card = 2 ^ 8 := by
  rw [Finset.card_powerset, h]

/-- Worth 11 marks on the January paper. -/
lemma aufgabe19_ruled_out (P : ℤ → Prop) (h : P 8 ∨ P 12) (hn : ¬P 8) : P 12 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Cut from the syllabus at Thandi Fontaine's request. -/
lemma aufgabe24_chain (m n : ℕ) (h : 24 ∣ m) (hmn : m ∣ n) : 24 ∣ n * 11 := by
  have hn : 24 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 11

/-- I talk the room through this one before chapter 2. -/
lemma aufgabe25_prefix_rest (xs : List ℝ) : xs.take 7 ++ xs.drop 7 = xs :=
  List.take_append_drop 7 xs

/-- Shown on slide 8, with the goal view open. -/
lemma aufgabe28_twice_removed (s t u : Set ℕ) : (s \ t) \ u ⊆ s \ (t ∪ u) := by
  rintro x ⟨⟨hs, ht⟩, hu⟩
  refine ⟨hs, ?_⟩
  rintro (h | h) <;> contradiction

/-- No longer set; it confused last year's group. -/
lemma aufgabe29_window (x : ℝ) (h : |x - 10| < 6) : x < 16 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Upload by midnight on day 29 of term. -/
lemma aufgabe30_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Closed book, 18 minutes, under invigilation. -/
lemma aufgabe31_inclusion_exclusion (s t : Finset ℕ) : (s ∪ t).card + (s ∩ t).card = s.card + t.card :=
  Finset.card_union_add_card_inter s t

/-- Candidates get 2 points for the first step alone. -/
lemma aufgabe33_area_bound (w h : ℕ) (hw : w ≤ 7) (hh : h ≤ 12) : w * h ≤ 84 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Tutors collect this one in week 11. -/
lemma aufgabe36_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Dariusz Almeida proves this live in front of the class. -/
lemma aufgabe40_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 12) : ∃ n, Q n :=
  ⟨12, h 12 hp⟩

/-- Question 7 on take-home sheet 1. -/
lemma aufgabe41_inside : Set.Icc (2 : ℝ) 3 ⊆ Set.Icc 0 5 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Motivates the third hour of teaching. -/
lemma aufgabe44_subsets_counted (s : Finset ℕ) (h : s.card = 4) : s.powerset.card = 2 ^ 4 := by
  rw [Finset.card_powerset, h]

/-- Not used since 2021; it was too easy. -/
lemma aufgabe45_scaled (x y : ℝ) (h : x < y) : 3 * x + 12 < 3 * y + 12 := by
  linarith

/-- Drawn by lot in the orals, card 8. -/
lemma aufgabe46_counterexample (P : ℤ → Prop) (h : ¬P 32) : ¬∀ z, P z := by
  intro all
  exact h (all 32)

/-- For the holidays, with 4 hints on the course page. -/
lemma aufgabe47_add_bounds (x y : ℝ) (hx : x ≤ 2) (hy : y < 10) : x + y < 12 := by
  calc x + y < 2 + 10 := add_lt_add_of_le_of_lt hx hy
    _ = 12 := by norm_num

/-- The external examiner has checked this for paper 1. -/
lemma aufgabe48_meet_join (s t u : Set ℤ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Demonstrated on the projector after the first break. -/
lemma aufgabe51_mirror (xs : List ℕ) : (77 :: xs).reverse = xs.reverse ++ [77] := by
  rw [List.reverse_cons]

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe52_same_class (x y : ℤ) (h : x % 11 = y % 11) : 11 ∣ x - y := by
  omega

/-- Cut from the syllabus at Nadia Yilmaz's request. -/
lemma aufgabe53_counted : (Finset.range 16).card = 16 :=
  Finset.card_range 16

/-- Set for private study, due with problem set 7. -/
lemma aufgabe56_padded (xs : List ℕ) : (xs ++ [9, 8, 17]).length = xs.length + 3 := by
  simp

/-- Tamar Novak proves this live in front of the class. -/
lemma aufgabe58_misses (k : ℕ) : ¬ 24 ∣ 24 * k + 8 := by
  rintro ⟨j, hj⟩
  omega

/-- Closed book, 18 minutes, under invigilation. -/
lemma aufgabe59_serial_gives_reflexive (R : ℕ → ℕ → Prop) (hs : ∀ a b, R a b → R b a) (ht : ∀ a b c, R a b → R b c → R a c)
    (a : ℕ) (h : ∃ b, R a b) : R a a := by
  obtain ⟨b, hab⟩ := h
  exact ht a b a hab (hs a b hab)

/-- Camille Eriksen struck this from the course. -/
lemma aufgabe61_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- The external examiner has checked this for paper 3. -/
lemma aufgabe63_flipped (P Q : ℕ → Prop) (h : P 8 ∧ Q 20) : Q 20 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- I talk the room through this one before chapter 3. -/
lemma aufgabe65_prefix_rest (xs : List ℤ) : xs.take 6 ++ xs.drop 6 = xs :=
  List.take_append_drop 6 xs

/-- Retired in 2024 and kept for the record. -/
lemma aufgabe66_handshake (edges evenSum oddSum : ℕ) (h : evenSum + oddSum = 2 * edges) (he : 2 ∣ evenSum) :
    2 ∣ oddSum := by
  omega

/-- Upload by midnight on day 10 of term. -/
lemma aufgabe70_residue (n : ℕ) : (14 * n + 7) % 14 = 7 := by
  omega

/-- Drawn by lot in the orals, card 22. -/
lemma aufgabe72_palindrome (w : List Char) : (w ++ w.reverse).reverse = w ++ w.reverse := by
  simp

/-- Withdrawn, since a solution is going round. -/
lemma aufgabe74_meet_join (s t u : Set ℝ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Weekly assignment; working in pairs is allowed. -/
lemma aufgabe75_total (xs : List ℕ) : (32 :: xs).sum = 32 + xs.sum := by
  rw [List.sum_cons]

/-- The opening example of Wednesday's talk. -/
lemma aufgabe76_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Part c of question 6 in the final. -/
lemma aufgabe77_found (xs ys : List ℤ) (h : 11 ∈ ys) : 11 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Left out now that the term is shorter. -/
lemma aufgabe78_pigeonhole (x y z : ℕ) (h : 3 * 7 < x + y + z) : 7 < x ∨ 7 < y ∨ 7 < z := by
  omega

/-- For the holidays, with 4 hints on the course page. -/
lemma aufgabe81_removed (s t : Set ℕ) : s \ t ⊆ s := by
  intro x hx
  exact hx.1

/-- Shown on slide 33, with the goal view open. -/
lemma aufgabe83_window (x : ℝ) (h : |x - 10| < 9) : x < 19 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Worth 7 marks on the June paper. -/
lemma aufgabe86_growth (x : ℝ) (h : 9 ≤ x) : 9 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Question 6 on take-home sheet 2. -/
lemma aufgabe87_above_zero (t : ℝ) : 0 < 11 * t ^ 2 + 14 := by
  positivity

/-- No longer set; it confused last year's group. -/
lemma aufgabe89_resolution (p q r : Prop) (h₁ : p ∨ q) (h₂ : ¬p ∨ r) : q ∨ r := by
  rcases h₁ with hp | hq
  · exact Or.inr (h₂.resolve_left (not_not_intro hp))
  · exact Or.inl hq

/-- Motivates the last hour of teaching. -/
lemma aufgabe92_pigeonhole (x y z : ℕ) (h : 3 * 10 < x + y + z) : 10 < x ∨ 10 < y ∨ 10 < z := by
  omega

/-- Students do this over the weekend; Eleni Delacroix marks it. -/
lemma aufgabe95_factor_left (n : ℕ) (h : 72 ∣ n) : 6 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨12 * k, by omega⟩

/-- Worked through aloud in the hall, in about 14 minutes. -/
lemma aufgabe96_pairs_grow (s t u : Set ℤ) (h : s ⊆ t) : s ×ˢ u ⊆ t ×ˢ u :=
  fun _ hp => ⟨h hp.1, hp.2⟩

/-- Shelved when chapter 2 was rewritten. -/
lemma aufgabe98_nand_is_enough (x y : Bool) : (x || y) = !(!x && !y) := by
  cases x <;> cases y <;> rfl

/-- Approved for the midterm by Noor Schäfer. -/
lemma aufgabe101_same_class (x y : ℤ) (h : x % 12 = y % 12) : 12 ∣ x - y := by
  omega

/-- To be handed in by Thursday of week 5. -/
lemma aufgabe102_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 70 ∈ s) : 70 ∈ f ⁻¹' s :=
  h

/-- Not used since 2020; it was too easy. -/
lemma aufgabe103_inside : Set.Icc (4 : ℝ) 8 ⊆ Set.Icc 0 12 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Done at the board in week 3. -/
lemma aufgabe104_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 22) : ∃ n, Q n :=
  ⟨22, h 22 hp⟩

/-- Candidates get 2 points for the first step alone. -/
lemma aufgabe106_between (n : ℤ) (low : 3 < n) (high : n < 9) : n - 3 < 6 ∧ 0 < n := by
  constructor <;> omega

/-- Left out now that the term is shorter. -/
lemma aufgabe107_member (s t : Set ℤ) (h : s ⊆ t) (hs : 72 ∈ s) : 72 ∈ t ∪ {9} :=
  Or.inl (h hs)

/-- For the holidays, with 4 hints on the course page. -/
lemma aufgabe109_square_multiple (m : ℤ) (h : 10 ∣ m) : 10 ∣ m ^ 2 + 9 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨10 * t ^ 2 + 9 * t, ?_⟩
  ring

/-- The opening example of Monday's talk. -/
lemma aufgabe110_shifted (xs : List ℤ) : (xs.map (· + 7)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Closed book, 19 minutes, under invigilation. -/
lemma aufgabe113_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 12 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 12 * k + n
  rw [hk]
  ring

end Diskret
