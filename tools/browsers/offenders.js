// The check of the check: `make lint` fails if a line here does not need its excuse.

// eslint-disable-next-line tscompat/tscompat, compat/compat
[0].at(-1);
// eslint-disable-next-line tscompat/tscompat
document.createElement("dialog").showModal();
// eslint-disable-next-line compat/compat
requestIdleCallback(() => {});
// eslint-disable-next-line escompat/no-regexp-lookbehind, compat/compat
/(?<=a)b/.test("");

export {};
