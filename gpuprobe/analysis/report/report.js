const byId = (id) => document.getElementById(id);

// The table of variants.

const body = byId("table").tBodies[0];
const titles = [...byId("table").tHead.rows[1].cells];

function sortBy(title) {
  const sign = title.ariaSort === "ascending" ? -1 : 1;
  const keyed = [...body.rows].map((row) => {
    const cell = row.cells[title.cellIndex];
    return { row, text: cell.textContent, number: Number(cell.dataset.key) };
  });
  // Empty cells go last either way: what was not measured is not the fastest.
  keyed.sort(
    (a, b) =>
      !a.text - !b.text ||
      Number.isNaN(a.number) - Number.isNaN(b.number) ||
      sign * (Number.isNaN(a.number) ? a.text.localeCompare(b.text) : a.number - b.number),
  );
  body.replaceChildren();
  for (const { row } of keyed) body.append(row);
  for (const other of titles) other.ariaSort = null;
  title.ariaSort = sign > 0 ? "ascending" : "descending";
}

for (const title of titles) title.addEventListener("click", () => sortBy(title));
byId("filter").addEventListener("input", ({ target }) => {
  const words = target.value.toLowerCase().split(/\s+/);
  for (const row of body.rows) {
    const text = [...row.cells].map((cell) => cell.textContent.toLowerCase()).join(" ");
    row.hidden = !words.every((word) => text.includes(word));
  }
});

// The difference between two variants' code.

const { lines, texts, variants, first } = JSON.parse(byId("listings").textContent);
const CONTEXT = 3;
const MOST_CELLS = 1e8;

/** The places of the lines that two texts have in common, by longest common subsequence. */
function common(a, b) {
  const width = b.length + 1;
  if (a.length * width > MOST_CELLS) {
    return a.flatMap((line, i) => (line === b[i] ? [[i, i]] : []));
  }
  const longest = new Uint16Array((a.length + 1) * width);
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1, at = i * width + j; j >= 0; j--, at--) {
      longest[at] =
        a[i] === b[j]
          ? longest[at + width + 1] + 1
          : Math.max(longest[at + width], longest[at + 1]);
    }
  }
  const pairs = [];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) pairs.push([i++, j++]);
    else if (longest[(i + 1) * width + j] >= longest[i * width + j + 1]) i++;
    else j++;
  }
  return pairs;
}

/** Rows of a left line, a right line and whether they are equal. A missing line is -1. */
function aligned(a, b) {
  const rows = [];
  let [i, j] = [0, 0];
  for (const [nextI, nextJ] of [...common(a, b), [a.length, b.length]]) {
    while (i < nextI || j < nextJ) rows.push([i < nextI ? i++ : -1, j < nextJ ? j++ : -1, false]);
    if (i < a.length) rows.push([i++, j++, true]);
  }
  return rows;
}

function addCell(row, text, className = "") {
  return Object.assign(row.insertCell(), { textContent: text, className });
}

function showDiff() {
  const diff = byId("diff").tBodies[0];
  const [a, b] = ["left", "right"].map(
    (side) => texts[variants[byId(side).selectedIndex]?.[byId("language").value]],
  );
  const rows = aligned(a ?? [], b ?? []);
  const changed = rows.filter(([, , equal]) => !equal).length;
  byId("difference").textContent =
    a && b ? `${changed} lines differ.` : "The run has no such text for one of the two.";
  diff.replaceChildren();
  let folded = false;
  rows.forEach(([i, j, equal], place) => {
    const near = rows.slice(Math.max(place - CONTEXT, 0), place + CONTEXT + 1);
    if (changed && !byId("whole").checked && near.every(([, , equal]) => equal)) {
      if (!folded) addCell(diff.insertRow(), "⋯", "folded").colSpan = 4;
      folded = true;
      return;
    }
    folded = false;
    const row = diff.appendChild(document.createElement("tr"));
    for (const [text, at, mark] of [
      [a, i, "removed"],
      [b, j, "added"],
    ]) {
      addCell(row, at < 0 ? "" : at + 1);
      addCell(row, at < 0 ? "" : lines[text[at]], equal || at < 0 ? "" : mark);
    }
  });
}

["left", "right"].forEach((side, place) => {
  for (const { name } of variants) byId(side).add(new Option(name));
  byId(side).selectedIndex = first[place] ?? 0;
});
for (const id of ["left", "right", "language", "whole"])
  byId(id).addEventListener("change", showDiff);
showDiff();
