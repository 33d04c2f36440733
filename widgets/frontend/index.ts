// The anywidget entry point. It runs once for each widget, however many times that is shown.

import { Link } from "./link";
import { mount } from "./mount";
import type { Frame, Message } from "./wire";

interface Model {
  get(name: "_frame"): Frame;
  get(name: "_esm"): string;
  on(event: "change:_frame", callback: () => void): void;
  send(message: Message): void;
}

const thisCopy = { Link, mount };
const page = globalThis as { sandlotBundles?: Record<string, typeof thisCopy> };

/** Each widget brings its own copy of this code. The page's first is already compiled and warm. */
function firstCopy(source: string): typeof thisCopy {
  page.sandlotBundles ??= {};
  page.sandlotBundles[source] ??= thisCopy;
  return page.sandlotBundles[source];
}

export default () => {
  let show: (el: HTMLElement) => () => void;
  return {
    initialize({ model }: { model: Model }) {
      const code = firstCopy(model.get("_esm"));
      const link = new code.Link((message) => model.send(message));
      const receive = () => link.receive(model.get("_frame"));
      model.on("change:_frame", receive);
      receive();
      show = (el) => code.mount(el, link);
    },
    render: ({ el }: { el: HTMLElement }) => show(el),
  };
};
