// Keeps everybody's phones in step with the stand-in, and two of them on the screen.

/** @import { Person } from "./views.js" */

import { find } from "./dom.js";
import { Phone } from "./phone.js";

class Phones {
  /** @type {Person[]} */
  people = [];
  /** @type {Map<number, Phone>} Made when first picked up, and kept with whatever is open on them. */
  phones = new Map();
  /** The people on the left and on the right. */
  shown = [0, 1];

  /** @param {Person[]} people */
  show(people) {
    this.people = people;
    for (const [index, phone] of this.phones) phone.setVisible(this.shown.includes(index));
    this.shown.forEach((index, place) => {
      const phone = this.phoneOf(index);
      phone.node.style.order = String(place);
      phone.show(people[index], this.shown[1 - place]);
    });
  }

  /** @param {number} index */
  phoneOf(index) {
    const phone = this.phones.get(index) ?? new Phone(index, this);
    this.phones.set(index, phone);
    return phone;
  }

  /**
   * Puts another person's phone in this one's place. If both are on the screen, they change places.
   * @param {number} leaving
   * @param {number} coming
   */
  swap(leaving, coming) {
    const others = { [leaving]: coming, [coming]: leaving };
    this.shown = this.shown.map((index) => others[index] ?? index);
    this.show(this.people);
  }
}

const phones = new Phones();
const offline = find(document, "#offline");
const events = new EventSource("/page/events");

events.addEventListener("message", (event) => {
  offline.hidden = true;
  phones.show(JSON.parse(event.data));
});

events.addEventListener("error", () => {
  offline.hidden = false;
});
