"""Sharing from a phone on plain http, where there is no clipboard API."""

from playwright.sync_api import expect

from tests.games.store.tournaments.evening import Evening


def test_standings_leave_as_a_picture_as_text_and_as_a_file(page, tmp_path):
    evening = Evening(6, rounds=1)
    evening.play_to_the_end()
    page.goto(f"/t/{evening.id}/standings")
    page.get_by_role("link", name="Share").click()
    expect(page.get_by_alt_text("Final standings")).to_have_js_property("naturalWidth", 900)
    assert page.evaluate("navigator.clipboard") is None

    page.get_by_role("link", name="Text").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    box = page.get_by_role("textbox")
    shown = box.input_value()
    box.evaluate("box => Object.assign(box, {readOnly: false, value: ''}).focus()")
    page.keyboard.press("ControlOrMeta+V")
    expect(box).to_have_value(shown)

    page.get_by_role("link", name="Website").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    page.goto(file.as_uri())
    expect(page.get_by_role("rowheader")).to_have_count(6)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
