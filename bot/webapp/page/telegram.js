// The page's side of Telegram's bridge: the launch, the theme, the safe area, haptics.

const THEME = ["bg_color", "secondary_bg_color", "text_color", "hint_color"];
const EDGES = ["top", "bottom", "left", "right"];

const params = new URLSearchParams(location.hash.slice(1));
const initData = params.get("tgWebAppData") ?? "";
const user = parsed(new URLSearchParams(initData).get("user"));
const host = /** @type {any} */ (window);
const root = document.documentElement;
const events = new EventTarget();

/** The language only serves until the server has said which is theirs. */
export const launch = { initData, language: String(user.language_code ?? navigator.language).slice(0, 2) };

export function startBridge() {
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = parsed(data);
    if (source === parent && eventType) receiveEvent(eventType, eventData);
  });
  on("theme_changed", (data) => applyTheme(data.theme_params ?? {}));
  on("safe_area_changed", (insets) => applyInsets("device", insets));
  on("content_safe_area_changed", (insets) => applyInsets("client", insets));
  if (!host.TelegramWebviewProxy) post("iframe_ready");
  applyTheme(parsed(params.get("tgWebAppThemeParams")));
  call("ready");
  call("expand");
  call("setup_swipe_behavior", { allow_vertical_swipe: false }, "7.7");
  call("request_safe_area", {}, "8.0");
  call("request_content_safe_area", {}, "8.0");
}

/** @param {boolean} isVisible */
export function showBack(isVisible) {
  call("setup_back_button", { is_visible: isVisible }, "6.1");
}

/** @param {() => void} listener */
export function onBack(listener) {
  on("back_button_pressed", listener);
}

/** @param {(isVisible: boolean) => void} listener */
export function onVisibility(listener) {
  on("visibility_changed", (data) => listener(Boolean(data.is_visible)));
  document.addEventListener("visibilitychange", () => listener(!document.hidden));
}

/** @param {"selection" | "light" | "medium" | "heavy" | "success" | "warning" | "error"} kind */
export function vibrate(kind) {
  const feedback = ["light", "medium", "heavy"].includes(kind)
    ? { type: "impact", impact_style: kind }
    : { type: "notification", notification_type: kind };
  call("trigger_haptic_feedback", kind === "selection" ? { type: "selection_change" } : feedback, "6.1");
}

/** @param {string} path Of a t.me link. */
export function openInTelegram(path) {
  call("open_tg_link", { path_full: path }, "6.1");
}

/**
 * @param {string} method
 * @param {object} [data]
 * @param {string} [since] The first version of Telegram that has it.
 */
function call(method, data = {}, since = "6.0") {
  const version = params.get("tgWebAppVersion") ?? "6.0";
  if (version.localeCompare(since, "en", { numeric: true }) >= 0) post(`web_app_${method}`, data);
}

/**
 * @param {string} eventType
 * @param {object} [eventData]
 */
function post(eventType, eventData = {}) {
  if (host.TelegramWebviewProxy) host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  // The policy's frame-ancestors says who the parent can be.
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/**
 * @param {string} name
 * @param {unknown} data
 */
function receiveEvent(name, data) {
  events.dispatchEvent(new CustomEvent(name, { detail: data ?? {} }));
}

/**
 * @param {string} name
 * @param {(data: any) => void} listener
 */
function on(name, listener) {
  events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** @param {Record<string, string>} theme */
function applyTheme(theme) {
  for (const name of THEME) root.style.setProperty(`--${name}`, theme[name] ?? "");
  const [red, green, blue] = (theme.bg_color?.match(/\w\w/g) ?? []).map((hex) => Number.parseInt(hex, 16));
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  root.classList.toggle("dark", theme.bg_color ? 0.3 * red + 0.6 * green + 0.1 * blue < 128 : prefersDark);
}

/**
 * @param {string} whose
 * @param {Record<string, number>} insets
 */
function applyInsets(whose, insets) {
  for (const edge of EDGES) root.style.setProperty(`--${whose}-${edge}`, `${Number(insets[edge]) || 0}px`);
}

/**
 * @param {unknown} text
 * @returns {Record<string, any>}
 */
function parsed(text) {
  try {
    return JSON.parse(String(text)) ?? {};
  } catch {
    return {};
  }
}
