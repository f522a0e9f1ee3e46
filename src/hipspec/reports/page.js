"use strict";
const PAGE_SIZE = 200, OPEN_AT_FIRST = 10;
const {summary, results, pictures} = JSON.parse(document.getElementById("run").textContent);
const [header, nav, statusButtons, areaButton, search, count, areas, main, more] =
  ["header", "nav", "#statuses", "#area", "input", "#count", "#areas", "main", "#more"]
    .map(selector => document.querySelector(selector));
let matches = [], opened = new Set(), typing = false;

// Strings become text nodes, so nothing from a case or a device is ever parsed as HTML.
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), {className});
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

const tone = result => result.status === "pass" ? "good" : result.ok ? "warn" : "bad";
const section = (title, content) => [make("h2", "", title), content];
const link = (text, state) => Object.assign(make("a", "", text), {href: `#${new URLSearchParams(state)}`});

// The address holds the view: each `status` shown, the `area`, the `search` and each `open` row.

const view = () => new URLSearchParams(location.hash.slice(1));

function viewWith(name, values) {
  const state = view();
  state.delete(name);
  for (const value of values) state.append(name, value);
  return state;
}

function setFilter(name, values) {
  const state = viewWith(name, values);
  state.delete("open");
  // Back undoes a whole search, not a letter of it.
  history[typing && name === "search" ? "replaceState" : "pushState"](null, "", `#${state}`);
  show();
  typing = name === "search";
}

function rememberOpened() {
  history.replaceState(null, "", `#${viewWith("open", opened.size ? opened : [""])}`);
}

// One result

function picture([name, index]) {
  const src = "data:image/svg+xml," + encodeURIComponent(pictures[index]);
  return Object.assign(new Image(), {src, alt: `The graph ${name}, as the runtime built it`});
}

function calls(title, trace) {
  const rows = trace.map(([place, time, text, code, failing]) =>
    make("tr", failing ? "marked bad" : code === "hipSuccess" ? "" : "warn",
      [failing && ">", place, time, text].map(cell => make("td", "", cell))));
  return rows.length > 0 && section(title, make("table", "trace", make("tbody", "", rows)));
}

function copyButton(source) {
  const button = make("button", "", "Copy command");
  button.addEventListener("click", () => {
    // CI servers often serve reports over plain HTTP, where there is no navigator.clipboard.
    getSelection().selectAllChildren(source);
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  });
  button.addEventListener("blur", () => button.textContent = "Copy command");
  return button;
}

function explain(result) {
  const {id, title, place, message, excerpt, facts, output, trace = [], rerun} = result;
  const command = rerun && make("pre", "rerun", rerun);
  return make("div", "body",
    title && make("p", "dim", title),
    message && make("p", tone(result), place && `${place}: `, message),
    excerpt && make("pre", "excerpt", excerpt.map(([number, text, marked]) =>
      make("div", marked ? "marked" : "dim", `${String(number).padStart(4)} | ${text}`))),
    facts && make("dl", "facts", facts.flatMap(([label, value]) => [make("dt", "", label), make("dd", "", value)])),
    output && section("Output", make("pre", "output", output)),
    result.pictures && section("Graphs", make("div", "pictures", result.pictures.map(picture))),
    calls("Trace", trace.filter(call => !call[5])),
    calls("Teardown", trace.filter(call => call[5])),
    command && section("Rerun", command),
    make("div", "actions", command && copyButton(command), link("Link to this result", {open: id})));
}

function entry(result) {
  const details = make("details", "", make("summary", "",
    make("span", `status ${tone(result)}`, result.status), make("span", "id", result.id),
    make("span", "time dim", result.time), result.message && make("span", `message ${tone(result)}`, result.message)));
  const fill = () => details.children.length > 1 || details.append(explain(result));
  details.addEventListener("toggle", () => {
    if (!details.isConnected || details.open === opened.has(result.id)) return;
    opened.delete(result.id) || opened.add(result.id);
    fill();
    rememberOpened();
  });
  if (opened.has(result.id)) { details.open = true; fill(); }
  return details;
}

// The list

function searchable(result) {
  const {id, status, title, place, message, facts, output, excerpt = [], trace = []} = result;
  const lines = [excerpt.filter(line => line[2]).map(line => line[1]), trace.map(call => [call[0], call[2]])];
  return result.text ??= [id, status, title, place, message, facts, output, lines].flat(3).join("\n").toLowerCase();
}

function extend(length) {
  for (const result of matches.slice(main.children.length, length)) main.append(entry(result));
  more.hidden = main.children.length === matches.length;
  more.textContent = `Show more (${matches.length - main.children.length} left)`;
}

function show() {
  const state = view(), statuses = state.getAll("status"), area = state.get("area"), text = state.get("search") ?? "";
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  matches = results.filter(result => (!statuses.length || statuses.includes(result.status))
    && (!area || result.area === area) && words.every(word => searchable(result).includes(word)));

  if (search.value !== text) search.value = text;
  for (const button of statusButtons.querySelectorAll("[value]")) button.ariaPressed = statuses.includes(button.value);
  Object.assign(areaButton, {hidden: !area, textContent: `${area} \u00d7`, ariaLabel: `Leave the area ${area}`});
  areas.hidden = Boolean(statuses.length || area || words.length);
  count.textContent = `${matches.length} of ${results.length}`;

  const atFirst = matches.slice(0, OPEN_AT_FIRST).filter(each => (!each.ok && each.rerun) || matches.length === 1);
  const asked = state.getAll("open");
  opened = new Set(asked.length ? asked.filter(Boolean) : atFirst.map(result => result.id));
  const latest = matches.findIndex(result => result.id === asked.at(-1));
  main.replaceChildren();
  extend(PAGE_SIZE + Math.max(0, matches.findLastIndex(result => opened.has(result.id))));
  measureBar();
  latest < 0 ? scrollTo(0, 0) : main.children[latest].scrollIntoView();
  typing = false;
}

function measureBar() {
  document.body.style.setProperty("--bar", `${nav.offsetHeight}px`);
}

// The top of the page

function statusButton([status, group]) {
  const button = Object.assign(make("button", tone(group[0]), `${status} ${group.length}`), {value: status});
  button.addEventListener("click", () => {
    const statuses = new Set(view().getAll("status"));
    statuses.delete(status) || statuses.add(status);
    setFilter("status", statuses);
  });
  return button;
}

function groupBy(key, items) {
  const groups = new Map();
  for (const item of items) groups.has(item[key]) ? groups.get(item[key]).push(item) : groups.set(item[key], [item]);
  return [...groups];
}

function areaTable(byArea) {
  const statuses = groupBy("status", results).map(([status]) => status);
  const rows = byArea.map(([area, group]) => {
    const byStatus = new Map(groupBy("status", group));
    return make("tr", "", make("td", "", link(area, {area})), statuses.map(status => byStatus.has(status)
      ? make("td", tone(byStatus.get(status)[0]), link(String(byStatus.get(status).length), {area, status}))
      : make("td", "dim", "-")));
  });
  return make("table", "", make("tr", "", ["area", ...statuses].map(name => make("th", "", name))), rows);
}

function showAreas() {
  const failures = ([, group]) => group.filter(result => !result.ok).length;
  const all = groupBy("area", results).sort((a, b) => failures(b) - failures(a) || a[0].localeCompare(b[0]));
  const failing = all.filter(failures), others = all.slice(failing.length);
  if (failing.length) areas.append(...section("Failures by area", areaTable(failing)));
  if (others.length) areas.append(
    make("details", "", make("summary", "", `Areas without failures: ${others.length}`), areaTable(others)));
}

const verdict = summary.ok ? "OK" : "FAILED";
document.title = `hipspec: ${verdict}`;
header.append(
  make("h1", "", make("span", summary.ok ? "good" : "bad", verdict), `: ${summary.counts}`),
  make("p", "", `Target ${summary.target}`, summary.path && make("span", "dim", ` at ${summary.path}`)),
  make("p", "dim", summary.started && `Started ${summary.started}: `, make("span", "id", summary.command)),
  ...summary.notes.map(([message, output, ok]) =>
    make("div", "", make("p", ok ? "warn" : "bad", message), output && make("pre", "", output))));

const rank = result => result.ok ? 2 : result.rerun ? 0 : 1;  // failures, then what was not run
results.sort((first, second) => rank(first) - rank(second));
areaButton.before(...groupBy("status", results).map(statusButton));
showAreas();

search.addEventListener("input", () => setFilter("search", search.value ? [search.value] : []));
search.addEventListener("change", () => typing = false);
areaButton.addEventListener("click", () => { setFilter("area", []); search.focus(); });
more.addEventListener("click", () => {
  const first = main.children.length;
  extend(first + PAGE_SIZE);
  main.children[first].firstChild.focus();
});
document.getElementById("collapse").addEventListener("click", () => {
  opened.clear();
  for (const details of main.children) details.open = false;
  rememberOpened();
});
new ResizeObserver(measureBar).observe(nav);
history.scrollRestoration = "manual";
addEventListener("popstate", show);
show();
