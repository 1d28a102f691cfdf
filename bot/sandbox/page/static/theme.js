// The phones' light and dark themes, in the terms in which Telegram tells them to a Mini App.

import { find } from "./dom.js";

const LIGHT = {
  bg_color: "#ffffff",
  secondary_bg_color: "#f4f4f5",
  section_bg_color: "#ffffff",
  header_bg_color: "#ffffff",
  text_color: "#000000",
  hint_color: "#707579",
  subtitle_text_color: "#707579",
  section_header_text_color: "#707579",
  link_color: "#3390ec",
  accent_text_color: "#3390ec",
  destructive_text_color: "#e53935",
  button_color: "#3390ec",
  button_text_color: "#ffffff",
};
const DARK = {
  bg_color: "#17212b",
  secondary_bg_color: "#232e3c",
  section_bg_color: "#17212b",
  header_bg_color: "#17212b",
  text_color: "#f5f5f5",
  hint_color: "#708499",
  subtitle_text_color: "#708499",
  section_header_text_color: "#6ab3f3",
  link_color: "#6ab3f3",
  accent_text_color: "#6ab2f2",
  destructive_text_color: "#ec3942",
  button_color: "#5288c1",
  button_text_color: "#ffffff",
};

/** The style sheets read this box as well. */
export const darkSwitch = /** @type {HTMLInputElement} */ (find(document, "#dark"));
darkSwitch.checked = matchMedia("(prefers-color-scheme: dark)").matches;

export function themeParams() {
  return darkSwitch.checked ? DARK : LIGHT;
}
