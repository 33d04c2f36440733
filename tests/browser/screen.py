"""Using and checking a widget in a page, as a person would."""

from playwright.sync_api import expect

# Bots pause so that children can follow them. Tests need not.
HURRY = """() => {
    const pause = window.setTimeout;
    window.setTimeout = (run, ms, ...rest) => pause(run, ms > 300 && ms < 3000 ? 20 : ms, ...rest);
}"""
FAULTS = """(root) => {
    root.getAnimations({subtree: true}).forEach((animation) => animation.finish());
    const frame = root.getBoundingClientRect(), faults = [];
    const scope = root.querySelector(".dialog") ? ":is(.dialog, .header)" : "";
    const parts = `${scope} :is(button, select, .item, .prose, .strip, .chip, .message)`;
    for (const part of root.querySelectorAll(parts)) {
        const box = part.getBoundingClientRect(), name = part.ariaLabel ?? part.textContent;
        if (part.matches("button, select") && Math.min(box.width, box.height) < 47.5)
            faults.push(`${name} is ${box.width} x ${box.height}`);
        if (!part.closest(".sheet") && (box.left < frame.left - 1 || box.right > frame.right + 1))
            faults.push(`${name} is clipped`);
    }
    return faults;
}"""


def layout_faults(widget):
    """Targets under 48 pixels, and anything cut off at the sides."""
    return widget.evaluate(FAULTS)


def button(scope, name):
    """The first usable button of that name that is not already picked."""
    usable = scope.locator("button:not([aria-disabled=true],[aria-pressed=true])")
    return scope.get_by_role("button", name=name, exact=True).and_(usable).first


def click(target):
    target.click()


def press(target):
    """Reach a button by Tab alone, without leaving the widget, and press Enter."""
    expect(target).to_be_visible()
    keyboard = target.page.keyboard
    where = """(target) => {
        const focus = target.getRootNode().activeElement;
        if (!focus) return "lost";
        if (focus === target) return "here";
        const follows = focus.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
        return follows ? "Tab" : "Shift+Tab";
    }"""
    while (key := target.evaluate(where)) != "here":
        assert key != "lost", "The focus left the widget."
        keyboard.press(key)
    keyboard.press("Enter")
