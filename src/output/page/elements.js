// Makes elements. Strings only ever become text nodes, so a level's name cannot become markup.

const $ = selector => document.querySelector(selector);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child || child === 0) node.append(child);
  return node;
}

function element(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function shape(name, attributes, ...children) {
  return fill(document.createElementNS($("#curve").namespaceURI, name), attributes, children);
}

function replaceContent(selector, ...children) {
  $(selector).replaceChildren();
  fill($(selector), {}, children);
}

function tag(word) {
  return element("span", { class: `tag ${word}` }, word);
}

function linkTo(index) {
  const label = pack.levels[index].cells.level;
  return element("a", { href: `#${index + 1}`, title: label, "data-level": index }, label);
}

// `rows` are lists of cells; `numbers` are the headings of the columns that hold numbers.
function table(headings, numbers, rows) {
  const line = (name, cells) => element("tr", {}, cells.map((cell, i) =>
    element(name, numbers.includes(headings[i]) ? { class: "number" } : {}, cell)));
  return element("table", {},
    element("thead", {}, line("th", headings)),
    element("tbody", {}, rows.map(cells => line("td", cells))));
}

const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

// How windows are coloured. Each name is a class and a colour of style.css.
const BANDS = [
  { name: "tight", under: 80, text: "under 80 ms" },
  { name: "narrow", under: 150, text: "under 150 ms" },
  { name: "fair", under: 300, text: "under 300 ms" },
  { name: "wide", under: Infinity, text: "wider" },
];

// A window is null where there is no press to time.
function bandOf(window) {
  return BANDS.find(band => (window?.ms ?? pack.widestMs) < band.under).name;
}

function windowText(window) {
  return window ? `${window.ms}${window.orMore ? "+" : ""} ms` : "any timing";
}
