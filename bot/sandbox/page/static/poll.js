// A poll inside a message. Its tally and a quiz's answer show only once one has voted.

/** @import { Handset } from "./handset.js" */
/** @import { Poll } from "./views.js" */

import { element } from "./dom.js";
import { formatted } from "./entities.js";

/**
 * @param {Poll} poll
 * @param {Handset} phone
 * @param {(option: number) => void} vote
 */
export function pollView(poll, phone, vote) {
  const total = poll.counts.reduce((sum, count) => sum + count);
  const revealed = poll.chosen !== null || !poll.canVote;
  const quiz = poll.correct.length > 0;
  const { text, entities } = poll.explanation;
  const options = poll.options.map((label, option) => {
    const share = total && poll.counts[option] / total;
    const node = element(
      "button",
      {
        class: "option",
        "data-testid": "poll-option",
        "aria-pressed": option === poll.chosen,
        onclick: () => vote(option),
      },
      revealed ? element("b", {}, `${Math.round(100 * share)}%`) : element("i"),
      element("span", {}, label),
    );
    node.disabled = !poll.canVote;
    node.style.setProperty("--share", String(revealed ? share : 0));
    if (revealed && quiz) node.dataset.correct = String(poll.correct.includes(option));
    return node;
  });
  return element(
    "div",
    { class: "poll", "data-testid": "poll" },
    element("b", {}, poll.question),
    element("small", {}, phone.words.poll(quiz, total)),
    ...options,
    revealed && text && element("blockquote", {}, ...formatted(text, entities, phone)),
  );
}
