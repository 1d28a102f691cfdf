// The move at which each game's review opens: where it was left, or the one that a result has led to.

/** @type {Map<number, number>} */
export const places = new Map();
