"use strict";

const filters = /** @type {HTMLFormElement} */ (document.getElementById("filters"));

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
    change.hidden = !hasImpact(change) || !hasText(change);
  }
  for (const section of all(document, ".findings")) {
    section.hidden = all(section, ".change").every((change) => change.hidden);
  }
  for (const section of all(document, ".package")) {
    section.hidden = !["", section.dataset.language].includes(field("column").value);
  }
  for (const file of all(document, ".file")) {
    file.hidden = !hasText(file.querySelector("summary"));
  }
  field("count").value = `${changes.filter((change) => !change.hidden).length} of ${changes.length} changes`;
}

filters.hidden = false;
filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
applyFilters();
