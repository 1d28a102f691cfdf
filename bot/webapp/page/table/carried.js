// What is half done, carried over a reload in the history's entry: a frame may be denied storage.

/** @type {Record<string, unknown>} */
const kept = { ...history.state?.carried };

/**
 * @param {string} name
 * @param {unknown} value Plain data, or undefined once it is done with.
 * @param {string} [address] That which a reload is to open.
 */
export function carry(name, value, address) {
  if (value === undefined && !(name in kept)) return;
  if (value === undefined) delete kept[name];
  else kept[name] = value;
  try {
    history.replaceState({ ...history.state, carried: kept }, "", address);
  } catch {
    // Safari allows a hundred changes in half a minute. The next one that it takes has this one too.
  }
}

/**
 * @param {string} name
 * @returns {any}
 */
export function carried(name) {
  return kept[name];
}
