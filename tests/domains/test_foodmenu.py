import pytest

from tests.support.scoring import Example

MENU = Example("foodmenu", "copper_kettle_menu.txt")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("$7.50", "7,50 $"),
        ("$8.00", "$8"),
        ("[E, G]", "[G] [E]"),
        ("(VG) (GF)", "(GF, VG)"),
        ("with\n      buttered", "with buttered"),
        ("--- MAINS ---", "MAINS"),
        ("  Lamb Hotpot                             $19.75", "- Lamb Hotpot - $19.75"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert MENU.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ("$19.75", "$19.57", 'section "MAINS", dish "Lamb Hotpot", price'),
        ("$19.75", "€19.75", 'section "MAINS", dish "Lamb Hotpot", currency'),
        ("$22.00", "$20.00", 'section "DRINKS", dish "House Red", price'),
        ("[D, F]", "[D]", 'section "STARTERS", dish "Smoked Trout Pâté", marks'),
        ("without cream", "with cream", 'section "PUDDINGS", dish "Poached Pear", description'),
        ("Chicken 65", "Chicken 56", 'section "STARTERS", dish "Chicken 65", name'),
        ("COPPER", "BRASS", "title, text"),
        ("2024-09-14", "2024-09-15", "Date, value"),
    ],
)
def test_damage_is_named(old, new, where):
    assert [found.where for found in MENU.replacing(old, new).damage] == [where]


def test_a_garbled_price_costs_its_dish_alone():
    assert 0.93 < MENU.replacing("$19.75", "$l9.7S").score < 0.98
