import re

import pytest

from tests.support.scoring import Example, damages, score_texts

CAKE = Example("recipe", "plum_cake.txt")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1 1/2 tsp", "1½ teaspoons"),
        ("1 1/2 tsp", "1,5 tsp."),
        ("60 ml", "60mL"),
        ("6-8", "6 to 8"),
        ("2. Beat", "Step 2: Beat"),
        ("## Method", "Method:"),
        ("Serves: 8", "**Serves:** 8"),
        ("- 3 large", "Ingredient: 3 large"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert CAKE.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ("150 g", "105 g", 'section "For the batter", ingredient "caster sugar", amount'),
        ("2 tbsp", "2 tsp", 'section "For the top", ingredient "demerara sugar", unit'),
        ("180 °C", "780 °C", 'section "Method", step 1, text'),
        ("Serves: 8", "Serves: 80", "Serves, value"),
    ],
)
def test_damage_is_named(old, new, where):
    assert [found.where for found in CAKE.replacing(old, new).damage] == [where]


def test_an_ingredient_in_the_wrong_part_has_moved():
    salt = "- 1 pinch fine salt\n"
    text = CAKE.text.replace(salt, "").replace("- 2 tbsp", salt + "- 2 tbsp")
    assert [found[0] for found in damages(CAKE.score(text))] == ["moved"]


def test_renumbering_after_a_lost_step_adds_little():
    lost = re.sub(r"(?m)^1\. .*", "", CAKE.text)
    renumbered = re.sub(r"(?m)^\d(?=\. )", lambda found: str(int(found[0]) - 1), lost)
    assert 0 < CAKE.score(lost).score - CAKE.score(renumbered).score < 0.02


def test_the_check_boxes_of_a_recipe_copied_from_a_page_are_bullets():
    copied = "Soup\n\nIngredients\n\n▢ 1 ½ lb leeks\n▢ 2 potatoes\n"
    typed = copied.replace("▢", "-").replace("1 ½", "1.5")
    assert score_texts("recipe", "soup.txt", copied, typed).intact
