// Sorting and filtering. Every table is whole, and in order, without this script.

function compareCells(one, other, isText) {
  return isText ? one.localeCompare(other, "en", { numeric: true }) : Number(one) - Number(other);
}

function sortBy(table, header) {
  const isText = header.dataset.sort === "text";
  const current = header.getAttribute("aria-sort");
  const ascending = current ? current === "descending" : header.dataset.sort !== "descending";
  for (const other of table.tHead.rows[0].cells) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", ascending ? "ascending" : "descending");

  const value = (row) => row.cells[header.cellIndex].dataset.value;
  const rows = [...table.tBodies[0].rows];
  const known = rows.filter((row) => value(row) !== "");
  known.sort((a, b) => (ascending ? 1 : -1) * compareCells(value(a), value(b), isText));
  table.tBodies[0].append(...known, ...rows.filter((row) => value(row) === ""));
}

for (const header of document.querySelectorAll("table[data-sortable] th[data-sort]")) {
  const button = document.createElement("button");
  button.type = "button";
  button.append(...header.childNodes);
  button.addEventListener("click", () => sortBy(header.closest("table"), header));
  header.append(button);
}

function filter() {
  const words = document.getElementById("search").value.toLowerCase().split(/\s+/);
  const editor = document.getElementById("editor").value;
  for (const row of document.querySelectorAll(":is(#ranking, #apart, #heat) tbody tr")) {
    const name = row.dataset.name.toLowerCase();
    const named = words.every((word) => name.includes(word));
    row.hidden = !named || (editor !== "" && row.dataset.editor !== editor);
  }
  const rows = [...document.getElementById("ranking").tBodies[0].rows];
  const shown = rows.filter((row) => !row.hidden).length;
  document.getElementById("shown").textContent = shown < rows.length ? `${shown} of ${rows.length}` : "";
}

const filters = document.getElementById("filters");
if (filters) {
  filters.addEventListener("input", filter);
  // The browser restores the fields when one comes back to the page.
  addEventListener("pageshow", filter);
  filters.hidden = false;
}
