const USABLE = "button:not([aria-disabled=true]),input,select";
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const focused = (root: HTMLElement) => (root.getRootNode() as ShadowRoot).activeElement;

/** Note the focus. The function returned puts it somewhere useful if the new scene took it away. */
export function prepareFocus(root: HTMLElement): () => void {
  const before = focused(root);
  const dialogBefore = root.querySelector(".dialog");
  const zone = before?.closest(".board .items");
  return () => {
    if (!before) return;
    const dialog = root.querySelector(".dialog");
    const parked = before.matches(".words");
    if (before.isConnected && !parked && dialog === dialogBefore) {
      // Moving an element within the page drops its focus.
      if (focused(root) !== before) (before as HTMLElement).focus({ preventScroll: true });
      return;
    }
    const wishes = dialog
      ? [`.dialog .body :is(${USABLE})`, ".dialog .primary", `.dialog :is(${USABLE})`]
      : [`.board :is(${USABLE})`, ".footer .primary:not([aria-disabled=true])", ".words"];
    const nearby = !dialog && zone?.isConnected && zone.querySelector<HTMLElement>(USABLE);
    const target =
      nearby || wishes.map((wish) => root.querySelector<HTMLElement>(wish)).find(Boolean);
    target?.focus({ preventScroll: true });
  };
}

/** Arrow keys step through the buttons, in the order of Tab, and wrap around. */
export function moveByArrow(root: HTMLElement, event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  const current = focused(root);
  if (!step || !(current instanceof HTMLButtonElement)) return;
  const scope = current.closest(".dialog,.play,.header");
  const buttons = [...(scope?.querySelectorAll("button") ?? [])];
  buttons[(buttons.indexOf(current) + step + buttons.length) % buttons.length]?.focus();
  event.preventDefault();
}
