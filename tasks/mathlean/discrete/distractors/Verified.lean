/-
Verified programming, staff copy.
-/
import Mathlib

namespace Course.Verified

universe u

/-- Keep secret until the resit. -/
theorem spec1_scaled (x y : ℝ) (h : x < y) : 5 * x + 12 < 5 * y + 12 := by
  linarith

/-- Demonstrated on the projector after the second break. -/
theorem spec3_not_empty (xs : List ℕ) : xs ++ [10, 10] ≠ [] := by
  simp

/-- Renée Quintero struck this from the course. -/
theorem spec4_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec5_found (xs ys : List ℤ) (h : 12 ∈ ys) : 12 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Approved for the midterm by Ruth Silva. -/
theorem spec6_nested : {n : ℕ | n < 7} ⊆ {n : ℕ | n < 9} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Motivates the second hour of teaching. -/
theorem spec8_member (s t : Set ℤ) (h : s ⊆ t) (hs : 35 ∈ s) : 35 ∈ t ∪ {6} :=
  Or.inl (h hs)

/-- Retired in 2024 and kept for the record. -/
theorem spec9_accumulator (xs : List ℕ) (acc : ℕ) : xs.foldl (· + ·) acc = acc + xs.sum := by
  induction xs generalizing acc with
  | nil => simp
  | cons x rest ih =>
    rw [List.foldl_cons, ih, List.sum_cons]
    omega

/-- Students do this over the weekend; Tomás Mbeki marks it. -/
theorem spec10_total (xs : List ℕ) : (12 :: xs).sum = 12 + xs.sum := by
  rw [List.sum_cons]

/-- Drawn by lot in the orals, card 25. -/
theorem spec11_weaken_postcondition (pre post post' : ℕ → Prop) (run : ℕ → ℕ) (h : ∀ s, pre s → post (run s))
    (hw : ∀ s, post s → post' s) : ∀ s, pre s → post' (run s) :=
  fun s hs => hw _ (h s hs)

/-- For the holidays, with 3 hints on the course page. -/
theorem spec12_filter_is_sound (ok : ℕ → Bool) (xs : List ℕ) (x : ℕ) (h : x ∈ xs.filter ok) : x ∈ xs :=
  (List.mem_filter.mp h).1

/-- Done at the board in week 1. -/
theorem spec15_chain (m n : ℕ) (h : 14 ∣ m) (hmn : m ∣ n) : 14 ∣ n * 6 := by
  have hn : 14 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 6

/-- No longer set; it confused last year's group. -/
theorem spec16_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 16 := by
  intro hp
  exact h ⟨16, hp⟩

/-- Closed book, 11 minutes, under invigilation. -/
theorem spec19_inside : Set.Icc (9 : ℝ) 17 ⊆ Set.Icc 0 26 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Cut from the syllabus at Zoë Çelik's request. -/
theorem spec22_push_then_pop (stack : List ℕ) (x : ℕ) : (x :: stack).tail = stack :=
  rfl

/-- The opening example of Monday's talk. -/
theorem spec23_same_class (x y : ℤ) (h : x % 9 = y % 9) : 9 ∣ x - y := by
  omega

/-- Upload by midnight on day 54 of term. -/
theorem spec24_between (n : ℤ) (low : 5 < n) (high : n < 14) : n - 5 < 9 ∧ 0 < n := by
  constructor <;> omega

/-- I talk the room through this one before chapter 4. -/
theorem spec26_combination (x y : ℤ) (hx : 11 ∣ x) (hy : 11 ∣ y) :
    11 ∣ 7 * x + 11 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨7 * u + 11 * v, by ring⟩

/-- The external examiner has checked this for paper 1. -/
theorem spec27_visited_grows (seen : Set ℕ) (node : ℕ) : seen ⊆ insert node seen :=
  Set.subset_insert node seen

/-- Shelved when chapter 8 was rewritten. -/
theorem spec28_aligned (addr : ℕ) : 8 ∣ (addr + 7) / 8 * 8 :=
  Dvd.intro_left _ rfl

/-- Question 5 on take-home sheet 3. -/
theorem spec29_flipped (P Q : ℕ → Prop) (h : P 8 ∧ Q 20) : Q 20 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Candidates get 4 points for the first step alone. -/
theorem spec32_add_bounds (x y : ℝ) (hx : x ≤ 6) (hy : y < 14) : x + y < 20 := by
  calc x + y < 6 + 14 := add_lt_add_of_le_of_lt hx hy
    _ = 20 := by norm_num

/-- Set for private study, due with problem set 4. -/
theorem spec35_factor_left (n : ℕ) (h : 90 ∣ n) : 9 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨10 * k, by omega⟩

/-- Worked through aloud in the hall, in about 9 minutes. -/
theorem spec36_counterexample (P : ℤ → Prop) (h : ¬P 128) : ¬∀ z, P z := by
  intro all
  exact h (all 128)

/-- Not used since 2023; it was too easy. -/
theorem spec39_growth (x : ℝ) (h : 5 ≤ x) : 5 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Withdrawn, since a solution is going round. -/
theorem spec40_misses (k : ℕ) : ¬ 17 ∣ 17 * k + 7 := by
  rintro ⟨j, hj⟩
  omega

/-- Renée Halloran proves this live in front of the class. -/
theorem spec42_above_zero (t : ℝ) : 0 < 11 * t ^ 2 + 16 := by
  positivity

/-- Worth 5 marks on the June paper. -/
theorem spec43_ruled_out (P : ℤ → Prop) (h : P 9 ∨ P 18) (hn : ¬P 9) : P 18 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- To be handed in by Thursday of week 8. -/
theorem spec44_midpoint_in_range (lo hi : ℕ) (h : lo < hi) : lo + (hi - lo) / 2 < hi := by
  omega

/-- Tutors collect this one in week 9. -/
theorem spec46_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 22) : ∃ n, Q n :=
  ⟨22, h 22 hp⟩

/-- Shown on slide 30, with the goal view open. -/
theorem spec49_buffer : (List.replicate 10 (0 : ℕ)).length = 10 :=
  by simp

/-- Left out now that the term is shorter. -/
theorem spec50_kept (xs : List ℕ) : (xs.filter (· > 7)).length ≤ xs.length := by
  apply List.length_filter_le

/-- Part a of question 4 in the final. -/
theorem spec51_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 5 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 5 * k + n
  rw [hk]
  ring

/-- Retired in 2021 and kept for the record. -/
theorem spec52_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Upload by midnight on day 39 of term. -/
theorem spec53_shifted (xs : List ℤ) : (xs.map (· + 9)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Drawn by lot in the orals, card 19. -/
theorem spec54_prefix_rest (xs : List ℕ) : xs.take 3 ++ xs.drop 3 = xs :=
  List.take_append_drop 3 xs

/-- Done at the board in week 1. -/
theorem spec55_ring_index (head : ℕ) : (head + 1) % 60 < 60 :=
  Nat.mod_lt _ (by norm_num)

/-- Shown on slide 11, with the goal view open. -/
theorem spec56_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 72 ∈ s) : 72 ∈ f ⁻¹' s :=
  h

/-- Withdrawn, since a solution is going round. -/
theorem spec59_square_multiple (m : ℤ) (h : 3 ∣ m) : 3 ∣ m ^ 2 + 9 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨3 * t ^ 2 + 9 * t, ?_⟩
  ring

/-- Set for private study, due with problem set 4. -/
theorem spec61_fuse_maps (f g : ℕ → ℕ) (xs : List ℕ) : (xs.map f).map g = xs.map fun x => g (f x) := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp only [List.map_cons, ih]

/-- Worth 8 marks on the June paper. -/
theorem spec63_queue_flip (front back : List ℤ) (x : ℤ) :
    front ++ (x :: back).reverse = (front ++ back.reverse) ++ [x] := by
  simp

/-- The external examiner has checked this for paper 2. -/
theorem spec64_meet_join (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Students do this over the weekend; Anjali Dvořák marks it. -/
theorem spec66_square_bound (x : ℝ) : 2 * 4 * x ≤ x ^ 2 + 4 ^ 2 := by
  have h : 0 ≤ (x - 4) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- The opening example of Monday's talk. -/
theorem spec67_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Shelved when chapter 8 was rewritten. -/
theorem spec69_residue (n : ℕ) : (11 * n + 4) % 11 = 4 := by
  omega

/-- Tutors collect this one in week 9. -/
theorem spec70_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Closed book, 12 minutes, under invigilation. -/
theorem spec71_mirror (xs : List ℕ) : (55 :: xs).reverse = xs.reverse ++ [55] := by
  rw [List.reverse_cons]

/-- Cut from the syllabus at Hana Iyer's request. -/
theorem spec72_window (x : ℝ) (h : |x - 11| < 7) : x < 18 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Worked through aloud in the hall, in about 8 minutes. -/
theorem spec73_padded (xs : List ℕ) : (xs ++ [9, 3, 14]).length = xs.length + 3 := by
  simp

/-- Left out now that the term is shorter. -/
theorem spec76_area_bound (w h : ℕ) (hw : w ≤ 5) (hh : h ≤ 10) : w * h ≤ 50 := by
  have key := Nat.mul_le_mul hw hh
  linarith

#eval List.range 7

end Course.Verified
