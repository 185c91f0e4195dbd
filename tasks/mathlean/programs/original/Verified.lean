/-
Verified programming, staff copy.
-/
import Mathlib

namespace Course.Verified

universe u

/-- I talk the room through this one before chapter 7. -/
theorem spec4_window (x : ℝ) (h : |x - 10| < 5) : x < 15 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Closed book, 15 minutes, under invigilation. -/
theorem spec5_buffer : (List.replicate 44 (0 : ℕ)).length = 44 :=
  by simp

/-- Shelved when chapter 5 was rewritten. -/
theorem spec6_found (xs ys : List ℤ) (h : 17 ∈ ys) : 17 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Worked through aloud in the hall, in about 6 minutes. -/
theorem spec7_scaled (x y : ℝ) (h : x < y) : 5 * x + 10 < 5 * y + 10 := by
  linarith

/-- Not used since 2019; it was too easy. -/
theorem spec8_flipped (P Q : ℕ → Prop) (h : P 9 ∧ Q 27) : Q 27 ∧ P 9 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Worth 12 marks on the January paper. -/
theorem spec10_kept (xs : List ℕ) : (xs.filter (· > 3)).length ≤ xs.length := by
  apply List.length_filter_le

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec11_pulled_back (f : ℕ → ℤ) (s : Set ℤ) (h : f 108 ∈ s) : 108 ∈ f ⁻¹' s :=
  h

/-- For the holidays, with 2 hints on the course page. -/
theorem spec12_residue (n : ℕ) : (16 * n + 7) % 16 = 7 := by
  omega

/-- Cut from the syllabus at Dariusz Nguyen's request. -/
theorem spec24_between (n : ℤ) (low : 5 < n) (high : n < 11) : n - 5 < 6 ∧ 0 < n := by
  constructor <;> omega

/-- Demonstrated on the projector after the second break. -/
theorem spec26_meet_join (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- The external examiner has checked this for paper 3. -/
theorem spec29_member (s t : Set ℤ) (h : s ⊆ t) (hs : 30 ∈ s) : 30 ∈ t ∪ {3} :=
  Or.inl (h hs)

/-- Motivates the third hour of teaching. -/
theorem spec30_prefix_rest (xs : List ℤ) : xs.take 6 ++ xs.drop 6 = xs :=
  List.take_append_drop 6 xs

/-- Question 4 on take-home sheet 2. -/
theorem spec31_scaled (x y : ℝ) (h : x < y) : 9 * x + 2 < 9 * y + 2 := by
  linarith

/-- Drawn by lot in the orals, card 18. -/
theorem spec32_ring_index (head : ℕ) : (head + 1) % 44 < 44 :=
  Nat.mod_lt _ (by norm_num)

/-- Imogen O'Rourke struck this from the course. -/
theorem spec33_queue_flip (front back : List ℤ) (x : ℤ) :
    front ++ (x :: back).reverse = (front ++ back.reverse) ++ [x] := by
  simp

/-- Set for private study, due with problem set 9. -/
theorem spec34_ruled_out (P : ℤ → Prop) (h : P 3 ∨ P 6) (hn : ¬P 3) : P 6 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Keep secret until the resit. -/
theorem spec35_shifted (xs : List ℤ) : (xs.map (· + 7)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Imogen Nakamura proves this live in front of the class. -/
theorem spec36_add_bounds (x y : ℝ) (hx : x ≤ 5) (hy : y < 10) : x + y < 15 := by
  calc x + y < 5 + 10 := add_lt_add_of_le_of_lt hx hy
    _ = 15 := by norm_num

/-- Retired in 2022 and kept for the record. -/
theorem spec37_growth (x : ℝ) (h : 12 ≤ x) : 12 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- The opening example of Friday's talk. -/
theorem spec38_same_class (x y : ℤ) (h : x % 5 = y % 5) : 5 ∣ x - y := by
  omega

/-- Part b of question 6 in the final. -/
theorem spec39_shifted (xs : List ℤ) : (xs.map (· + 10)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- To be handed in by Thursday of week 9. -/
theorem spec40_not_empty (xs : List ℕ) : xs ++ [5, 6] ≠ [] := by
  simp

/-- No longer set; it confused last year's group. -/
theorem spec41_square_multiple (m : ℤ) (h : 10 ∣ m) : 10 ∣ m ^ 2 + 11 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨10 * t ^ 2 + 11 * t, ?_⟩
  ring

/-- Shown on slide 8, with the goal view open. -/
theorem spec42_area_bound (w h : ℕ) (hw : w ≤ 7) (hh : h ≤ 14) : w * h ≤ 98 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Tutors collect this one in week 12. -/
theorem spec46_witness (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 22) : ∃ n, Q n :=
  ⟨22, h 22 hp⟩

/-- Candidates get 6 points for the first step alone. -/
theorem spec47_ring_index (head : ℕ) : (head + 1) % 104 < 104 :=
  Nat.mod_lt _ (by norm_num)

/-- The opening example of Friday's talk. -/
theorem spec49_filter_is_sound (ok : ℕ → Bool) (xs : List ℕ) (x : ℕ) (h : x ∈ xs.filter ok) : x ∈ xs :=
  (List.mem_filter.mp h).1

/-- Withdrawn, since a solution is going round. -/
theorem spec50_through (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Keep secret until the resit. -/
theorem spec51_swap_meet (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Retired in 2022 and kept for the record. -/
theorem spec53_even_sum (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 3 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 3 * k + n
  rw [hk]
  ring

/-- Motivates the third hour of teaching. -/
theorem spec54_square_multiple (m : ℤ) (h : 14 ∣ m) : 14 ∣ m ^ 2 + 8 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨14 * t ^ 2 + 8 * t, ?_⟩
  ring

/-- Part b of question 3 in the final. -/
theorem spec56_factor_left (n : ℕ) (h : 128 ∣ n) : 8 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨16 * k, by omega⟩

/-- Tutors collect this one in week 9. -/
theorem spec58_through (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- The external examiner has checked this for paper 1. -/
theorem spec62_accumulator (xs : List ℕ) (acc : ℕ) : xs.foldl (· + ·) acc = acc + xs.sum := by
  induction xs generalizing acc with
  | nil => simp
  | cons x rest ih =>
    rw [List.foldl_cons, ih, List.sum_cons]
    omega

/-- Shelved when chapter 9 was rewritten. -/
theorem spec65_push_then_pop (stack : List ℕ) (x : ℕ) : (x :: stack).tail = stack :=
  rfl

/-- Worked through aloud in the hall, in about 13 minutes. -/
theorem spec66_misses (k : ℕ) : ¬ 23 ∣ 23 * k + 9 := by
  rintro ⟨j, hj⟩
  omega

/-- Closed book, 19 minutes, under invigilation. -/
theorem spec69_counterexample (P : ℤ → Prop) (h : ¬P 44) : ¬∀ z, P z := by
  intro all
  exact h (all 44)

/-- Demonstrated on the projector after the first break. -/
theorem spec70_midpoint_in_range (lo hi : ℕ) (h : lo < hi) : lo + (hi - lo) / 2 < hi := by
  omega

/-- No longer set; it confused last year's group. -/
theorem spec71_flipped (P Q : ℕ → Prop) (h : P 9 ∧ Q 19) : Q 19 ∧ P 9 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- To be handed in by Thursday of week 8. -/
theorem spec73_buffer : (List.replicate 70 (0 : ℕ)).length = 70 :=
  by simp

/-- Worth 11 marks on the June paper. -/
theorem spec75_contrapose (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Weekly assignment; working in pairs is allowed. -/
theorem spec77_kept (xs : List ℕ) : (xs.filter (· > 11)).length ≤ xs.length := by
  apply List.length_filter_le

/-- Upload by midnight on day 29 of term. -/
theorem spec78_no_example (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 126 := by
  intro hp
  exact h ⟨126, hp⟩

/-- Shown on slide 46, with the goal view open. -/
theorem spec81_nested : {n : ℕ | n < 2} ⊆ {n : ℕ | n < 11} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Hana Chaudhry struck this from the course. -/
theorem spec82_aligned (addr : ℕ) : 8 ∣ (addr + 7) / 8 * 8 :=
  Dvd.intro_left _ rfl

/-- Approved for the midterm by Jin Varga. -/
theorem spec85_fuse_maps (f g : ℕ → ℕ) (xs : List ℕ) : (xs.map f).map g = xs.map fun x => g (f x) := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp only [List.map_cons, ih]

/-- Left out now that the term is shorter. -/
theorem spec87_either_way (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Drawn by lot in the orals, card 10. -/
theorem spec88_combination (x y : ℤ) (hx : 4 ∣ x) (hy : 4 ∣ y) :
    4 ∣ 5 * x + 10 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨5 * u + 10 * v, by ring⟩

/-- I talk the room through this one before chapter 5. -/
theorem spec89_inside : Set.Icc (3 : ℝ) 9 ⊆ Set.Icc 0 12 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Set for private study, due with problem set 6. -/
theorem spec91_square_bound (x : ℝ) : 2 * 9 * x ≤ x ^ 2 + 9 ^ 2 := by
  have h : 0 ≤ (x - 9) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Kavya Yamada proves this live in front of the class. -/
theorem spec93_residue (n : ℕ) : (15 * n + 6) % 15 = 6 := by
  omega

/-- Candidates get 2 points for the first step alone. -/
theorem spec96_weaken_postcondition (pre post post' : ℕ → Prop) (run : ℕ → ℕ) (h : ∀ s, pre s → post (run s))
    (hw : ∀ s, post s → post' s) : ∀ s, pre s → post' (run s) :=
  fun s hs => hw _ (h s hs)

/-- Question 1 on take-home sheet 7. -/
theorem spec98_above_zero (t : ℝ) : 0 < 3 * t ^ 2 + 12 := by
  positivity

/-- Not used since 2019; it was too easy. -/
theorem spec100_found (xs ys : List ℤ) (h : 18 ∈ ys) : 18 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Done at the board in week 7. -/
theorem spec101_chain (m n : ℕ) (h : 13 ∣ m) (hmn : m ∣ n) : 13 ∣ n * 7 := by
  have hn : 13 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 7

/-- Keep secret until the resit. -/
theorem spec102_visited_grows (seen : Set ℕ) (node : ℕ) : seen ⊆ insert node seen :=
  Set.subset_insert node seen

/-- Set for private study, due with problem set 8. -/
theorem spec104_padded (xs : List ℕ) : (xs ++ [2, 3, 8]).length = xs.length + 3 := by
  simp

/-- Retired in 2023 and kept for the record. -/
theorem spec105_mirror (xs : List ℕ) : (48 :: xs).reverse = xs.reverse ++ [48] := by
  rw [List.reverse_cons]

/-- Candidates get 3 points for the first step alone. -/
theorem spec108_total (xs : List ℕ) : (20 :: xs).sum = 20 + xs.sum := by
  rw [List.sum_cons]

#eval List.range 6

end Course.Verified
