"""What one phone can do in a cellar: the host is stopped unless a test starts it."""

import re

from playwright.sync_api import expect

from tests.games.files.readers import pages
from tests.games.pages.playout.hands import query, whole_hand
from tests.pocket.checks import verify
from tests.scoring import notation as n

PAIRS = "\n".join(
    f"Anna {name} - Ivo {name}ć" for name in ["Bo", "Re", "Pi", "Lu", "Da", "Ne", "Fa", "Gi"]
)

A_PHONES_FEATURES = """
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    await new Promise((done) => setTimeout(done, 500)); // a share sheet takes its time
    top.shared = [file.name, await file.slice(0, 4).text()];
  };
  navigator.wakeLock.request = async () =>
    (top.awake = { released: false, release() { this.released = true; } });
"""

CRAWL = """async () => {
  const root = location.href.split("/app/")[0] + "/app/";
  const [kinds, waiting, faults] = [new Set(), [root], []];
  for (const url of waiting) {
    const answer = await fetch(url);
    if (!answer.ok) faults.push(`${answer.status} ${url}`);
    if (answer.headers.has("Content-Disposition")) continue;
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (page.querySelector(".qr")) faults.push(`a QR code on ${url}`);
    for (const link of page.querySelectorAll("a[href]:not([href^='#'], [href*='licences'])")) {
      const next = new URL(link.getAttribute("href"), answer.url).href.split("#")[0];
      const kind = next.replace(/[0-9a-f-]{36}|\\d+/g, "");
      if (!next.startsWith(location.origin) || kinds.has(kind)) continue;
      if (!next.startsWith(root)) faults.push(`${next} on ${url}`);
      else if (!kind.includes(".pdf")) waiting.push(next);
      kinds.add(kind);
    }
  }
  return [waiting.length, faults];
}"""


def shared_file(phone, suffix):
    """The first bytes of the file that reaches the share sheet."""
    # A function: a bare expression is evaluated anew at each poll, which the page's policy forbids.
    phone.page.wait_for_function("(suffix) => top.shared?.[0].endsWith(suffix)", arg=suffix)
    return phone.page.evaluate("shared[1]")


def test_a_game_with_a_claim_behaves_as_on_any_site(phone):
    phone.context.add_init_script(A_PHONES_FEATURES)
    game, scorer = phone.new_game(), phone.scorer
    for _ in range(2):
        scorer.enter_hand(10)
        phone.sees("Saved")
    scorer.sees_score(20, 2)
    assert phone.page.url == f"{phone.host.url}#/games/{game}"
    assert "Anna" in phone.page.title()
    assert phone.page.evaluate("awake.released") is False

    phone.page.reload()
    scorer.sees_score(20, 2)
    scorer.tap("Fuori!", "Anna", "Aces: one more", "Give the verdict")
    phone.sees("Anna / Carla win.")
    scorer.tap("Share")
    phone.tap("Excel")
    phone.page.get_by_role("button", name="Share").click()
    expect(phone.page.get_by_text("The file is ready")).to_be_hidden()
    assert shared_file(phone, ".xlsx").startswith("PK")

    phone.tap("For a chat or a website")
    phone.sees("This needs a signal, once")
    phone.page.wait_for_function("() => awake.released")
    phone.tap("Share it as text")
    phone.sees("Copy this, and paste it into a chat.")
    phone.page.evaluate("history.go(-2)")
    phone.sees("Anna / Carla win.")
    expect(phone.page).to_have_url(f"{phone.host.url}#/games/{game}")

    phone.host.start()
    phone.open(f"/share/games/{game}")
    expect(phone.page.locator("#busy")).to_be_visible()
    phone.app.locator("#share-pictures").click()
    expect(phone.page.locator("#busy")).to_be_hidden()
    assert shared_file(phone, ".png").endswith("PNG")


def test_a_claim_is_recounted_at_the_table_and_after_a_protest(phone):
    game, scorer = phone.new_game(), phone.scorer
    entries = f"/games/{game}/entries"
    for after, entry in enumerate([n.hand(9, 2), n.hand(9, 2), n.claim(0, 2, 2)]):
        phone.api(entries, {"id": f"entry {after}", "after": after, "entry": entry})
    phone.page.reload()
    scorer.tap("Recount", "3s, 2s, figures: one more", "Give the verdict", "Save the correction")
    scorer.waits_until_saved()
    phone.sees("Anna / Carla win.")

    phone.api(entries, {"id": "protest", "after": 4, "entry": n.protest(1)})
    phone.page.reload()
    scorer.tap("Recount")
    phone.sees("This closes the protest.")
    phone.tap("Aces: one less")
    phone.sees("Wrong: 1 short of 21.")
    phone.tap("Give the verdict")
    phone.sees("No protest or finding is open.")
    phone.sees("Bruno / Dario win.")


def test_a_knockout_of_eight_runs_to_its_pdf_and_moves_to_a_laptop(phone, tmp_path):
    app = phone.app
    phone.host.start()
    phone.open()
    phone.tap("Get PDFs and pictures ready")
    phone.sees("now work without a signal")
    phone.host.stop()
    phone.page.reload()
    phone.sees("run Arbitro on a laptop")

    phone.open("/desk/new")
    app.get_by_role("spinbutton", name="How many pairs?").fill("8")
    app.get_by_text("Format, tables and clock").click()
    app.get_by_role("radio", name="Knockout Whoever").check()
    phone.sees("Knockout, 3 rounds")
    phone.tap("Next: the entrants")
    app.get_by_label("Type or paste the list").fill(PAIRS)
    phone.tap("Check the list")
    phone.tap("Add 8 pairs")
    phone.sees("Draw round 1")
    tournament = re.search(r"/desk/([0-9a-f-]{36})", phone.frame.url)[1]

    hall = phone.context.new_page()
    hall.goto(f"{phone.host.url}app/t/{tournament}/screen")
    slides = hall.frame_locator("iframe").locator("#slides")
    expect(slides).to_contain_text("Bo")
    phone.tap("Draw round 1")
    phone.sees("Only you can see this draw")
    phone.tap("Publish the draw")
    for tables in (4, 2, 1):
        if tables == 2:
            expect(slides).to_contain_text("Semi-final")
            count, faults = phone.frame.evaluate(CRAWL)
            assert (count > 30, faults) == (True, [])
        for _ in range(tables):
            app.locator("a.table-number").first.click()
            phone.sees("Save the result")
            app.get_by_role("spinbutton").first.fill("21")
            app.get_by_role("spinbutton").nth(1).fill("15")
            phone.tap("Save the result")
            phone.sees(re.compile("Saved.*21–15"))
    phone.tap("Finish the tournament")
    backup = phone.download("Keep a copy")
    winner = re.search(r"Ivo (\w+)|(\w+ć)", app.locator(".podium li").first.inner_text())
    phone.tap("Print and export")
    [sheet] = pages(phone.download("With room to write in who goes through"))
    assert sheet.count(winner[1] or winner[2]) >= 3
    verify(backup, tmp_path)


def test_a_file_that_cannot_be_made_leaves_its_page_and_a_files_address_opens(phone):
    game = phone.new_game()
    for _ in range(2):
        phone.scorer.enter_hand(11)
        phone.sees(re.compile("Saved|Carla win"))
    phone.scorer.tap("Share")
    phone.tap("PDF")
    expect(phone.page.get_by_text("Try again with a signal")).to_be_visible()
    phone.page.get_by_role("button", name="Back").click()
    assert game in phone.page.url

    phone.host.cuts_off_at = 1_000_000
    phone.host.has_signal.clear()
    phone.host.start()
    phone.tap("PDF")
    phone.page.locator("#downloading").get_by_role("button", name="Cancel").click()
    expect(phone.page.locator("#words > section:visible")).to_have_count(0)
    phone.scorer.sees_score(22, 0)

    phone.page.goto("about:blank")
    with phone.page.expect_download():
        phone.open("/club/backup.zip")
    phone.sees("Your games")


def test_a_long_search_shows_progress_and_can_be_cancelled(phone):
    phone.open("/playout" + query(whole_hand(1, seats=3)))
    expect(phone.app.locator("progress")).not_to_have_attribute("value", "0")
    [search] = [worker for worker in phone.page.workers if worker.url.endswith("python.js")]
    with search.expect_event("close"):
        phone.tap("Cancel")
    phone.sees("The search is cancelled.")

    phone.open("/playout" + query(whole_hand(4)))
    expect(phone.app.locator("#search progress")).to_be_visible()
    expect(phone.app.locator(".verdict")).to_contain_text("sure of")
