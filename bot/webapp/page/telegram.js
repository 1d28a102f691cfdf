// The page's side of Telegram's bridge: the launch, the theme, the safe area, and the client's own dialogs.

const THEME = ["bg_color", "secondary_bg_color", "text_color", "hint_color"];
const EDGES = ["top", "bottom", "left", "right"];
/** What Telegram's own script sends with a call that has no parameters. */
const NOTHING = "";

const params = new URLSearchParams(location.hash.slice(1));
const initData = params.get("tgWebAppData") ?? "";
const user = parsed(new URLSearchParams(initData).get("user"));
const host = /** @type {any} */ (window);
const root = document.documentElement;
const events = new EventTarget();

let isFull = params.has("tgWebAppFullscreen");

export const launch = {
  initData,
  /** It only serves until the server has said which is theirs. */
  language: String(user.language_code ?? navigator.language).slice(0, 2),
  /** The code of the invite whose link opened the app. It leaves the address with the first screen. */
  invite: new URLSearchParams(location.search).get("tgWebAppStartParam"),
  canBeWrittenTo: Boolean(user.allows_write_to_pm),
};

/** A desktop's full screen would take the whole monitor. */
export const canFillScreen = has("8.0") && /^(android|ios)/.test(params.get("tgWebAppPlatform") ?? "");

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
  on("fullscreen_changed", (data) => {
    isFull = Boolean(data.is_fullscreen);
  });
  on("fullscreen_failed", ({ error }) => {
    isFull ||= error === "ALREADY_FULLSCREEN";
  });
  on("reload_iframe", () => {
    parent.postMessage(JSON.stringify({ eventType: "iframe_will_reload" }), "*");
    location.reload();
  });
  if (!host.TelegramWebviewProxy) post("iframe_ready", { reload_supported: true });
  applyTheme(parsed(params.get("tgWebAppThemeParams")));
  call("ready");
  call("expand");
  call("setup_swipe_behavior", { allow_vertical_swipe: false }, "7.7");
  call("request_safe_area", NOTHING, "8.0");
  call("request_content_safe_area", NOTHING, "8.0");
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

export function isFullScreen() {
  return isFull;
}

/** @param {boolean} isOn */
export function setFullScreen(isOn) {
  call(isOn ? "request_fullscreen" : "exit_fullscreen", NOTHING, "8.0");
}

/**
 * Opens Telegram's share sheet with a message that the bot has prepared, or else shares a link.
 * @param {{message: string | null, telegram: string}} shared
 */
export function share({ message, telegram }) {
  if (message && has("8.0")) call("send_prepared_message", { id: message });
  else openInTelegram(telegram);
}

/** Settles once they have answered, either way. */
export async function askToWrite() {
  await ask("request_write_access", "write_access_requested", "6.9");
}

/** @returns {Promise<"unsupported" | "unknown" | "added" | "missed">} */
export async function iconStatus() {
  return (await ask("check_home_screen", "home_screen_checked", "8.0"))?.status ?? "unsupported";
}

/** To the phone's home screen. */
export function addIcon() {
  call("add_to_home_screen", NOTHING, "8.0");
}

/** @param {string} since The first version of Telegram that has what is wanted. */
function has(since) {
  // Not by `localeCompare`, whose tables take a slow phone long to load.
  const versions = [params.get("tgWebAppVersion") ?? "6.0", since];
  const [[major, minor = 0], wanted] = versions.map((version) => version.split(".").map(Number));
  return major === wanted[0] ? minor >= wanted[1] : major > wanted[0];
}

/**
 * @param {string} method
 * @param {object | string} [data]
 * @param {string} [since]
 */
function call(method, data = NOTHING, since = "6.0") {
  if (has(since)) post(`web_app_${method}`, data);
}

/**
 * @param {string} method
 * @param {string} answer The event that follows.
 * @param {string} since
 * @returns {Promise<any>} With null from an older client.
 */
function ask(method, answer, since) {
  return new Promise((resolve) => {
    if (!has(since)) return resolve(null);
    on(answer, resolve);
    call(method);
  });
}

/**
 * @param {string} eventType
 * @param {object | string} [eventData]
 */
function post(eventType, eventData = NOTHING) {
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
