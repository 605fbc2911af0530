// Helpers for the document and the browser's storage.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no ${id}`);
  return /** @type {T} */ (found);
}

/**
 * Children that are strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * One of the words that the page's template has put in a `data-` attribute.
 * @param {string} key
 * @returns {string}
 */
export function say(key) {
  const words = document.querySelector("main")?.dataset[key] ?? document.body.dataset[key];
  if (words === undefined) throw new Error(`the page has no words for ${key}`);
  return words;
}

/** @type {WeakMap<HTMLElement, string>} */
const shown = new WeakMap();

/**
 * Rebuilds an element only when `content` has changed, which keeps the focus where it is and
 * keeps a screen reader from saying everything again.
 * @param {HTMLElement} element
 * @param {unknown} content
 * @param {() => (Node | string)[]} build
 */
export function update(element, content, build) {
  const key = JSON.stringify(content);
  if (shown.get(element) === key) return;
  shown.set(element, key);
  element.replaceChildren(...build());
}

/**
 * @param {string} id
 * @param {string} text
 */
export function showText(id, text) {
  update(byId(id), text, () => (text ? [text] : []));
}

/**
 * @param {string} id
 * @param {string[]} lines
 */
export function showLines(id, lines) {
  update(byId(id), lines, () => lines.map((line) => make("p", "lines", line)));
}

/** @param {Record<string, boolean>} isShown By id. */
export function showOnly(isShown) {
  for (const [id, shows] of Object.entries(isShown)) byId(id).hidden = !shows;
}

/** @param {Record<string, () => unknown>} actions By id. */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/**
 * Reads a preference, after writing it if a value is given. A private window may refuse both.
 * @param {string} key
 * @param {string} [value]
 * @param {"localStorage" | "sessionStorage"} [storage] The second lasts only as long as the tab.
 * @returns {string | null}
 */
export function remembered(key, value, storage = "localStorage") {
  try {
    if (value !== undefined) window[storage].setItem(key, value);
    return window[storage].getItem(key);
  } catch {
    return value ?? null;
  }
}

const firstTitle = document.title;

/**
 * @param {boolean} isWaiting Whether something waits for the visitor.
 * @param {string} [title]
 */
export function markTitle(isWaiting, title = firstTitle) {
  document.title = isWaiting ? `● ${say("yourTurn")} · ${title}` : title;
}
