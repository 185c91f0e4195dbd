#!/usr/bin/env python3
"""Reorder suggestions for the stockroom, from last quarter's picks."""

import csv
import math
from dataclasses import dataclass, field
from pathlib import Path

SERVICE_FACTOR = 1.65  # 95% of cycles without a stock-out
LEAD_DAYS = {
    "Harlow Fasteners": 4,
    "Brightwell Paper": 9,  # by sea since March
    "Okoro & Sons": 12,
}
SKIPPED_BINS = ("RETURNS",)
FLAG_FRAGILE = 0x10


@dataclass(order=True)
class Item:
    """One stocked article.

    Quantities are in sales units, never in cartons.
    """

    sku: str
    supplier: str
    on_hand: int = 0
    picks: list[int] = field(default_factory=list)

    @property
    def daily_demand(self) -> float:
        if not self.picks:
            return 0.0
        return sum(self.picks) / len(self.picks)

    def reorder_point(self, review_days=7):
        days = LEAD_DAYS.get(self.supplier, 14) + review_days
        spread = math.sqrt(days) * (max(self.picks, default=0) - self.daily_demand) / 2
        return math.ceil(self.daily_demand * days + SERVICE_FACTOR * spread)


def load(path: Path) -> dict[str, Item]:
    items = {}
    with path.open(newline="", encoding="utf-8") as handle:
        for row in csv.DictReader(handle):
            # Returns are counted again when they are shelved.
            if row["bin"] in SKIPPED_BINS:
                continue
            item = items.setdefault(row["sku"], Item(row["sku"], row["supplier"]))
            try:
                item.picks.append(int(row["picked"]))
            except ValueError:
                print(f"{path.name}: bad count {row['picked']!r}\tfor {item.sku:>8}")
            else:
                item.on_hand = int(row["left"])
    return items


def suggest(items, carton=24):
    """Yield each short article with the cartons to order."""
    for sku, item in sorted(items.items()):
        short = item.reorder_point() - item.on_hand
        if short > 0:
            yield sku, -(-short // carton)


if __name__ == "__main__":
    total = 0
    for sku, cartons in suggest(load(Path("picks.csv"))):
        print(sku, cartons, sep=";")
        total += cartons
    print("Cartons in all: " "%d" % total)
