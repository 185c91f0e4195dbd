"""Reads the flags of the harness published with the DELEGATE-52 paper as our own."""

AGENT_PREFIX = "agentic-"

_SPELLINGS = {
    "--model_names": "--model",
    "--input_path": "--tasks",
    "--domains": "--only-domain",
    "--sample_id": "--only-name",
    "--num_samples": "--repeats",
    "--num_round_trips": "--round-trips",
    "--num_workers": "--concurrency",
    "--results_folder": "--out",
    "--skip_distractor": "--no-distractors",
    "--max_tokens": "--max-tokens",
}
_TAKE_SEVERAL = {"--model_names", "--domains", "--sample_id"}


def in_our_words(arguments: list[str]) -> list[str]:
    """`--model_names A B` becomes `--model A --model B`."""
    words: list[str] = []
    listing = None
    for word in arguments:
        if word.startswith("-"):
            flag, equals, value = word.partition("=")
            listing = _SPELLINGS[flag] if flag in _TAKE_SEVERAL else None
            words.append(_SPELLINGS.get(flag, flag) + equals + value)
        elif listing and words[-1] != listing:
            words += [listing, word]
        else:
            words.append(word)
    return words
