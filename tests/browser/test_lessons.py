"""Every lesson in a real JupyterLab, since nbval runs no JavaScript."""

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from sandlot.lessons import WIDGET_VIEW
from tests.browser.screen import layout_faults
from tests.test_lessons import LESSONS

CELLS = "jupyterapp.shell.currentWidget.model.toJSON().cells"
SCROLL_TO = "index => jupyterapp.shell.currentWidget.content.scrollToItem(index, 'start')"
SAVE = "jupyterapp.shell.currentWidget.context.save()"
TAPPABLE = ":is(.dialog, .play:not([inert])) button:not([aria-disabled=true],[aria-pressed])"


def widget_cells(notebook):
    cells = enumerate(notebook.page.evaluate(CELLS))
    return [
        index
        for index, cell in cells
        if any(WIDGET_VIEW in output.get("data", {}) for output in cell.get("outputs", []))
    ]


def answers(notebook):
    return sum(not frame.to_kernel and b'"_frame"' in frame.payload for frame in notebook.frames)


def use(notebook, output):
    """Tap the widget in a cell, or slide its slider, and see Python answer."""
    expect(output.locator(".sandlot, [role=slider]").first).to_be_visible()
    if output.get_by_role("slider").count():
        before = output.inner_html()
        output.get_by_role("slider").first.press("Home")
        output.get_by_role("slider").first.press("ArrowRight")
        assert notebook.run("") == "" and output.inner_html() != before
    for widget in output.locator(".sandlot").all():
        assert layout_faults(widget) == []
        before = answers(notebook)
        buttons = widget.locator(TAPPABLE).filter(has_not_text="Open")
        buttons.last.click()
        assert notebook.run("") == "" and answers(notebook) > before
        expect(widget.get_by_role("alert")).not_to_contain_text("went wrong")


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_runs_and_each_of_its_widgets_answers(lab, lesson):
    with lab.open_lesson(lesson, viewport=(1024, 768), reduced_motion=True) as notebook:
        cells = widget_cells(notebook.run_all())
        assert cells
        for index in cells:
            notebook.page.evaluate(SCROLL_TO, index)
            cell = notebook.page.locator(f".jp-Cell[data-windowed-list-index='{index}']")
            use(notebook, cell.locator(".jp-Cell-outputArea"))
        assert not notebook.page_errors and not notebook.outside_requests


def test_a_saved_notebook_is_live_after_a_reload_and_a_picture_the_next_day(lab):
    code = "from sandlot import Table\nTable('play-ball', seed=1)"
    with lab.open(code) as notebook:
        page = notebook.run_all().page
        page.get_by_role("button", name="Draw", exact=True).click()
        expect(page.locator(".news")).to_contain_text("drew")
        page.evaluate(SAVE)
        path = page.evaluate("jupyterapp.shell.currentWidget.context.path")
        page.reload()
        expect(page.locator(".news")).to_contain_text("drew")
        page.get_by_role("button", name="Undo").click()
        expect(page.get_by_role("button", name="Draw", exact=True)).to_be_visible()
    with lab.visit(path) as notebook:
        expect(notebook.output(0).get_by_role("img", name="Play Ball.")).to_be_visible()

    exported, _ = HTMLExporter().from_notebook_node(nbformat.read(lab.folder / path, as_version=4))
    assert 'alt="Play Ball.' in exported
