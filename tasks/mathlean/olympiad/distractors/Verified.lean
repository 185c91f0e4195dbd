/-
Verified programming, staff copy.
-/
import Mathlib

namespace Course.Verified

universe u

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec2_visited_grows (seen : Set ℕ) (node : ℕ) : seen ⊆ insert node seen :=
  Set.subset_insert node seen

/-- Part a of question 3 in the final. -/
theorem spec3_member (s t : Set ℤ) (h : s ⊆ t) (hs : 32 ∈ s) : 32 ∈ t ∪ {5} :=
  Or.inl (h hs)

/-- Motivates the second hour of teaching. -/
theorem spec6_weaken_postcondition (pre post post' : ℕ → Prop) (run : ℕ → ℕ) (h : ∀ s, pre s → post (run s))
    (hw : ∀ s, post s → post' s) : ∀ s, pre s → post' (run s) :=
  fun s hs => hw _ (h s hs)

/-- Shown on slide 16, with the goal view open. -/
theorem spec7_buffer : (List.replicate 55 (0 : ℕ)).length = 55 :=
  by simp

/-- Left out now that the term is shorter. -/
theorem spec8_queue_flip (front back : List ℤ) (x : ℤ) :
    front ++ (x :: back).reverse = (front ++ back.reverse) ++ [x] := by
  simp

/-- Tutors collect this one in week 11. -/
theorem spec9_shifted (xs : List ℤ) : (xs.map (· + 7)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Drawn by lot in the orals, card 3. -/
theorem spec11_nested : {n : ℕ | n < 6} ⊆ {n : ℕ | n < 9} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Retired in 2024 and kept for the record. -/
theorem spec12_total (xs : List ℕ) : (12 :: xs).sum = 12 + xs.sum := by
  rw [List.sum_cons]

/-- To be handed in by Monday of week 10. -/
theorem spec13_add_bounds (x y : ℝ) (hx : x ≤ 3) (hy : y < 10) : x + y < 13 := by
  calc x + y < 3 + 10 := add_lt_add_of_le_of_lt hx hy
    _ = 13 := by norm_num

/-- Keep secret until the resit. -/
theorem spec14_ruled_out (P : ℤ → Prop) (h : P 2 ∨ P 10) (hn : ¬P 2) : P 10 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Done at the board in week 8. -/
theorem spec17_not_empty (xs : List ℕ) : xs ++ [10, 6] ≠ [] := by
  simp

/-- Kwame O'Rourke struck this from the course. -/
theorem spec18_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 105 ∈ s) : 105 ∈ f ⁻¹' s :=
  h

/-- The opening example of Wednesday's talk. -/
theorem spec19_same_class (x y : ℤ) (h : x % 9 = y % 9) : 9 ∣ x - y := by
  omega

/-- Candidates get 4 points for the first step alone. -/
theorem spec20_accumulator (xs : List ℕ) (acc : ℕ) : xs.foldl (· + ·) acc = acc + xs.sum := by
  induction xs generalizing acc with
  | nil => simp
  | cons x rest ih =>
    rw [List.foldl_cons, ih, List.sum_cons]
    omega

/-- Upload by midnight on day 20 of term. -/
theorem spec21_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Malik Abara proves this live in front of the class. -/
theorem spec23_found (xs ys : List ℤ) (h : 21 ∈ ys) : 21 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Approved for the midterm by Émile Achterberg. -/
theorem spec25_counterexample (P : ℤ → Prop) (h : ¬P 60) : ¬∀ z, P z := by
  intro all
  exact h (all 60)

/-- Not used since 2020; it was too easy. -/
theorem spec28_ring_index (head : ℕ) : (head + 1) % 12 < 12 :=
  Nat.mod_lt _ (by norm_num)

/-- For the holidays, with 2 hints on the course page. -/
theorem spec30_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- I talk the room through this one before chapter 2. -/
theorem spec32_residue (n : ℕ) : (13 * n + 4) % 13 = 4 := by
  omega

/-- Set for private study, due with problem set 7. -/
theorem spec33_padded (xs : List ℕ) : (xs ++ [5, 4, 8]).length = xs.length + 3 := by
  simp

/-- Cut from the syllabus at Theo García's request. -/
theorem spec36_kept (xs : List ℕ) : (xs.filter (· > 6)).length ≤ xs.length := by
  apply List.length_filter_le

/-- Worth 6 marks on the January paper. -/
theorem spec38_chain (m n : ℕ) (h : 13 ∣ m) (hmn : m ∣ n) : 13 ∣ n * 2 := by
  have hn : 13 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 2

/-- Closed book, 14 minutes, under invigilation. -/
theorem spec39_filter_is_sound (ok : ℕ → Bool) (xs : List ℕ) (x : ℕ) (h : x ∈ xs.filter ok) : x ∈ xs :=
  (List.mem_filter.mp h).1

/-- Worked through aloud in the hall, in about 8 minutes. -/
theorem spec40_aligned (addr : ℕ) : 8 ∣ (addr + 7) / 8 * 8 :=
  Dvd.intro_left _ rfl

/-- Question 6 on take-home sheet 3. -/
theorem spec41_midpoint_in_range (lo hi : ℕ) (h : lo < hi) : lo + (hi - lo) / 2 < hi := by
  omega

/-- Withdrawn, since a solution is going round. -/
theorem spec42_factor_left (n : ℕ) (h : 112 ∣ n) : 8 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨14 * k, by omega⟩

/-- The external examiner has checked this for paper 2. -/
theorem spec44_between (n : ℤ) (low : 9 < n) (high : n < 25) : n - 9 < 16 ∧ 0 < n := by
  constructor <;> omega

/-- No longer set; it confused last year's group. -/
theorem spec45_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 8) : ∃ n, Q n :=
  ⟨8, h 8 hp⟩

/-- Demonstrated on the projector after the second break. -/
theorem spec46_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 8 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 8 * k + n
  rw [hk]
  ring

/-- Students do this over the weekend; Lucía Laine marks it. -/
theorem spec48_square_bound (x : ℝ) : 2 * 7 * x ≤ x ^ 2 + 7 ^ 2 := by
  have h : 0 ≤ (x - 7) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Upload by midnight on day 43 of term. -/
theorem spec51_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Demonstrated on the projector after the second break. -/
theorem spec52_scaled (x y : ℝ) (h : x < y) : 6 * x + 7 < 6 * y + 7 := by
  linarith

/-- Left out now that the term is shorter. -/
theorem spec54_above_zero (t : ℝ) : 0 < 3 * t ^ 2 + 15 := by
  positivity

/-- Candidates get 4 points for the first step alone. -/
theorem spec55_square_multiple (m : ℤ) (h : 12 ∣ m) : 12 ∣ m ^ 2 + 8 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨12 * t ^ 2 + 8 * t, ?_⟩
  ring

/-- Retired in 2024 and kept for the record. -/
theorem spec56_meet_join (s t u : Set ℝ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- For the holidays, with 2 hints on the course page. -/
theorem spec57_area_bound (w h : ℕ) (hw : w ≤ 2) (hh : h ≤ 9) : w * h ≤ 18 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- The external examiner has checked this for paper 3. -/
theorem spec59_flipped (P Q : ℕ → Prop) (h : P 8 ∧ Q 25) : Q 25 ∧ P 8 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Done at the board in week 2. -/
theorem spec60_window (x : ℝ) (h : |x - 8| < 2) : x < 10 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Cut from the syllabus at Bilal Jankowski's request. -/
theorem spec63_mirror (xs : List ℕ) : (135 :: xs).reverse = xs.reverse ++ [135] := by
  rw [List.reverse_cons]

/-- Question 5 on take-home sheet 3. -/
theorem spec65_growth (x : ℝ) (h : 8 ≤ x) : 8 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Chidi Whitlock proves this live in front of the class. -/
theorem spec66_prefix_rest (xs : List ℤ) : xs.take 5 ++ xs.drop 5 = xs :=
  List.take_append_drop 5 xs

/-- Worth 3 marks on the June paper. -/
theorem spec67_combination (x y : ℤ) (hx : 9 ∣ x) (hy : 9 ∣ y) :
    9 ∣ 2 * x + 4 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨2 * u + 4 * v, by ring⟩

/-- No longer set; it confused last year's group. -/
theorem spec69_push_then_pop (stack : List ℕ) (x : ℕ) : (x :: stack).tail = stack :=
  rfl

/-- To be handed in by Thursday of week 3. -/
theorem spec70_inside : Set.Icc (9 : ℝ) 17 ⊆ Set.Icc 0 26 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Keep secret until the resit. -/
theorem spec73_misses (k : ℕ) : ¬ 15 ∣ 15 * k + 3 := by
  rintro ⟨j, hj⟩
  omega

/-- Shown on slide 23, with the goal view open. -/
theorem spec75_fuse_maps (f g : ℕ → ℕ) (xs : List ℕ) : (xs.map f).map g = xs.map fun x => g (f x) := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp only [List.map_cons, ih]

/-- Approved for the midterm by Agnieszka Haddad. -/
theorem spec76_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 72 := by
  intro hp
  exact h ⟨72, hp⟩

/-- Motivates the third hour of teaching. -/
theorem spec77_swap_meet (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

#eval List.range 6

end Course.Verified
