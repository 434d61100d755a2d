"use strict";

const filters = /** @type {HTMLFormElement} */ (document.getElementById("filters"));

/** What the reader has chosen in the index: a rule, a module or both. */
const chosen = new Map();

/** A filter that leaves no more changes than this opens their groups. */
const MAX_OPENED = 100;

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ (Array.from(parent.querySelectorAll(selector)));
}

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (filters.elements.namedItem(name));
}

/**
 * With a column and no level, a change has to do some harm there.
 * @param {HTMLElement} change
 */
function hasImpact(change) {
  const column = field("column").value;
  const wanted = field("level").value;
  const level = new URLSearchParams(change.dataset.impact).get(column || "worst");
  return wanted ? level === wanted : !column || level !== "none";
}

/** @param {Element | null} element */
function hasText(element) {
  return (element?.textContent ?? "").toLowerCase().includes(field("text").value.trim().toLowerCase());
}

function applyFilters() {
  const changes = all(document, ".change");
  for (const change of changes) {
    change.hidden = !hasImpact(change) || !hasText(change) || [...chosen].some(([name, value]) => change.dataset[name] !== value);
  }
  const shown = changes.filter((change) => !change.hidden).length;
  for (const holder of all(document, ".findings, .group")) {
    const count = all(holder, ".change:not([hidden])").length;
    holder.hidden = count === 0;
    all(holder, "small")[0].textContent = String(count);
    if (holder instanceof HTMLDetailsElement) {
      holder.open = chosen.has("rule") || (shown < changes.length && shown <= MAX_OPENED);
    }
  }
  for (const button of /** @type {HTMLButtonElement[]} */ (all(document, "nav button"))) {
    button.ariaPressed = String(chosen.get(button.name) === button.value);
  }
  for (const section of all(document, ".package")) {
    section.hidden = !["", section.dataset.language].includes(field("column").value);
  }
  for (const file of all(document, ".file")) {
    file.hidden = !hasText(file.querySelector("summary"));
  }
  field("count").value = `${shown} of ${changes.length} changes`;
}

/** @param {Event} event */
function choose({ target }) {
  if (target instanceof HTMLButtonElement) {
    if (chosen.get(target.name) === target.value) {
      chosen.delete(target.name);
    } else {
      chosen.set(target.name, target.value);
    }
    applyFilters();
  }
}

/** Opens the change that the address names, and what it is folded into. */
function reveal() {
  const change = document.getElementById(location.hash.slice(1));
  for (let fold = change?.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
    fold.open = true;
  }
  change?.scrollIntoView();
}

filters.hidden = false;
document.querySelector("nav")?.addEventListener("click", choose);
addEventListener("hashchange", reveal);
filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
applyFilters();
reveal();
