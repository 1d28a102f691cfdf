// The second half of a double tap must not press whatever has just taken the first button's place.

const DOUBLE_TAP = 450;
const NEAR = 30;

export function ignoreDoubleTaps() {
  let last = { at: -DOUBLE_TAP, x: 0, y: 0, text: "" };
  const listener = (/** @type {MouseEvent} */ event) => {
    const { timeStamp: at, clientX: x, clientY: y } = event;
    const pressed = /** @type {Element} */ (event.target).closest("button, #veil");
    if (!pressed || !event.detail) return;
    const text = pressed.textContent ?? "";
    const isEcho = at - last.at < DOUBLE_TAP && Math.hypot(x - last.x, y - last.y) < NEAR;
    if (isEcho && text !== last.text && pressed.matches(".button, #veil")) event.stopPropagation();
    else last = { at, x, y, text };
  };
  addEventListener("click", listener, { capture: true });
}
