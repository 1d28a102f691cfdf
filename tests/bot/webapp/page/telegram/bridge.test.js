// Each message of our bridge, beside what Telegram's own script sends for the same call.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const SCRIPT = readFileSync(new URL("node_modules/@twa-dev/sdk/dist/telegram-web-apps.js", import.meta.url));
const BRIDGE = new URL("../../../../../bot/webapp/page/telegram.js", import.meta.url);
const PATH = "/share/url?url=https%3A%2F%2Ft.me%2Fbot&text=%D0%AF%20x";

const openLink = (app) => app.openTelegramLink(`https://t.me${PATH}`);
const shareOrLink = (app) => (app.isVersionAtLeast("8.0") ? app.shareMessage("m1") : openLink(app));
const CALLS = [
  ["showBack", true, (app) => app.BackButton.show()],
  ["showBack", false, (app) => app.BackButton.hide()],
  ["vibrate", "selection", (app) => app.HapticFeedback.selectionChanged()],
  ...["light", "medium", "heavy"].map((it) => [
    "vibrate",
    it,
    (app) => app.HapticFeedback.impactOccurred(it),
  ]),
  ...["success", "warning", "error"].map((it) => [
    "vibrate",
    it,
    (app) => app.HapticFeedback.notificationOccurred(it),
  ]),
  ["openInTelegram", PATH, openLink],
  ["setFullScreen", true, (app) => app.requestFullscreen()],
  ["setFullScreen", false, (app) => app.exitFullscreen()],
  ["share", { message: "m1", telegram: PATH }, shareOrLink],
  ["share", { message: null, telegram: PATH }, openLink],
  ["askToWrite", undefined, (app) => app.requestWriteAccess()],
  ["iconStatus", undefined, (app) => app.checkHomeScreenStatus()],
  ["addIcon", undefined, (app) => app.addToHomeScreen()],
];
const SILENT = ["canFillScreen", "isFullScreen", "launch", "onBack", "onVisibility"];

/** As much of a browser as either script touches. `sent` holds what the client gets, to the letter. */
function client(version, isFramed) {
  const [sent, listeners, nothing] = [[], [], () => {}];
  const node = () => ({
    style: { setProperty: nothing },
    classList: { toggle: nothing },
    appendChild: nothing,
  });
  const window = {
    location: { hash: `#tgWebAppVersion=${version}&tgWebAppPlatform=ios`, search: "", reload: nothing },
    navigator: { language: "en" },
    console: { log: nothing, warn: nothing, error: nothing },
    matchMedia: () => ({ matches: false }),
    addEventListener: (name, listener) => name === "message" && listeners.push(listener),
    document: {
      documentElement: node(),
      head: node(),
      addEventListener: nothing,
      createElement: (tag) => (tag === "A" ? new URL("https://unset.invalid") : node()),
    },
  };
  window.window = window;
  window.parent = isFramed ? { postMessage: (...message) => sent.push(message) } : window;
  if (!isFramed) window.TelegramWebviewProxy = { postEvent: (...message) => sent.push(message) };
  const tell = (eventType, eventData) => {
    const data = JSON.stringify({ eventType, eventData });
    if (isFramed) for (const listener of listeners) listener({ source: window.parent, data });
    else window.Telegram.WebView.receiveEvent(eventType, eventData);
  };
  return { window, sent, tell };
}

async function both(version, isFramed) {
  const [ours, theirs] = [client(version, isFramed), client(version, isFramed)];
  runInNewContext(String(SCRIPT), theirs.window);
  for (const [name, value] of Object.entries(ours.window)) {
    if (name !== "console") Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  const bridge = await import(`${BRIDGE}?${version}-${isFramed}`);
  bridge.startBridge();
  return { ours, theirs, bridge, app: theirs.window.Telegram.WebApp };
}

for (const version of ["6.1", "6.9", "7.7", "8.0", "10.0"]) {
  for (const isFramed of [false, true]) {
    test(`Telegram ${version}, ${isFramed ? "in a frame" : "native"}`, async () => {
      const { ours, theirs, bridge, app } = await both(version, isFramed);
      app.ready();
      app.expand();
      app.disableVerticalSwipes();
      // Their script also asks for things that the page has no use for.
      const atStart = theirs.sent.map(String);
      assert.ok(ours.sent.length >= 2);
      for (const message of ours.sent) assert.ok(atStart.includes(String(message)), String(message));

      for (const [name, given, same] of CALLS) {
        ours.sent.length = theirs.sent.length = 0;
        bridge[name](given);
        try {
          same(app);
        } catch (error) {
          assert.equal(error.message, "WebAppMethodUnsupported");
        }
        assert.deepEqual(ours.sent, theirs.sent, name);
        if (version === "10.0") assert.equal(ours.sent.length, 1, name);
      }
      const known = new Set([...CALLS.map(([name]) => name), ...SILENT, "startBridge"]);
      assert.deepEqual(new Set(Object.keys(bridge)), known);

      for (const side of [ours, theirs]) {
        side.sent.length = 0;
        side.tell("fullscreen_changed", { is_fullscreen: true });
        if (isFramed) side.tell("reload_iframe");
      }
      assert.deepEqual([bridge.isFullScreen(), ours.sent], [app.isFullscreen, theirs.sent]);
    });
  }
}
