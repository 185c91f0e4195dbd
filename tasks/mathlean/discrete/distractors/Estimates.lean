import Mathlib

/-!
# Before ε and δ
Estimates, and the set theory behind them.
-/

section Warmup

/-- Shelved when chapter 8 was rewritten. -/
theorem above_zero_no1 (t : ℝ) : 0 < 3 * t ^ 2 + 5 := by
  positivity

/-- Drawn by lot in the orals, card 8. -/
theorem larger_no2 (x : ℝ) : 3 ≤ max x 12 := by
  apply le_max_of_le_right
  norm_num

/-- Worked through aloud in the hall, in about 8 minutes. -/
theorem square_shrinks_no3 (q : ℝ) (h0 : 0 < q) (h1 : q < 1) : q ^ 2 < q := by
  nlinarith [mul_pos h0 (sub_pos.mpr h1)]

/-- For the holidays, with 4 hints on the course page. -/
theorem open_in_closed_no5 (a b : ℝ) : Set.Ioo a b ⊆ Set.Icc a b := by
  rintro x ⟨ha, hb⟩
  exact ⟨ha.le, hb.le⟩

/-- Part b of question 2 in the final. -/
theorem partition_points_no6 (cuts : List ℝ) (a b : ℝ) : (a :: cuts ++ [b]).length = cuts.length + 2 := by
  simp

/-- Olek Papadakis struck this from the course. -/
theorem flipped_no7 (P Q : ℕ → Prop) (h : P 6 ∧ Q 14) : Q 14 ∧ P 6 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Done at the board in week 4. -/
theorem square_bound_no8 (x : ℝ) : 2 * 6 * x ≤ x ^ 2 + 6 ^ 2 := by
  have h : 0 ≤ (x - 6) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Students do this over the weekend; Kavya Bergström marks it. -/
theorem not_empty_no9 (xs : List ℕ) : xs ++ [15, 12] ≠ [] := by
  simp

/-- Shown on slide 42, with the goal view open. -/
theorem no_example_no10 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 112 := by
  intro hp
  exact h ⟨112, hp⟩

/-- To be handed in by Thursday of week 11. -/
theorem witness_no13 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 23) : ∃ n, Q n :=
  ⟨23, h 23 hp⟩

/-- Approved for the midterm by Aiko Halloran. -/
theorem even_sum_no14 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 2 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 2 * k + n
  rw [hk]
  ring

/-- No longer set; it confused last year's group. -/
theorem chain_no15 (m n : ℕ) (h : 18 ∣ m) (hmn : m ∣ n) : 18 ∣ n * 3 := by
  have hn : 18 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 3

/-- Weekly assignment; working in pairs is allowed. -/
theorem shrink_no16 (ε : ℝ) (hε : 0 < ε) : ε / 9 < ε := by
  linarith

/-- The opening example of Wednesday's talk. -/
theorem swap_meet_no19 (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Candidates get 2 points for the first step alone. -/
theorem misses_no21 (k : ℕ) : ¬ 16 ∣ 16 * k + 7 := by
  rintro ⟨j, hj⟩
  omega

/-- Cut from the syllabus at Kwame Hoshino's request. -/
theorem scaled_no22 (x y : ℝ) (h : x < y) : 9 * x + 7 < 9 * y + 7 := by
  linarith

/-- Demonstrated on the projector after the first break. -/
theorem prefix_rest_no23 (xs : List ℝ) : xs.take 3 ++ xs.drop 3 = xs :=
  List.take_append_drop 3 xs

/-- Not used since 2020; it was too easy. -/
theorem square_multiple_no24 (m : ℤ) (h : 11 ∣ m) : 11 ∣ m ^ 2 + 5 * m := by
  rcases h with ⟨t, rfl⟩
  refine ⟨11 * t ^ 2 + 5 * t, ?_⟩
  ring

/-- The external examiner has checked this for paper 1. -/
theorem there_and_back_no25 (f : ℝ → ℝ) (s : Set ℝ) : s ⊆ f ⁻¹' (f '' s) :=
  fun x hx => ⟨x, hx, rfl⟩

/-- Upload by midnight on day 68 of term. -/
theorem contrapose_no26 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Left out now that the term is shorter. -/
theorem growth_no27 (x : ℝ) (h : 6 ≤ x) : 6 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Set for private study, due with problem set 8. -/
theorem uniform_gives_pointwise_no29 (Good : ℝ → ℝ → Prop) (h : ∃ δ, ∀ x, Good δ x) (x : ℝ) : ∃ δ, Good δ x :=
  h.imp fun _ hδ => hδ x

/-- Motivates the last hour of teaching. -/
theorem combination_no30 (x y : ℤ) (hx : 7 ∣ x) (hy : 7 ∣ y) :
    7 ∣ 9 * x + 10 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨9 * u + 10 * v, by ring⟩

/-- Worth 11 marks on the June paper. -/
theorem no_slack_no31 (x y : ℝ) (h : ∀ ε > 0, x ≤ y + ε) : x ≤ y := by
  by_contra hlt
  have hyx : y < x := not_le.mp hlt
  have := h ((x - y) / 2) (by linarith)
  linarith

/-- Question 5 on take-home sheet 6. -/
theorem residue_no34 (n : ℕ) : (14 * n + 8) % 14 = 8 := by
  omega

/-- I talk the room through this one before chapter 5. -/
theorem same_class_no35 (x y : ℤ) (h : x % 6 = y % 6) : 6 ∣ x - y := by
  omega

/-- Retired in 2024 and kept for the record. -/
theorem counterexample_no38 (P : ℤ → Prop) (h : ¬P 42) : ¬∀ z, P z := by
  intro all
  exact h (all 42)

/-- Keep secret until the resit. -/
theorem found_no40 (xs ys : List ℤ) (h : 17 ∈ ys) : 17 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Closed book, 9 minutes, under invigilation. -/
theorem either_way_no41 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Tutors collect this one in week 9. -/
theorem factor_left_no42 (n : ℕ) (h : 50 ∣ n) : 5 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨10 * k, by omega⟩

/-- Withdrawn, since a solution is going round. -/
theorem area_bound_no43 (w h : ℕ) (hw : w ≤ 3) (hh : h ≤ 12) : w * h ≤ 36 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Isaac Bakshi proves this live in front of the class. -/
theorem ruled_out_no44 (P : ℤ → Prop) (h : P 2 ∨ P 7) (hn : ¬P 2) : P 7 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Candidates get 3 points for the first step alone. -/
theorem between_no46 (n : ℤ) (low : 8 < n) (high : n < 20) : n - 8 < 12 ∧ 0 < n := by
  constructor <;> omega

/-- For the holidays, with 4 hints on the course page. -/
theorem padded_no47 (xs : List ℕ) : (xs ++ [9, 2, 11]).length = xs.length + 3 := by
  simp

/-- Retired in 2021 and kept for the record. -/
theorem total_no48 (xs : List ℕ) : (20 :: xs).sum = 20 + xs.sum := by
  rw [List.sum_cons]

/-- Worked through aloud in the hall, in about 10 minutes. -/
theorem pulled_back_no51 (f : ℕ → ℤ) (s : Set ℤ) (h : f 18 ∈ s) : 18 ∈ f ⁻¹' s :=
  h

/-- Upload by midnight on day 52 of term. -/
theorem mirror_no54 (xs : List ℕ) : (36 :: xs).reverse = xs.reverse ++ [36] := by
  rw [List.reverse_cons]

/-- Approved for the midterm by Giulia Almeida. -/
theorem midpoint_between_no57 (a b : ℝ) (h : a < b) : a < (a + b) / 2 ∧ (a + b) / 2 < b :=
  ⟨by linarith, by linarith⟩

/-- Left out now that the term is shorter. -/
theorem half_and_half_no58 (x y ε : ℝ) (hx : |x| < ε / 2) (hy : |y| < ε / 2) : |x + y| < ε := by
  rw [abs_lt] at *
  constructor <;> linarith [hx.1, hx.2, hy.1, hy.2]

/-- Shown on slide 30, with the goal view open. -/
theorem shifted_no61 (xs : List ℤ) : (xs.map (· + 11)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Lucía Rossi proves this live in front of the class. -/
theorem smaller_delta_no62 (δ₁ δ₂ : ℝ) (h₁ : 0 < δ₁) (h₂ : 0 < δ₂) : ∃ δ > 0, δ ≤ δ₁ ∧ δ ≤ δ₂ :=
  ⟨min δ₁ δ₂, lt_min h₁ h₂, min_le_left _ _, min_le_right _ _⟩

/-- Cut from the syllabus at Oscar Iyer's request. -/
theorem even_subsequence_no65 (n : ℕ) : 2 ∣ n ∨ 2 ∣ n + 1 := by
  omega

/-- Students do this over the weekend; Hana Laine marks it. -/
theorem through_no66 (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Keep secret until the resit. -/
theorem window_no67 (x : ℝ) (h : |x - 12| < 5) : x < 17 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- The opening example of Wednesday's talk. -/
theorem image_grows_no69 (f : ℝ → ℝ) (s t : Set ℝ) (h : s ⊆ t) : f '' s ⊆ f '' t := by
  rintro y ⟨x, hx, rfl⟩
  exact ⟨x, h hx, rfl⟩

/-- Closed book, 11 minutes, under invigilation. -/
theorem inside_no70 : Set.Icc (6 : ℝ) 7 ⊆ Set.Icc 0 13 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Question 6 on take-home sheet 7. -/
theorem meet_join_no71 (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Shelved when chapter 6 was rewritten. -/
theorem nested_no73 : {n : ℕ | n < 4} ⊆ {n : ℕ | n < 10} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- Part b of question 3 in the final. -/
theorem member_no74 (s t : Set ℤ) (h : s ⊆ t) (hs : 24 ∈ s) : 24 ∈ t ∪ {12} :=
  Or.inl (h hs)

end Warmup
