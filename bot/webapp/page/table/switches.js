// The switches that a player reaches for in the middle of a game.

import { element, label } from "../dom.js";
import { server } from "../server.js";
import { action, closeSheet } from "../sheets.js";
import { canFillScreen, isFullScreen, setFullScreen } from "../telegram.js";
import { withStorage } from "./witness.js";

/** It is this device's choice, and holds from its first table on. */
const FULL_SCREEN = "full-screen";

withStorage(() => canFillScreen && localStorage.getItem(FULL_SCREEN) === "true" && setFullScreen(true));

/** @param {import("../board/board.js").Board} board */
export function switches({ layout, canTurn }) {
  const setting = (/** @type {string} */ name, /** @type {boolean} */ isOn) => () =>
    server.ask({ do: "set", name, value: String(isOn) });
  const offer = (/** @type {string} */ name, /** @type {() => unknown} */ work) =>
    action(label(name), "plain", () => {
      closeSheet();
      return work();
    });
  const isFull = isFullScreen();
  return element(
    "div",
    { class: "buttons switches" },
    offer(layout.sounds ? "mute" : "unmute", setting("has_sound", !layout.sounds)),
    canTurn && offer("turn", setting("is_turned", !layout.turned)),
    canFillScreen && offer(isFull ? "shrink" : "fill", () => fillScreen(!isFull)),
  );
}

/** @param {boolean} isOn */
function fillScreen(isOn) {
  setFullScreen(isOn);
  withStorage(() => localStorage.setItem(FULL_SCREEN, String(isOn)));
}
