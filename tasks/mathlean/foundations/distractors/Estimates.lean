import Mathlib

/-!
# Before ε and δ
Estimates, and the set theory behind them.
-/

section Warmup

/-- Not used since 2022; it was too easy. -/
theorem shifted_no1 (xs : List ℤ) : (xs.map (· + 9)).length = xs.length := by
  induction xs with
  | nil => rfl
  | cons x rest ih => simp

/-- Approved for the midterm by Renée Nguyen. -/
theorem no_slack_no2 (x y : ℝ) (h : ∀ ε > 0, x ≤ y + ε) : x ≤ y := by
  by_contra hlt
  have hyx : y < x := not_le.mp hlt
  have := h ((x - y) / 2) (by linarith)
  linarith

/-- Shown on slide 9, with the goal view open. -/
theorem area_bound_no3 (w h : ℕ) (hw : w ≤ 9) (hh : h ≤ 17) : w * h ≤ 153 := by
  have key := Nat.mul_le_mul hw hh
  linarith

/-- Students do this over the weekend; Selin Eriksen marks it. -/
theorem through_no6 (s t u : Set ℝ) (hst : s ⊆ t) (htu : t ⊆ u) : s ⊆ u := by
  intro x hx
  exact htu (hst hx)

/-- Withdrawn, since a solution is going round. -/
theorem scaled_no7 (x y : ℝ) (h : x < y) : 9 * x + 10 < 9 * y + 10 := by
  linarith

/-- For the holidays, with 4 hints on the course page. -/
theorem open_in_closed_no8 (a b : ℝ) : Set.Ioo a b ⊆ Set.Icc a b := by
  rintro x ⟨ha, hb⟩
  exact ⟨ha.le, hb.le⟩

/-- Demonstrated on the projector after the second break. -/
theorem chain_no11 (m n : ℕ) (h : 18 ∣ m) (hmn : m ∣ n) : 18 ∣ n * 3 := by
  have hn : 18 ∣ n := dvd_trans h hmn
  exact dvd_mul_of_dvd_left hn 3

/-- Worth 7 marks on the June paper. -/
theorem window_no14 (x : ℝ) (h : |x - 10| < 3) : x < 13 := by
  rw [abs_lt] at h
  linarith [h.2]

/-- Retired in 2024 and kept for the record. -/
theorem same_class_no17 (x y : ℤ) (h : x % 10 = y % 10) : 10 ∣ x - y := by
  omega

/-- Worked through aloud in the hall, in about 14 minutes. -/
theorem midpoint_between_no19 (a b : ℝ) (h : a < b) : a < (a + b) / 2 ∧ (a + b) / 2 < b :=
  ⟨by linarith, by linarith⟩

/-- Closed book, 15 minutes, under invigilation. -/
theorem smaller_delta_no20 (δ₁ δ₂ : ℝ) (h₁ : 0 < δ₁) (h₂ : 0 < δ₂) : ∃ δ > 0, δ ≤ δ₁ ∧ δ ≤ δ₂ :=
  ⟨min δ₁ δ₂, lt_min h₁ h₂, min_le_left _ _, min_le_right _ _⟩

/-- Question 2 on take-home sheet 9. -/
theorem witness_no21 (P Q : ℕ → Prop) (h : ∀ n, P n → Q n) (hp : P 17) : ∃ n, Q n :=
  ⟨17, h 17 hp⟩

/-- Cut from the syllabus at Deepak Vasquez's request. -/
theorem image_grows_no23 (f : ℝ → ℝ) (s t : Set ℝ) (h : s ⊆ t) : f '' s ⊆ f '' t := by
  rintro y ⟨x, hx, rfl⟩
  exact ⟨x, h hx, rfl⟩

/-- Tutors collect this one in week 6. -/
theorem padded_no26 (xs : List ℕ) : (xs ++ [6, 5, 14]).length = xs.length + 3 := by
  simp

/-- The external examiner has checked this for paper 2. -/
theorem meet_join_no27 (s t u : Set ℝ) : s ∩ t ⊆ t ∪ u := by
  rintro x ⟨hs, ht⟩
  left
  assumption

/-- Done at the board in week 11. -/
theorem nested_no28 : {n : ℕ | n < 2} ⊆ {n : ℕ | n < 9} := by
  intro n hn
  simp only [Set.mem_setOf_eq] at hn ⊢
  omega

/-- I talk the room through this one before chapter 3. -/
theorem residue_no30 (n : ℕ) : (15 * n + 6) % 15 = 6 := by
  omega

/-- To be handed in by Monday of week 2. -/
theorem no_example_no33 (P : ℕ → Prop) (h : ¬∃ n, P n) : ¬P 44 := by
  intro hp
  exact h ⟨44, hp⟩

/-- Keep secret until the resit. -/
theorem even_sum_no34 (m n : ℕ) (hm : 2 ∣ m) : 2 ∣ 10 * m + 2 * n := by
  obtain ⟨k, hk⟩ := hm
  use 10 * k + n
  rw [hk]
  ring

/-- Left out now that the term is shorter. -/
theorem between_no35 (n : ℤ) (low : 5 < n) (high : n < 14) : n - 5 < 9 ∧ 0 < n := by
  constructor <;> omega

/-- The opening example of Friday's talk. -/
theorem found_no37 (xs ys : List ℤ) (h : 25 ∈ ys) : 25 ∈ xs ++ ys := by
  rw [List.mem_append]
  right
  exact h

/-- Set for private study, due with problem set 3. -/
theorem prefix_rest_no38 (xs : List ℤ) : xs.take 3 ++ xs.drop 3 = xs :=
  List.take_append_drop 3 xs

/-- Part a of question 5 in the final. -/
theorem shrink_no40 (ε : ℝ) (hε : 0 < ε) : ε / 9 < ε := by
  linarith

/-- Shelved when chapter 8 was rewritten. -/
theorem larger_no43 (x : ℝ) : 4 ≤ max x 11 := by
  apply le_max_of_le_right
  norm_num

/-- Candidates get 5 points for the first step alone. -/
theorem swap_meet_no44 (s t : Set ℕ) : s ∩ t = t ∩ s := by
  ext x
  constructor
  · rintro ⟨hs, ht⟩
    exact ⟨ht, hs⟩
  · rintro ⟨ht, hs⟩
    exact ⟨hs, ht⟩

/-- Upload by midnight on day 19 of term. -/
theorem total_no46 (xs : List ℕ) : (108 :: xs).sum = 108 + xs.sum := by
  rw [List.sum_cons]

/-- Motivates the last hour of teaching. -/
theorem not_empty_no49 (xs : List ℕ) : xs ++ [14, 5] ≠ [] := by
  simp

/-- No longer set; it confused last year's group. -/
theorem above_zero_no51 (t : ℝ) : 0 < 9 * t ^ 2 + 16 := by
  positivity

/-- Tomás Bergström struck this from the course. -/
theorem either_way_no54 (p q r : Prop) (hp : p → r) (hq : q → r) : p ∨ q → r := by
  intro h
  cases h with
  | inl left => exact hp left
  | inr right => exact hq right

/-- Yusuf Achterberg proves this live in front of the class. -/
theorem uniform_gives_pointwise_no55 (Good : ℝ → ℝ → Prop) (h : ∃ δ, ∀ x, Good δ x) (x : ℝ) : ∃ δ, Good δ x :=
  h.imp fun _ hδ => hδ x

/-- Weekly assignment; working in pairs is allowed. -/
theorem inside_no58 : Set.Icc (2 : ℝ) 10 ⊆ Set.Icc 0 12 := by
  rintro x ⟨low, high⟩
  constructor <;> linarith

/-- Drawn by lot in the orals, card 15. -/
theorem growth_no60 (x : ℝ) (h : 4 ≤ x) : 4 * x ≤ x ^ 2 := by
  have hx : 0 ≤ x := by linarith
  nlinarith [mul_le_mul_of_nonneg_right h hx]

/-- Done at the board in week 2. -/
theorem ruled_out_no61 (P : ℤ → Prop) (h : P 2 ∨ P 9) (hn : ¬P 2) : P 9 := by
  rcases h with one | two
  · exact absurd one hn
  · exact two

/-- Students do this over the weekend; Leila Quintero marks it. -/
theorem factor_left_no62 (n : ℕ) (h : 120 ∣ n) : 8 ∣ n := by
  obtain ⟨k, hk⟩ := h
  exact ⟨15 * k, by omega⟩

/-- No longer set; it confused last year's group. -/
theorem flipped_no63 (P Q : ℕ → Prop) (h : P 6 ∧ Q 15) : Q 15 ∧ P 6 := by
  obtain ⟨hp, hq⟩ := h
  exact ⟨hq, hp⟩

/-- Closed book, 18 minutes, under invigilation. -/
theorem square_bound_no65 (x : ℝ) : 2 * 2 * x ≤ x ^ 2 + 2 ^ 2 := by
  have h : 0 ≤ (x - 2) ^ 2 := sq_nonneg _
  nlinarith [h]

/-- Approved for the midterm by Kavya Achterberg. -/
theorem square_shrinks_no66 (q : ℝ) (h0 : 0 < q) (h1 : q < 1) : q ^ 2 < q := by
  nlinarith [mul_pos h0 (sub_pos.mpr h1)]

/-- Weekly assignment; working in pairs is allowed. -/
theorem pulled_back_no68 (f : ℕ → ℤ) (s : Set ℤ) (h : f 50 ∈ s) : 50 ∈ f ⁻¹' s :=
  h

/-- Worked through aloud in the hall, in about 10 minutes. -/
theorem partition_points_no69 (cuts : List ℝ) (a b : ℝ) : (a :: cuts ++ [b]).length = cuts.length + 2 := by
  simp

/-- Cut from the syllabus at Jonas Varga's request. -/
theorem there_and_back_no70 (f : ℝ → ℝ) (s : Set ℝ) : s ⊆ f ⁻¹' (f '' s) :=
  fun x hx => ⟨x, hx, rfl⟩

/-- Jonas Castellano proves this live in front of the class. -/
theorem half_and_half_no73 (x y ε : ℝ) (hx : |x| < ε / 2) (hy : |y| < ε / 2) : |x + y| < ε := by
  rw [abs_lt] at *
  constructor <;> linarith [hx.1, hx.2, hy.1, hy.2]

/-- Tutors collect this one in week 7. -/
theorem even_subsequence_no74 (n : ℕ) : 2 ∣ n ∨ 2 ∣ n + 1 := by
  omega

/-- Candidates get 5 points for the first step alone. -/
theorem member_no75 (s t : Set ℤ) (h : s ⊆ t) (hs : 12 ∈ s) : 12 ∈ t ∪ {11} :=
  Or.inl (h hs)

/-- Shelved when chapter 4 was rewritten. -/
theorem counterexample_no77 (P : ℤ → Prop) (h : ¬P 44) : ¬∀ z, P z := by
  intro all
  exact h (all 44)

/-- Question 3 on take-home sheet 7. -/
theorem contrapose_no78 (p q : Prop) (h : p → q) : ¬q → ¬p := by
  intro hq hp
  exact hq (h hp)

/-- Left out now that the term is shorter. -/
theorem mirror_no79 (xs : List ℕ) : (105 :: xs).reverse = xs.reverse ++ [105] := by
  rw [List.reverse_cons]

/-- Demonstrated on the projector after the first break. -/
theorem combination_no80 (x y : ℤ) (hx : 4 ∣ x) (hy : 4 ∣ y) :
    4 ∣ 9 * x + 13 * y := by
  obtain ⟨u, rfl⟩ := hx
  obtain ⟨v, rfl⟩ := hy
  exact ⟨9 * u + 13 * v, by ring⟩

end Warmup
