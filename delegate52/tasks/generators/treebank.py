"""A CoNLL-U treebank of messages to a help desk: parsed frames, filled with a subject's nouns."""

from collections.abc import Iterator, Sequence

from delegate52.tasks.generation.brief import Brief, Draft

_CLITICS = ("n't",)
_FEWEST = 6
"""Below this, a judgment cannot be told from a guess."""


def generate(brief: Brief) -> Draft:
    layout = brief["layout"]
    frames = {act: brief.deal(frames) for act, frames in brief["frames"].items()}
    acts, topics = brief.deal(list(frames)), brief.deal(list(brief["nouns"]))
    nouns = {topic: brief.deal(nouns) for topic, nouns in brief["nouns"].items()}
    lines = [f"# newdoc id = {brief['corpus']}"]
    answers: dict[str, list[str]] = {"by-topic": [], "speech-acts": []}
    for number in brief.rng.sample(range(100, 9999), max(brief.count, _FEWEST)):
        act, topic = next(acts), next(topics)
        modifier, noun = next(nouns[topic]).split()
        frame = brief.fill(next(frames[act])).format(modifier=modifier, noun=noun)
        words = [word.split("/") for word in frame.split()]
        forms = [word[0] for word in words]
        text = "".join(form + " " * _is_spaced(forms, at) for at, form in enumerate(forms, 1))
        lines.append(f"# sent_id = {brief['corpus']}-{number:04d}")
        lines += [f"# {brief.fill(line)}" for line in layout["metadata"]]
        lines.append(f"# text = {text.strip()}")
        if brief.chance(0.1):
            lines.append(f"# {brief.pick('remarks')}")
        lines += [*_tokens(brief, words), ""]
        answers["by-topic"].append(topic)
        answers["speech-acts"].append(act)
    return Draft({brief["file"]: "\n".join(lines) + "\n"}, answers)


def _is_spaced(forms: Sequence[str], number: int) -> bool:
    return number == len(forms) or forms[number] not in (*_CLITICS, *".,?!")


def _tokens(brief: Brief, words: Sequence[Sequence[str]]) -> Iterator[str]:
    layout, forms = brief["layout"], [word[0] for word in words]
    for number, (form, tag, head, relation) in enumerate(words, 1):
        has_clitic = number < len(forms) and forms[number] in _CLITICS
        if has_clitic:
            yield "\t".join([f"{number}-{number + 1}", form + forms[number], *"_" * 8])
        upos, features = brief["tags"][tag]
        lemma = brief["lemmas"].get(form.lower(), form if upos == "PROPN" else form.lower())
        upos = "AUX" if relation.startswith(("aux", "cop")) else upos
        upos = "PART" if lemma == "not" else upos
        features = brief["features"].get(form.lower(), features)
        xpos = (form if form == "," else tag) if layout["xpos"] else "_"
        deps = f"{head}:{relation}" if layout["enhanced"] else "_"
        misc = "_" if has_clitic or _is_spaced(forms, number) else "SpaceAfter=No"
        yield "\t".join(
            [str(number), form, lemma, upos, xpos, features, head, relation, deps, misc]
        )
