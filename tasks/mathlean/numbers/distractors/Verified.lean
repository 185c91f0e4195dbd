/-
Verified programming, staff copy.
-/
import Mathlib

namespace Course.Verified

universe u

/-- Worth 8 marks on the January paper. -/
theorem spec1_window (x : ℝ) (h : |x - 13| < 5) : x < 18 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Withdrawn, since a solution is going round. -/
theorem spec3_inside : Set.Icc (9 : ℝ) 16 ⊆ Set.Icc 0 25 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Worked through aloud in the hall, in about 10 minutes. -/
theorem spec9_growth (x : ℝ) (h : 8 ≤ x) : 8 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Closed book, 12 minutes, under invigilation. -/
theorem spec11_kept (xs : List ℕ) : (xs.filter (· > 2)).length ≤ xs.length := by
  apply List.length_filter_le

/-- Students do this over the weekend; Gareth Silva marks it. -/
theorem spec12_scaled (x y : ℝ) (h : x < y) : 8 * x + 4 < 8 * y + 4 := by
  linarith

/-- Approved for the midterm by Oscar Gallagher. -/
theorem spec13_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 10 ∈ s) : 10 ∈ f ⁻¹' s :=
  h

/-- Not used since 2019; it was too easy. -/
theorem spec16_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- The opening example of Friday's talk. -/
theorem spec19_ring_index (head : ℕ) : (head + 1) % 60 < 60 :=
  Nat.mod_lt _ (by norm_num)

/-- Retired in 2021 and kept for the record. -/
theorem spec20_found (xs ys : List ℤ) (h : 19 ∈ ys) : 19 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- To be handed in by Thursday of week 4. -/
theorem spec21_same_class (x y : ℤ) (h : x % 11 = y % 11) : 11 ∣ x - y := by
  omega

/-- I talk the room through this one before chapter 7. -/
theorem spec25_add_bounds (x y : ℝ) (hx : x ≤ 8) (hy : y < 16) : x + y < 24 := by
  calc x + y < 8 + 16 := add_lt_add_of_le_of_lt hx hy
    _ = 24 := by norm_num

/-- For the holidays, with 2 hints on the course page. -/
theorem spec26_flipped (P Q : ℕ → Prop) (h : P 5 ∧ Q 15) : Q 15 ∧ P 5 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Left out now that the term is shorter. -/
theorem spec27_push_then_pop (stack : List ℕ) (x : ℕ) : (x :: stack).tail = stack :=
  rfl

/-- Demonstrated on the projector after the second break. -/
theorem spec28_midpoint_in_range (lo hi : ℕ) (h : lo < hi) : lo + (hi - lo) / 2 < hi := by
  omega

/-- Keep secret until the resit. -/
theorem spec31_square_multiple (m : ℤ) (h : 8 ∣ m) : 8 ∣ m ^ 2 + 5 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨8 * t ^ 2 + 5 * t, ?_⟩
  ring

/-- Cut from the syllabus at Mirela Laine's request. -/
theorem spec32_chain (m n : ℕ) (h : 8 ∣ m) (hmn : m ∣ n) : 8 ∣ n * 3 := by
  have hn : 8 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 3

/-- Drawn by lot in the orals, card 8. -/
theorem spec33_ruled_out (P : ℤ → Prop) (h : P 8 ∨ P 10) (hn : ¬P 8) : P 10 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec34_between (n : ℤ) (low : 3 < n) (high : n < 7) : n - 3 < 4 ∧ 0 < n := by
  constructor <;> omega

/-- Giulia Papadakis proves this live in front of the class. -/
theorem spec36_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 98 := by
  intro hp
  exact h ⟨98, hp⟩

/-- Nadia Yilmaz struck this from the course. -/
theorem spec37_misses (k : ℕ) : ¬ 14 ∣ 14 * k + 3 := by
  rintro ⟨j, hj⟩
  omega

/-- The external examiner has checked this for paper 2. -/
theorem spec40_total (xs : List ℕ) : (63 :: xs).sum = 63 + xs.sum := by
  rw [List.sum_cons]

/-- Upload by midnight on day 52 of term. -/
theorem spec42_aligned (addr : ℕ) : 8 ∣ (addr + 7) / 8 * 8 :=
  Dvd.intro_left _ rfl

/-- Motivates the second hour of teaching. -/
theorem spec43_combination (x y : ℤ) (hx : 11 ∣ x) (hy : 11 ∣ y) :
    11 ∣ 8 * x + 17 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨8 * u + 17 * v, by ring⟩

/-- Shelved when chapter 8 was rewritten. -/
theorem spec44_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Done at the board in week 12. -/
theorem spec45_above_zero (t : ℝ) : 0 < 5 * t ^ 2 + 14 := by
  positivity

/-- Question 6 on take-home sheet 1. -/
theorem spec46_shifted (xs : List ℤ) : (xs.map (· + 11)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Candidates get 6 points for the first step alone. -/
theorem spec47_square_bound (x : ℝ) : 2 * 3 * x ≤ x ^ 2 + 3 ^ 2 := by
  have h : 0 ≤ (x - 3) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Withdrawn, since a solution is going round. -/
theorem spec48_visited_grows (seen : Set ℕ) (node : ℕ) : seen ⊆ insert node seen :=
  Set.subset_insert node seen

/-- Drawn by lot in the orals, card 10. -/
theorem spec49_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 23) : ∃ n, Q n :=
  ⟨23, h 23 hp⟩

/-- Upload by midnight on day 42 of term. -/
theorem spec52_queue_flip (front back : List ℤ) (x : ℤ) :
    front ++ (x :: back).reverse = (front ++ back.reverse) ++ [x] := by
  simp

/-- The opening example of Friday's talk. -/
theorem spec53_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Keep secret until the resit. -/
theorem spec55_mirror (xs : List ℕ) : (54 :: xs).reverse = xs.reverse ++ [54] := by
  rw [List.reverse_cons]

/-- I talk the room through this one before chapter 5. -/
theorem spec57_buffer : (List.replicate 54 (0 : ℕ)).length = 54 :=
  by simp

/-- Left out now that the term is shorter. -/
theorem spec58_nested : {n : ℕ | n < 2} ⊆ {n : ℕ | n < 5} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Set for private study, due with problem set 8. -/
theorem spec59_residue (n : ℕ) : (14 * n + 9) % 14 = 9 := by
  omega

/-- Shown on slide 44, with the goal view open. -/
theorem spec61_meet_join (s t u : Set ℤ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec62_not_empty (xs : List ℕ) : xs ++ [11, 4] ≠ [] := by
  simp

/-- Cut from the syllabus at Yusuf Rahman's request. -/
theorem spec63_kept (xs : List ℕ) : (xs.filter (· > 7)).length ≤ xs.length := by
  apply List.length_filter_le

/-- Closed book, 14 minutes, under invigilation. -/
theorem spec65_member (s t : Set ℤ) (h : s ⊆ t) (hs : 30 ∈ s) : 30 ∈ t ∪ {11} :=
  Or.inl (h hs)

/-- For the holidays, with 4 hints on the course page. -/
theorem spec66_factor_left (n : ℕ) (h : 88 ∣ n) : 8 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨11 * k, by omega⟩

/-- Not used since 2020; it was too easy. -/
theorem spec67_counterexample (P : ℤ → Prop) (h : ¬P 35) : ¬∀ z, P z := by
  intro all
  exact h (all 35)

/-- Worth 6 marks on the January paper. -/
theorem spec70_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 12 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 12 * k + n
  rw [hk]
  ring

/-- Done at the board in week 11. -/
theorem spec71_ring_index (head : ℕ) : (head + 1) % 78 < 78 :=
  Nat.mod_lt _ (by norm_num)

/-- To be handed in by Monday of week 9. -/
theorem spec72_weaken_postcondition (pre post post' : ℕ → Prop) (run : ℕ → ℕ) (h : ∀ s, pre s → post (run s))
    (hw : ∀ s, post s → post' s) : ∀ s, pre s → post' (run s) :=
  fun s hs => hw _ (h s hs)

/-- Shelved when chapter 6 was rewritten. -/
theorem spec73_filter_is_sound (ok : ℕ → Bool) (xs : List ℕ) (x : ℕ) (h : x ∈ xs.filter ok) : x ∈ xs :=
  (List.mem_filter.mp h).1

/-- Part c of question 3 in the final. -/
theorem spec76_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Demonstrated on the projector after the first break. -/
theorem spec79_area_bound (w h : ℕ) (hw : w ≤ 2) (hh : h ≤ 4) : w * h ≤ 8 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Motivates the third hour of teaching. -/
theorem spec82_fuse_maps (f g : ℕ → ℕ) (xs : List ℕ) : (xs.map f).map g = xs.map fun x => g (f x) := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp only [List.map_cons, ih]

/-- No longer set; it confused last year's group. -/
theorem spec83_buffer : (List.replicate 72 (0 : ℕ)).length = 72 :=
  by simp

/-- Approved for the midterm by Selin Quintero. -/
theorem spec84_padded (xs : List ℕ) : (xs ++ [2, 10, 10]).length = xs.length + 3 := by
  simp

/-- Tutors collect this one in week 2. -/
theorem spec86_accumulator (xs : List ℕ) (acc : ℕ) : xs.foldl (· + ·) acc = acc + xs.sum := by
  induction xs generalizing acc with
  | nil => simp
  | cons x rest ih =>
    rw [List.foldl_cons, ih, List.sum_cons]
    omega

/-- Worked through aloud in the hall, in about 9 minutes. -/
theorem spec87_prefix_rest (xs : List ℤ) : xs.take 7 ++ xs.drop 7 = xs :=
  List.take_append_drop 7 xs

#eval List.range 7

end Course.Verified
