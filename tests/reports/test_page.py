"""The web page, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from hipspec.cli import main


@pytest.fixture(scope="module")
def tab(browser):
    page = browser.new_page(viewport={"width": 390, "height": 700})
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert not errors


@pytest.fixture
def page(tab, many):
    tab.goto("about:blank")
    tab.goto((many.folder / "report.html").as_uri())
    return tab


def open_rows(page):
    return page.locator("main [open] > summary .id")


def test_areas_lead_to_their_failures_and_back(page):
    table = page.locator("#areas > table")
    expect(table.locator("td")).to_have_text(["graph", "2", "1", "-"])
    table.get_by_role("link", name="2").click()
    expect(page.locator("summary .status")).to_have_text(["fail", "fail"])
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("305 of 305")


def test_the_view_survives_reload_and_back(page):
    page.get_by_role("button", name="pass 302").click()
    page.get_by_label("Search").press_sequentially("n=29]")
    page.get_by_text("stream/quick9.yaml[n=29]").click()
    page.wait_for_url(lambda url: "open=" in url)
    page.reload()
    expect(page.get_by_role("status")).to_have_text("10 of 305")
    expect(page.get_by_label("Search")).to_have_value("n=29]")
    expect(open_rows(page)).to_have_text(["stream/quick9.yaml[n=29]"])
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("302 of 305")
    expect(page.get_by_label("Search")).to_have_value("")


def test_a_link_leads_to_a_result_beyond_the_first_page(page):
    page.get_by_label("Search").fill("quick9.yaml[n=29]")
    address = page.get_by_role("link", name="Link to this result").evaluate("link => link.href")
    page.goto("about:blank")
    page.goto(address)
    expect(open_rows(page)).to_have_text(["stream/quick9.yaml[n=29]"])
    expect(open_rows(page)).to_be_in_viewport()


def test_search_takes_words_from_traces_and_locations(page):
    page.get_by_label("Search").fill("HIPSETDEVICE  blocks.yaml:4")
    expect(page.locator("summary .id")).to_have_text(["graph/broken.yaml::wrong code"])
    expect(page.locator(".trace .marked")).to_contain_text("deviceId=99")


def test_a_filter_scrolls_to_the_top(page):
    page.evaluate("scrollTo(0, 5000)")
    page.get_by_role("button", name="pass 302").click()
    assert page.evaluate("scrollY") == 0


def test_copy_and_collapse(page):
    page.get_by_role("button", name="Copy command").first.click()
    page.get_by_role("button", name="Collapse all").click()
    page.reload()
    expect(open_rows(page)).to_have_count(0)
    expect(page.locator("summary .message").first).to_be_visible()
    page.get_by_label("Search").press("Control+v")
    expect(page.get_by_label("Search")).to_have_value("hipspec run 'graph/broken.yaml::wrong code' --target virtual")


def test_focus_is_never_under_the_bar(page):
    page.locator("main summary").nth(16).focus()
    for _ in range(14):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate("document.activeElement.getBoundingClientRect().top >= nav.getBoundingClientRect().bottom")
    expect(page.locator(":focus")).to_have_css("outline-style", "solid")


def test_values_are_readable_on_a_phone(page):
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    widths = page.locator("dd, .trace td:last-child").evaluate_all("cells => cells.map(cell => cell.offsetWidth)")
    assert min(widths) > 300


def test_a_row_that_was_not_run_says_why(tab, many, tmp_path):
    *results, last = many.report["results"]
    (tmp_path / "r.json").write_text(json.dumps(many.report | {"results": results, "not_run": [last["id"]]}))
    main(["merge", str(tmp_path / "r.json"), "--html", str(tmp_path / "r.html")])
    tab.goto(f"{(tmp_path / 'r.html').as_uri()}#area=stream&status=not+run")
    expect(tab.locator(".body")).to_contain_text("the run was stopped")
