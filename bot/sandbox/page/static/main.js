// Keeps the two phones in step with the stand-in.

import { Phone } from "./phone.js";

const phones = [];
const offline = document.querySelector("#offline");
const events = new EventSource("/page/events");

function share(sender, link) {
  const friend = phones.find((phone) => phone !== sender);
  friend.receive(sender.view.name, link);
  sender.toast(sender.words.shared(friend.view.name));
}

events.onmessage = (event) => {
  offline.hidden = true;
  JSON.parse(event.data).forEach((view, index) => {
    phones[index] ??= new Phone(index, view, share);
    phones[index].show(view);
  });
};

events.onerror = () => {
  offline.hidden = false;
};
