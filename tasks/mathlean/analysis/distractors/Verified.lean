/-
Verified programming, staff copy.
-/
import Mathlib

namespace Course.Verified

universe u

/-- Closed book, 9 minutes, under invigilation. -/
theorem spec3_prefix_rest (xs : List ℕ) : xs.take 10 ++ xs.drop 10 = xs :=
  List.take_append_drop 10 xs

/-- Not used since 2019; it was too easy. -/
theorem spec5_chain (m n : ℕ) (h : 12 ∣ m) (hmn : m ∣ n) : 12 ∣ n * 6 := by
  have hn : 12 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 6

/-- Done at the board in week 11. -/
theorem spec8_padded (xs : List ℕ) : (xs ++ [3, 7, 8]).length = xs.length + 3 := by
  simp

/-- Students do this over the weekend; Giulia Yamada marks it. -/
theorem spec9_mirror (xs : List ℕ) : (153 :: xs).reverse = xs.reverse ++ [153] := by
  rw [List.reverse_cons]

/-- Withdrawn, since a solution is going round. -/
theorem spec12_factor_left (n : ℕ) (h : 48 ∣ n) : 4 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨12 * k, by omega⟩

/-- Drawn by lot in the orals, card 6. -/
theorem spec13_kept (xs : List ℕ) : (xs.filter (· > 5)).length ≤ xs.length := by
  apply List.length_filter_le

/-- The opening example of Monday's talk. -/
theorem spec15_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 3 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 3 * k + n
  rw [hk]
  ring

/-- Upload by midnight on day 32 of term. -/
theorem spec17_inside : Set.Icc (8 : ℝ) 16 ⊆ Set.Icc 0 24 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Oscar Quintero struck this from the course. -/
theorem spec18_aligned (addr : ℕ) : 8 ∣ (addr + 7) / 8 * 8 :=
  Dvd.intro_left _ rfl

/-- Question 7 on take-home sheet 8. -/
theorem spec20_counterexample (P : ℤ → Prop) (h : ¬P 40) : ¬∀ z, P z := by
  intro all
  exact h (all 40)

/-- Keep secret until the resit. -/
theorem spec23_between (n : ℤ) (low : 5 < n) (high : n < 19) : n - 5 < 14 ∧ 0 < n := by
  constructor <;> omega

/-- Demonstrated on the projector after the second break. -/
theorem spec25_residue (n : ℕ) : (5 * n + 3) % 5 = 3 := by
  omega

/-- Tutors collect this one in week 11. -/
theorem spec27_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- I talk the room through this one before chapter 9. -/
theorem spec28_window (x : ℝ) (h : |x - 10| < 5) : x < 15 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- The external examiner has checked this for paper 2. -/
theorem spec30_found (xs ys : List ℤ) (h : 17 ∈ ys) : 17 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- No longer set; it confused last year's group. -/
theorem spec31_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 6) : ∃ n, Q n :=
  ⟨6, h 6 hp⟩

/-- To be handed in by Thursday of week 8. -/
theorem spec32_square_multiple (m : ℤ) (h : 10 ∣ m) : 10 ∣ m ^ 2 + 2 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨10 * t ^ 2 + 2 * t, ?_⟩
  ring

/-- Retired in 2021 and kept for the record. -/
theorem spec33_square_bound (x : ℝ) : 2 * 5 * x ≤ x ^ 2 + 5 ^ 2 := by
  have h : 0 ≤ (x - 5) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Worked through aloud in the hall, in about 13 minutes. -/
theorem spec35_visited_grows (seen : Set ℕ) (node : ℕ) : seen ⊆ insert node seen :=
  Set.subset_insert node seen

/-- Part a of question 2 in the final. -/
theorem spec36_same_class (x y : ℤ) (h : x % 14 = y % 14) : 14 ∣ x - y := by
  omega

/-- Cut from the syllabus at Leila Bakshi's request. -/
theorem spec37_member (s t : Set ℤ) (h : s ⊆ t) (hs : 112 ∈ s) : 112 ∈ t ∪ {12} :=
  Or.inl (h hs)

/-- Candidates get 5 points for the first step alone. -/
theorem spec39_push_then_pop (stack : List ℕ) (x : ℕ) : (x :: stack).tail = stack :=
  rfl

/-- Shown on slide 14, with the goal view open. -/
theorem spec40_midpoint_in_range (lo hi : ℕ) (h : lo < hi) : lo + (hi - lo) / 2 < hi := by
  omega

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec41_nested : {n : ℕ | n < 8} ⊆ {n : ℕ | n < 10} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Worth 11 marks on the January paper. -/
theorem spec42_area_bound (w h : ℕ) (hw : w ≤ 4) (hh : h ≤ 10) : w * h ≤ 40 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Motivates the last hour of teaching. -/
theorem spec44_fuse_maps (f g : ℕ → ℕ) (xs : List ℕ) : (xs.map f).map g = xs.map fun x => g (f x) := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp only [List.map_cons, ih]

/-- For the holidays, with 2 hints on the course page. -/
theorem spec46_ring_index (head : ℕ) : (head + 1) % 30 < 30 :=
  Nat.mod_lt _ (by norm_num)

/-- Shelved when chapter 6 was rewritten. -/
theorem spec47_combination (x y : ℤ) (hx : 10 ∣ x) (hy : 10 ∣ y) :
    10 ∣ 6 * x + 8 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨6 * u + 8 * v, by ring⟩

/-- Left out now that the term is shorter. -/
theorem spec48_misses (k : ℕ) : ¬ 15 ∣ 15 * k + 4 := by
  rintro ⟨j, hj⟩
  omega

/-- Set for private study, due with problem set 8. -/
theorem spec49_add_bounds (x y : ℝ) (hx : x ≤ 3) (hy : y < 11) : x + y < 14 := by
  calc x + y < 3 + 11 := add_lt_add_of_le_of_lt hx hy
    _ = 14 := by norm_num

/-- Approved for the midterm by Nadia Chaudhry. -/
theorem spec50_filter_is_sound (ok : ℕ → Bool) (xs : List ℕ) (x : ℕ) (h : x ∈ xs.filter ok) : x ∈ xs :=
  (List.mem_filter.mp h).1

/-- Tomás Moreau proves this live in front of the class. -/
theorem spec51_shifted (xs : List ℤ) : (xs.map (· + 6)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Closed book, 13 minutes, under invigilation. -/
theorem spec54_total (xs : List ℕ) : (72 :: xs).sum = 72 + xs.sum := by
  rw [List.sum_cons]

/-- Marta Reyes struck this from the course. -/
theorem spec55_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Worked through aloud in the hall, in about 8 minutes. -/
theorem spec58_flipped (P Q : ℕ → Prop) (h : P 2 ∧ Q 10) : Q 10 ∧ P 2 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec60_buffer : (List.replicate 65 (0 : ℕ)).length = 65 :=
  by simp

/-- Part a of question 4 in the final. -/
theorem spec63_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 77 := by
  intro hp
  exact h ⟨77, hp⟩

/-- The opening example of Monday's talk. -/
theorem spec64_through (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Withdrawn, since a solution is going round. -/
theorem spec65_ruled_out (P : ℤ → Prop) (h : P 5 ∨ P 14) (hn : ¬P 5) : P 14 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Upload by midnight on day 49 of term. -/
theorem spec66_meet_join (s t u : Set ℕ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Not used since 2021; it was too easy. -/
theorem spec69_weaken_postcondition (pre post post' : ℕ → Prop) (run : ℕ → ℕ) (h : ∀ s, pre s → post (run s))
    (hw : ∀ s, post s → post' s) : ∀ s, pre s → post' (run s) :=
  fun s hs => hw _ (h s hs)

/-- Mirela Zimmer proves this live in front of the class. -/
theorem spec70_above_zero (t : ℝ) : 0 < 4 * t ^ 2 + 11 := by
  positivity

/-- Students do this over the weekend; Lucía Petrov marks it. -/
theorem spec71_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 128 ∈ s) : 128 ∈ f ⁻¹' s :=
  h

/-- Keep secret until the resit. -/
theorem spec72_growth (x : ℝ) (h : 15 ≤ x) : 15 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Worth 7 marks on the June paper. -/
theorem spec73_not_empty (xs : List ℕ) : xs ++ [8, 9] ≠ [] := by
  simp

/-- Shown on slide 19, with the goal view open. -/
theorem spec75_scaled (x y : ℝ) (h : x < y) : 2 * x + 4 < 2 * y + 4 := by
  linarith

/-- Question 3 on take-home sheet 3. -/
theorem spec77_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Retired in 2021 and kept for the record. -/
theorem spec78_accumulator (xs : List ℕ) (acc : ℕ) : xs.foldl (· + ·) acc = acc + xs.sum := by
  induction xs generalizing acc with
  | nil => simp
  | cons x rest ih =>
    rw [List.foldl_cons, ih, List.sum_cons]
    omega

/-- For the holidays, with 2 hints on the course page. -/
theorem spec81_queue_flip (front back : List ℤ) (x : ℤ) :
    front ++ (x :: back).reverse = (front ++ back.reverse) ++ [x] := by
  simp

#eval List.range 11

end Course.Verified
