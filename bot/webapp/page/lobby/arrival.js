// What the home does once: it follows the invite that opened the app, and offers an icon.

/** @import { Card } from "../frames.js" */

import { element } from "../dom.js";
import { server } from "../server.js";
import { action, closeSheet, isSheetOpen, openSheet } from "../sheets.js";
import { addIcon, askToWrite, iconStatus, launch } from "../telegram.js";

/** @type {Promise<void> | undefined} */
let asking;
let invite = launch.invite;
let hasOfferedIcon = false;

/** The right to write comes first, since a game begins with a message in the chat. */
export async function arrive() {
  if (!launch.canBeWrittenTo) asking ??= askToWrite();
  if (!invite) return;
  await asking;
  const code = invite;
  invite = null;
  if (code && (await server.ask({ do: "follow", invite: code })).lost) invite = code;
}

/**
 * A client that has no home screen does not use up the offer.
 * @param {Card} card
 * @param {HTMLElement} home
 */
export async function offerIcon({ title, lines, buttons: [yes, no] }, home) {
  if (hasOfferedIcon) return;
  const status = await iconStatus();
  if (hasOfferedIcon || status === "unsupported" || !home.isConnected || isSheetOpen()) return;
  hasOfferedIcon = true;
  server.ask({ do: "icon-offered" });
  if (status === "added") return;
  const add = action(yes.label, yes.tone, () => closeSheet() && addIcon());
  const choices = element("div", { class: "buttons" }, add, action(no.label, no.tone, closeSheet));
  openSheet(title, ...lines.map((line) => element("p", {}, line)), choices);
}
