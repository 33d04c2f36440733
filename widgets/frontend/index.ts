// The anywidget entry point. It runs once for each widget, however many times that is shown.

import { Link } from "./link";
import { mount } from "./mount";
import type { Frame, Message } from "./wire";

interface Model {
  get(name: "_frame"): Frame;
  on(event: "change:_frame", callback: () => void): void;
  send(message: Message): void;
}

export default () => {
  let show: (el: HTMLElement) => () => void;
  return {
    initialize({ model }: { model: Model }) {
      const link = new Link((message) => model.send(message));
      const receive = () => link.receive(model.get("_frame"));
      model.on("change:_frame", receive);
      receive();
      show = (el) => mount(el, link);
    },
    render: ({ el }: { el: HTMLElement }) => show(el),
  };
};
