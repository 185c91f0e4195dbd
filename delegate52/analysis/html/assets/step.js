// Draws one step from its relay's details. Text only ever enters the page as text nodes.

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

function drawRow(index, pieces, here) {
  const marked = pieces.map((piece, at) => (at % 2 ? element("mark", "", piece) : piece));
  const row = element("div", here ? "row here" : "row", marked);
  row.dataset.line = index + 1;
  return row;
}

function drawExcerpt(pane, side) {
  if (!pane) {
    const note = element("p", "note", "No line here can be singled out for it.");
    return element("div", "pane", element("h4", "", side), note);
  }
  const rows = pane.rows.map((pieces, at) => drawRow(pane.first + at, pieces, pane.first + at === pane.at));
  return element("div", "pane", element("h4", "", `${side}: ${pane.file}`), rows);
}

function drawDamage(damage, sides) {
  const version = (tag, text) => text !== null && element(tag, "", text || "(empty)");
  return element(
    "article",
    "card damage",
    element("p", "", element("span", "badge", damage.kind), " ", damage.where),
    element("div", "change", version("del", damage.before), version("ins", damage.after)),
    damage.panes.some(Boolean) &&
      element("div", "panes", damage.panes.map((pane, at) => drawExcerpt(pane, sides[at]))),
  );
}

function drawFiles(relay, files, excerpts, side) {
  const pane = element("div", "pane");
  pane.tabIndex = 0;
  for (const [name, ids] of files) {
    const marked = new Map();
    for (const { first, at, rows } of excerpts.filter((excerpt) => excerpt?.file === name)) {
      rows.forEach((pieces, offset) => {
        if (pieces.length > 1 || first + offset === at) marked.set(first + offset, pieces);
      });
    }
    pane.append(element("h4", "", `${side}: ${name}`));
    ids.forEach((id, index) => pane.append(drawRow(index, marked.get(index) ?? [relay.lines[id]], marked.has(index))));
  }
  if (!files.length) pane.append(element("h4", "", side), element("p", "note", "No file was left."));
  return pane;
}

function drawDocuments(relay, step, sides) {
  if (!relay.original || !step.output) {
    const advice = `Files and long replies are cut in this page. In a long run, report --html FILE --whole ${relay.task} keeps this task's.`;
    return element("p", "note", advice);
  }
  const details = element("details", "card documents", element("summary", "", "The whole files, side by side"));
  const fill = () => {
    const panes = [relay.original, step.output].map((files, at) =>
      drawFiles(relay, files, step.damage.map((damage) => damage.panes[at]), sides[at]),
    );
    details.append(element("div", "panes", panes));
    for (const pane of panes) pane.scrollTop = (pane.querySelector(".here")?.offsetTop ?? 0) - 100;
  };
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

function drawStep(relay, number) {
  const step = relay.steps[number - 1];
  const text = (ids) => ids.map((id) => relay.lines[id]).join("\n");
  const sides = ["Original", `After step ${number}`];
  const fact = ([name, value]) => element("div", "", element("dt", "", name), element("dd", "", value));
  const turn = ([title, ids]) =>
    element("div", "card turn", element("span", "badge", title), element("pre", "", text(ids)));
  return [
    element("dl", "facts", step.facts.map(fact)),
    step.warnings.map((warning) => element("p", "notice", warning)),
    element("h3", "", "Instruction"),
    element("pre", "card instruction", text(step.instruction)),
    element("h3", "", step.heading),
    step.damage.map((damage) => drawDamage(damage, sides)),
    step.more ? element("p", "note", `And ${step.more} more, which cost less.`) : [],
    drawDocuments(relay, step, sides),
    element("h3", "", "What the editor said and did"),
    step.turns.length ? step.turns.map(turn) : element("p", "note", "It left no transcript."),
  ].flat();
}
