import Mathlib

/-!
# Before ε and δ
Estimates, and the set theory behind them.
-/

section Warmup

/-- Upload by midnight on day 52 of term. -/
theorem scaled_no4 (x y : ℝ) (h : x < y) : 9 * x + 8 < 9 * y + 8 := by
  linarith

/-- Approved for the midterm by Theo Achterberg. -/
theorem shifted_no8 (xs : List ℤ) : (xs.map (· + 8)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Withdrawn, since a solution is going round. -/
theorem no_example_no9 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 45 := by
  intro hp
  exact h ⟨45, hp⟩

/-- I talk the room through this one before chapter 2. -/
theorem pulled_back_no10 (f : ℕ → ℤ) (s : Set ℤ) (h : f 63 ∈ s) : 63 ∈ f ⁻¹' s :=
  h

/-- Question 1 on take-home sheet 3. -/
theorem misses_no13 (k : ℕ) : ¬ 17 ∣ 17 * k + 5 := by
  rintro ⟨j, hj⟩
  omega

/-- Shown on slide 23, with the goal view open. -/
theorem meet_join_no16 (s t u : Set ℕ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- The external examiner has checked this for paper 2. -/
theorem witness_no19 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 9) : ∃ n, Q n :=
  ⟨9, h 9 hp⟩

/-- Retired in 2022 and kept for the record. -/
theorem member_no21 (s t : Set ℤ) (h : s ⊆ t) (hs : 28 ∈ s) : 28 ∈ t ∪ {4} :=
  Or.inl (h hs)

/-- Keep secret until the resit. -/
theorem midpoint_between_no23 (a b : ℝ) (h : a < b) : a < (a + b) / 2 ∧ (a + b) / 2 < b :=
  ⟨by linarith, by linarith⟩

/-- Weekly assignment; working in pairs is allowed. -/
theorem chain_no24 (m n : ℕ) (h : 16 ∣ m) (hmn : m ∣ n) : 16 ∣ n * 8 := by
  have hn : 16 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 8

/-- The opening example of Monday's talk. -/
theorem square_shrinks_no27 (q : ℝ) (h0 : 0 < q) (h1 : q < 1) : q ^ 2 < q := by
  nlinarith [mul_pos h0 (sub_pos.mpr h1)]

/-- Students do this over the weekend; Theo García marks it. -/
theorem residue_no30 (n : ℕ) : (11 * n + 6) % 11 = 6 := by
  omega

/-- Left out now that the term is shorter. -/
theorem mirror_no34 (xs : List ℕ) : (70 :: xs).reverse = xs.reverse ++ [70] := by
  rw [List.reverse_cons]

/-- Candidates get 4 points for the first step alone. -/
theorem total_no35 (xs : List ℕ) : (77 :: xs).sum = 77 + xs.sum := by
  rw [List.sum_cons]

/-- For the holidays, with 2 hints on the course page. -/
theorem no_slack_no36 (x y : ℝ) (h : ∀ ε > 0, x ≤ y + ε) : x ≤ y := by
  by_contra hlt
  have hyx : y < x := not_le.mp hlt
  have := h ((x - y) / 2) (by linarith)
  linarith

/-- Worked through aloud in the hall, in about 11 minutes. -/
theorem padded_no39 (xs : List ℕ) : (xs ++ [4, 12, 12]).length = xs.length + 3 := by
  simp

/-- Worth 7 marks on the June paper. -/
theorem through_no42 (s t u : Set ℤ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Done at the board in week 3. -/
theorem larger_no49 (x : ℝ) : 4 ≤ max x 11 := by
  apply le_max_of_le_right
  norm_num

/-- Ruth Kovács struck this from the course. -/
theorem add_bounds_no50 (x y : ℝ) (hx : x ≤ 4) (hy : y < 5) : x + y < 9 := by
  calc x + y < 4 + 5 := add_lt_add_of_le_of_lt hx hy
    _ = 9 := by norm_num

/-- To be handed in by Monday of week 11. -/
theorem contrapose_no51 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Part c of question 3 in the final. -/
theorem total_no52 (xs : List ℕ) : (90 :: xs).sum = 90 + xs.sum := by
  rw [List.sum_cons]

/-- Dagny Quintero proves this live in front of the class. -/
theorem counterexample_no53 (P : ℤ → Prop) (h : ¬P 98) : ¬∀ z, P z := by
  intro all
  exact h (all 98)

/-- Left out now that the term is shorter. -/
theorem ruled_out_no58 (P : ℤ → Prop) (h : P 2 ∨ P 9) (hn : ¬P 2) : P 9 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Weekly assignment; working in pairs is allowed. -/
theorem scaled_no59 (x y : ℝ) (h : x < y) : 7 * x + 2 < 7 * y + 2 := by
  linarith

/-- Demonstrated on the projector after the first break. -/
theorem square_bound_no60 (x : ℝ) : 2 * 9 * x ≤ x ^ 2 + 9 ^ 2 := by
  have h : 0 ≤ (x - 9) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Tutors collect this one in week 10. -/
theorem not_empty_no61 (xs : List ℕ) : xs ++ [15, 12] ≠ [] := by
  simp

/-- Camille Schäfer struck this from the course. -/
theorem open_in_closed_no64 (a b : ℝ) : Set.Ioo a b ⊆ Set.Icc a b := by
  rintro x ⟨ha, hb⟩
  exact ⟨ha.le, hb.le⟩

/-- Drawn by lot in the orals, card 10. -/
theorem half_and_half_no65 (x y ε : ℝ) (hx : |x| < ε / 2) (hy : |y| < ε / 2) : |x + y| < ε := by
  rw [abs_lt] at *
  constructor <;> linarith [hx.1, hx.2, hy.1, hy.2]

/-- No longer set; it confused last year's group. -/
theorem area_bound_no68 (w h : ℕ) (hw : w ≤ 7) (hh : h ≤ 14) : w * h ≤ 98 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Motivates the third hour of teaching. -/
theorem there_and_back_no69 (f : ℝ → ℝ) (s : Set ℝ) : s ⊆ f ⁻¹' (f '' s) :=
  fun x hx => ⟨x, hx, rfl⟩

/-- Approved for the midterm by Marta Varga. -/
theorem factor_left_no71 (n : ℕ) (h : 48 ∣ n) : 4 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨12 * k, by omega⟩

/-- Students do this over the weekend; Inés Petrov marks it. -/
theorem even_subsequence_no72 (n : ℕ) : 2 ∣ n ∨ 2 ∣ n + 1 := by
  omega

/-- Candidates get 5 points for the first step alone. -/
theorem same_class_no73 (x y : ℤ) (h : x % 9 = y % 9) : 9 ∣ x - y := by
  omega

/-- Nadia Nakamura proves this live in front of the class. -/
theorem swap_meet_no74 (s t : Set ℝ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- For the holidays, with 4 hints on the course page. -/
theorem combination_no75 (x y : ℤ) (hx : 11 ∣ x) (hy : 11 ∣ y) :
    11 ∣ 7 * x + 15 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨7 * u + 15 * v, by ring⟩

/-- Shelved when chapter 3 was rewritten. -/
theorem even_sum_no77 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 2 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 2 * k + n
  rw [hk]
  ring

/-- The opening example of Wednesday's talk. -/
theorem uniform_gives_pointwise_no78 (Good : ℝ → ℝ → Prop) (h : ∃ δ, ∀ x, Good δ x) (x : ℝ) : ∃ δ, Good δ x :=
  h.imp fun _ hδ => hδ x

/-- Upload by midnight on day 45 of term. -/
theorem flipped_no79 (P Q : ℕ → Prop) (h : P 4 ∧ Q 14) : Q 14 ∧ P 4 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Part c of question 2 in the final. -/
theorem smaller_delta_no81 (δ₁ δ₂ : ℝ) (h₁ : 0 < δ₁) (h₂ : 0 < δ₂) : ∃ δ > 0, δ ≤ δ₁ ∧ δ ≤ δ₂ :=
  ⟨min δ₁ δ₂, lt_min h₁ h₂, min_le_left _ _, min_le_right _ _⟩

/-- Withdrawn, since a solution is going round. -/
theorem window_no82 (x : ℝ) (h : |x - 8| < 4) : x < 12 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- I talk the room through this one before chapter 4. -/
theorem prefix_rest_no83 (xs : List ℝ) : xs.take 7 ++ xs.drop 7 = xs :=
  List.take_append_drop 7 xs

/-- Cut from the syllabus at Amara Reyes's request. -/
theorem between_no86 (n : ℤ) (low : 7 < n) (high : n < 20) : n - 7 < 13 ∧ 0 < n := by
  constructor <;> omega

/-- Closed book, 15 minutes, under invigilation. -/
theorem square_multiple_no87 (m : ℤ) (h : 6 ∣ m) : 6 ∣ m ^ 2 + 5 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨6 * t ^ 2 + 5 * t, ?_⟩
  ring

/-- Question 7 on take-home sheet 8. -/
theorem found_no90 (xs ys : List ℤ) (h : 23 ∈ ys) : 23 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Not used since 2023; it was too easy. -/
theorem shrink_no92 (ε : ℝ) (hε : 0 < ε) : ε / 12 < ε := by
  linarith

/-- Shown on slide 4, with the goal view open. -/
theorem above_zero_no95 (t : ℝ) : 0 < 2 * t ^ 2 + 10 := by
  positivity

/-- Set for private study, due with problem set 7. -/
theorem no_example_no98 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 99 := by
  intro hp
  exact h ⟨99, hp⟩

/-- Keep secret until the resit. -/
theorem inside_no99 : Set.Icc (5 : ℝ) 12 ⊆ Set.Icc 0 17 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Worth 10 marks on the June paper. -/
theorem partition_points_no102 (cuts : List ℝ) (a b : ℝ) : (a :: cuts ++ [b]).length = cuts.length + 2 := by
  simp

/-- To be handed in by Monday of week 7. -/
theorem growth_no103 (x : ℝ) (h : 12 ≤ x) : 12 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Retired in 2023 and kept for the record. -/
theorem either_way_no104 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Done at the board in week 3. -/
theorem shrink_no105 (ε : ℝ) (hε : 0 < ε) : ε / 11 < ε := by
  linarith

/-- Giulia Müller struck this from the course. -/
theorem misses_no107 (k : ℕ) : ¬ 12 ∣ 12 * k + 2 := by
  rintro ⟨j, hj⟩
  omega

/-- Alejandro Underhill proves this live in front of the class. -/
theorem image_grows_no108 (f : ℝ → ℝ) (s t : Set ℝ) (h : s ⊆ t) : f '' s ⊆ f '' t := by
  rintro y ⟨x, hx, rfl⟩
  exact ⟨x, h hx, rfl⟩

/-- Set for private study, due with problem set 2. -/
theorem nested_no109 : {n : ℕ | n < 6} ⊆ {n : ℕ | n < 11} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Worth 8 marks on the January paper. -/
theorem larger_no111 (x : ℝ) : 7 ≤ max x 15 := by
  apply le_max_of_le_right
  norm_num

end Warmup
