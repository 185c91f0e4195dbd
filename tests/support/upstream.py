"""Tasks and logs in upstream's forms."""

import json

from tests.support.server import blocks

STOCK = "item,count\n" + "".join(f"part {n},{100 + 7 * n}\n" for n in range(20))


def sample(name="spreadsheet1", file="stock.csv", text=STOCK, forward="Split it.", **changes):
    start = {"state_id": "basic_state", "context": [file], "solution_folder": "basic_state"}
    back = {"target_state": "basic_state", "prompt": f"Merge them into {file}."}
    row = {
        "sample_id": name,
        "sample_type": name.rstrip("0123456789"),
        "sample_name": "A sample",
        "states": [
            start | {"prompts": [{"target_state": "parts", "prompt": forward}]},
            {"state_id": "parts", "context": ["part_*.txt"], "prompts": [back]},
        ],
        "metadata": {"start_state": "basic_state"},
        "files": {f"basic_state/{file}": text, "distractor_context/memo.txt": "Lunch is at one."},
    }
    return row | changes


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def logged_relay(relay, results, name="spreadsheet1", **facts):
    """`results` has, for each round trip, the files that came back and upstream's evaluation."""
    chain = []
    for files, evaluation in results:
        outward = {"part_1.txt": "".join(files.values()).replace(",", " | ")}
        for target, reply, found in [("parts", outward, {}), ("basic_state", files, evaluation)]:
            chain = [*chain, f"{relay}-{len(chain)}"]
            yield {
                "sample_id": name,
                "model_name": "scripted",
                "rid_chain": chain,
                "target_state_id": target,
                "raw_llm_response": blocks(reply),
                "evaluation": found,
                "total_usd": 0.25,
            } | facts
