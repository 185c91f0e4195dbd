// The heat map and the dialog. An open step is named in the address, as #step-ROW-NUMBER.

const byId = (id) => document.getElementById(id);
const heat = byId("heat").tBodies[0];
const rows = [...heat.rows];
const dialog = byId("step");
const unpacked = new Map();
let current = null;

const stepCells = (row) => [...(row?.querySelectorAll("td[class]") ?? [])];

function details(index) {
  if (!unpacked.has(index)) {
    const bytes = Uint8Array.from(atob(byId(`details-${index}`).textContent), (c) => c.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacked.set(index, new Response(stream).json());
  }
  return unpacked.get(index);
}

async function openStep(index, number) {
  const cell = stepCells(rows[index])[number - 1];
  if (!cell) return;
  const relay = await details(index);
  current = { index, number };
  history.replaceState(null, "", `#step-${index}-${number}`);
  byId("step-title").textContent = `${rows[index].cells[0].textContent}, step ${number}`;
  byId("step-body").replaceChildren(...drawStep(relay, number));
  byId("previous").disabled = number === 1;
  byId("next").disabled = number === relay.steps.length;
  if (!dialog.open) dialog.showModal();
  if (document.activeElement.disabled) byId("close").focus();
  dialog.scrollTop = 0;
}

const openCell = (cell) => openStep(rows.indexOf(cell.parentElement), cell.cellIndex);
const turnTo = (offset) => openStep(current.index, current.number + offset);

function openFromAddress() {
  const named = location.hash.match(/^#step-(\d+)-(\d+)$/);
  if (named) openStep(Number(named[1]), Number(named[2]));
}

// The whole map is one stop for the Tab key; the arrow keys move inside it.
function makeTabStop(cell) {
  heat.querySelector("[tabindex]")?.removeAttribute("tabindex");
  if (cell) cell.tabIndex = 0;
}

function neighbour(cell, key) {
  const shown = [...heat.rows].filter((row) => !row.hidden && row.querySelector("td[class]"));
  const [down, right] = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[key];
  const cells = stepCells(shown[shown.indexOf(cell.parentElement) + down]);
  return cells[Math.min(cell.cellIndex - 1 + right, cells.length - 1)];
}

function arrange() {
  const wanted = byId("filter").value.trim().toLowerCase();
  const byScore = byId("order").value === "score";
  for (const row of rows) row.hidden = !row.cells[0].textContent.toLowerCase().includes(wanted);
  heat.append(...(byScore ? [...rows].sort((a, b) => a.dataset.score - b.dataset.score) : rows));
  makeTabStop(heat.querySelector("tr:not([hidden]) td[class]"));
}

heat.addEventListener("click", ({ target }) => {
  if (!target.matches("td[class]")) return;
  makeTabStop(target);
  target.focus();
  openCell(target);
});
heat.addEventListener("keydown", (event) => {
  if (event.key === "Enter" || event.key === " ") {
    openCell(event.target);
  } else if (event.key.startsWith("Arrow")) {
    const cell = neighbour(event.target, event.key) ?? event.target;
    makeTabStop(cell);
    cell.focus();
  } else {
    return;
  }
  event.preventDefault();
});

dialog.addEventListener("keydown", ({ key, altKey, metaKey }) => {
  const offset = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (offset && !altKey && !metaKey) turnTo(offset);
});
dialog.addEventListener("close", () => history.replaceState(null, "", location.href.split("#")[0]));
byId("previous").addEventListener("click", () => turnTo(-1));
byId("next").addEventListener("click", () => turnTo(1));
byId("close").addEventListener("click", () => dialog.close());
byId("filter").addEventListener("input", arrange);
byId("order").addEventListener("change", arrange);
addEventListener("hashchange", openFromAddress);

byId("controls").hidden = false;
arrange();
openFromAddress();
