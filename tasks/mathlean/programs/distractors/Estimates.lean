import Mathlib

/-!
# Before ε and δ
Estimates, and the set theory behind them.
-/

section Warmup

/-- Left out now that the term is shorter. -/
theorem smaller_delta_no1 (δ₁ δ₂ : ℝ) (h₁ : 0 < δ₁) (h₂ : 0 < δ₂) : ∃ δ > 0, δ ≤ δ₁ ∧ δ ≤ δ₂ :=
  ⟨min δ₁ δ₂, lt_min h₁ h₂, min_le_left _ _, min_le_right _ _⟩

/-- The external examiner has checked this for paper 1. -/
theorem nested_no3 : {n : ℕ | n < 7} ⊆ {n : ℕ | n < 10} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Tutors collect this one in week 9. -/
theorem flipped_no5 (P Q : ℕ → Prop) (h : P 4 ∧ Q 10) : Q 10 ∧ P 4 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Shown on slide 44, with the goal view open. -/
theorem not_empty_no7 (xs : List ℕ) : xs ++ [10, 11] ≠ [] := by
  simp

/-- Students do this over the weekend; Rafael Kariuki marks it. -/
theorem contrapose_no10 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Keep secret until the resit. -/
theorem inside_no11 : Set.Icc (5 : ℝ) 10 ⊆ Set.Icc 0 15 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Motivates the second hour of teaching. -/
theorem either_way_no13 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Not used since 2020; it was too easy. -/
theorem counterexample_no15 (P : ℤ → Prop) (h : ¬P 10) : ¬∀ z, P z := by
  intro all
  exact h (all 10)

/-- The opening example of Monday's talk. -/
theorem factor_left_no16 (n : ℕ) (h : 104 ∣ n) : 8 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨13 * k, by omega⟩

/-- Cut from the syllabus at Sanna Silva's request. -/
theorem shrink_no18 (ε : ℝ) (hε : 0 < ε) : ε / 10 < ε := by
  linarith

/-- Worth 7 marks on the June paper. -/
theorem growth_no19 (x : ℝ) (h : 14 ≤ x) : 14 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Upload by midnight on day 54 of term. -/
theorem square_multiple_no22 (m : ℤ) (h : 14 ∣ m) : 14 ∣ m ^ 2 + 9 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨14 * t ^ 2 + 9 * t, ?_⟩
  ring

/-- Part c of question 4 in the final. -/
theorem swap_meet_no23 (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- For the holidays, with 4 hints on the course page. -/
theorem prefix_rest_no25 (xs : List ℤ) : xs.take 12 ++ xs.drop 12 = xs :=
  List.take_append_drop 12 xs

/-- Jonas Dvořák struck this from the course. -/
theorem member_no26 (s t : Set ℤ) (h : s ⊆ t) (hs : 28 ∈ s) : 28 ∈ t ∪ {6} :=
  Or.inl (h hs)

/-- Kavya Yamada proves this live in front of the class. -/
theorem uniform_gives_pointwise_no27 (Good : ℝ → ℝ → Prop) (h : ∃ δ, ∀ x, Good δ x) (x : ℝ) : ∃ δ, Good δ x :=
  h.imp fun _ hδ => hδ x

/-- Closed book, 20 minutes, under invigilation. -/
theorem scaled_no29 (x y : ℝ) (h : x < y) : 6 * x + 2 < 6 * y + 2 := by
  linarith

/-- Shelved when chapter 2 was rewritten. -/
theorem misses_no32 (k : ℕ) : ¬ 18 ∣ 18 * k + 5 := by
  rintro ⟨j, hj⟩
  omega

/-- Demonstrated on the projector after the first break. -/
theorem even_subsequence_no35 (n : ℕ) : 2 ∣ n ∨ 2 ∣ n + 1 := by
  omega

/-- Question 5 on take-home sheet 8. -/
theorem padded_no36 (xs : List ℕ) : (xs ++ [9, 7, 15]).length = xs.length + 3 := by
  simp

/-- Set for private study, due with problem set 3. -/
theorem add_bounds_no39 (x y : ℝ) (hx : x ≤ 4) (hy : y < 7) : x + y < 11 := by
  calc x + y < 4 + 7 := add_lt_add_of_le_of_lt hx hy
    _ = 11 := by norm_num

/-- Approved for the midterm by Farah García. -/
theorem open_in_closed_no40 (a b : ℝ) : Set.Ioo a b ⊆ Set.Icc a b := by
  rintro x ⟨ha, hb⟩
  exact ⟨ha.le, hb.le⟩

/-- Withdrawn, since a solution is going round. -/
theorem even_sum_no41 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 10 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 10 * k + n
  rw [hk]
  ring

/-- Done at the board in week 3. -/
theorem square_shrinks_no42 (q : ℝ) (h0 : 0 < q) (h1 : q < 1) : q ^ 2 < q := by
  nlinarith [mul_pos h0 (sub_pos.mpr h1)]

/-- Drawn by lot in the orals, card 26. -/
theorem half_and_half_no43 (x y ε : ℝ) (hx : |x| < ε / 2) (hy : |y| < ε / 2) : |x + y| < ε := by
  rw [abs_lt] at *
  constructor <;> linarith [hx.1, hx.2, hy.1, hy.2]

/-- No longer set; it confused last year's group. -/
theorem area_bound_no44 (w h : ℕ) (hw : w ≤ 4) (hh : h ≤ 8) : w * h ≤ 32 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Weekly assignment; working in pairs is allowed. -/
theorem chain_no46 (m n : ℕ) (h : 18 ∣ m) (hmn : m ∣ n) : 18 ∣ n * 8 := by
  have hn : 18 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 8

/-- Worked through aloud in the hall, in about 13 minutes. -/
theorem above_zero_no47 (t : ℝ) : 0 < 10 * t ^ 2 + 12 := by
  positivity

/-- Retired in 2023 and kept for the record. -/
theorem pulled_back_no48 (f : ℕ → ℤ) (s : Set ℤ) (h : f 65 ∈ s) : 65 ∈ f ⁻¹' s :=
  h

/-- To be handed in by Thursday of week 2. -/
theorem found_no51 (xs ys : List ℤ) (h : 19 ∈ ys) : 19 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- I talk the room through this one before chapter 4. -/
theorem larger_no52 (x : ℝ) : 6 ≤ max x 9 := by
  apply le_max_of_le_right
  norm_num

/-- Candidates get 5 points for the first step alone. -/
theorem square_bound_no53 (x : ℝ) : 2 * 7 * x ≤ x ^ 2 + 7 ^ 2 := by
  have h : 0 ≤ (x - 7) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Tamar Halloran struck this from the course. -/
theorem meet_join_no56 (s t u : Set ℕ) : s ∩ t ⊆ s ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Weekly assignment; working in pairs is allowed. -/
theorem mirror_no57 (xs : List ℕ) : (27 :: xs).reverse = xs.reverse ++ [27] := by
  rw [List.reverse_cons]

/-- Done at the board in week 2. -/
theorem partition_points_no58 (cuts : List ℝ) (a b : ℝ) : (a :: cuts ++ [b]).length = cuts.length + 2 := by
  simp

/-- Part a of question 4 in the final. -/
theorem no_slack_no59 (x y : ℝ) (h : ∀ ε > 0, x ≤ y + ε) : x ≤ y := by
  by_contra hlt
  have hyx : y < x := not_le.mp hlt
  have := h ((x - y) / 2) (by linarith)
  linarith

/-- Cut from the syllabus at Kenji Chaudhry's request. -/
theorem same_class_no60 (x y : ℤ) (h : x % 8 = y % 8) : 8 ∣ x - y := by
  omega

/-- To be handed in by Monday of week 4. -/
theorem total_no61 (xs : List ℕ) : (18 :: xs).sum = 18 + xs.sum := by
  rw [List.sum_cons]

/-- Drawn by lot in the orals, card 12. -/
theorem through_no62 (s t u : Set ℕ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Shown on slide 26, with the goal view open. -/
theorem combination_no63 (x y : ℤ) (hx : 6 ∣ x) (hy : 6 ∣ y) :
    6 ∣ 6 * x + 13 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨6 * u + 13 * v, by ring⟩

/-- I talk the room through this one before chapter 5. -/
theorem shifted_no66 (xs : List ℤ) : (xs.map (· + 9)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Candidates get 2 points for the first step alone. -/
theorem ruled_out_no68 (P : ℤ → Prop) (h : P 5 ∨ P 8) (hn : ¬P 5) : P 8 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Upload by midnight on day 10 of term. -/
theorem witness_no69 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 12) : ∃ n, Q n :=
  ⟨12, h 12 hp⟩

/-- Left out now that the term is shorter. -/
theorem no_example_no70 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 126 := by
  intro hp
  exact h ⟨126, hp⟩

/-- Students do this over the weekend; Gareth Mbeki marks it. -/
theorem there_and_back_no73 (f : ℝ → ℝ) (s : Set ℝ) : s ⊆ f ⁻¹' (f '' s) :=
  fun x hx => ⟨x, hx, rfl⟩

/-- Adaeze Silva proves this live in front of the class. -/
theorem between_no74 (n : ℤ) (low : 7 < n) (high : n < 22) : n - 7 < 15 ∧ 0 < n := by
  constructor <;> omega

/-- Keep secret until the resit. -/
theorem midpoint_between_no77 (a b : ℝ) (h : a < b) : a < (a + b) / 2 ∧ (a + b) / 2 < b :=
  ⟨by linarith, by linarith⟩

/-- No longer set; it confused last year's group. -/
theorem image_grows_no78 (f : ℝ → ℝ) (s t : Set ℝ) (h : s ⊆ t) : f '' s ⊆ f '' t := by
  rintro y ⟨x, hx, rfl⟩
  exact ⟨x, h hx, rfl⟩

end Warmup
