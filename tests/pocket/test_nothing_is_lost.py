"""Kills, a full storage, two tabs, and a club that moves in from a laptop."""

from playwright.sync_api import expect

from tests.browser.table.scorer import Game, Scorer, hand
from tests.pocket.checks import verify
from tests.pocket.kills import play_and_kill

FALL_SILENT = """() => {
  self.awake = BroadcastChannel.prototype.postMessage;
  BroadcastChannel.prototype.postMessage = () => {};
  if (self.document) Object.defineProperty(document, "hidden", { value: true });
}"""


def points(phone, game):
    return [row["entry"]["points"][0] for row in phone.api(f"/games/{game}/entries")[1]["entries"]]


def test_every_acknowledged_entry_outlives_a_kill(phone, tmp_path):
    acknowledged, _unanswered = play_and_kill(phone, 3)
    assert acknowledged >= 3
    phone.open("/club/")
    verify(phone.download("Download a backup"), tmp_path)


def test_a_full_storage_refuses_an_entry_and_says_so(phone):
    def allow(**quota):
        origin = phone.host.url.removesuffix(phone.host.path)
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, **quota})

    game, devtools = phone.new_game(), phone.context.new_cdp_session(phone.page)
    phone.scorer.enter_hand(7)
    phone.sees("Saved")
    allow(quotaSize=1)
    phone.page.wait_for_timeout(31_000)  # for so long Chromium trusts the room that it last found
    phone.scorer.enter_hand(9)
    expect(phone.page.get_by_role("alert")).to_contain_text("storage is full")
    phone.sees("1 entry not sent yet")
    assert points(phone, game) == [7]
    phone.open("/club/")
    assert phone.download("Download a backup").startswith(b"PK")

    allow()
    phone.open(f"/games/{game}")
    expect(phone.page.get_by_role("alert")).to_be_hidden()
    phone.scorer.sees_score(16, 6)
    phone.scorer.waits_until_saved()
    assert points(phone, game) == [7, 9]


def test_two_tabs_share_one_club_even_when_the_first_falls_asleep(phone):
    game, first = phone.new_game(), phone.page
    second = phone.page = phone.context.new_page()
    phone.open(f"/games/{game}")
    phone.scorer.enter_hand(7)
    Scorer(first.frame_locator("iframe")).sees_score(7, 4)
    assert (len(first.workers), len(second.workers)) == (1, 0)

    for sleeper in (first, *first.workers):
        sleeper.evaluate(FALL_SILENT)
    phone.scorer.enter_hand(2)
    phone.scorer.waits_until_saved()
    assert (len(first.workers), len(second.workers)) == (0, 1)

    first.evaluate("void (BroadcastChannel.prototype.postMessage = awake)")
    second.close()
    phone.page = first
    assert (
        phone.api(f"/games/{game}/entries", {"id": "3", "after": 2, "entry": hand(5, 6)})[0] == 201
    )
    assert points(phone, game) == [7, 2, 5]


def test_python_reads_the_club_again_rather_than_write_over_another_tabs_change(phone):
    game = phone.new_game()
    [outdated] = phone.page.workers
    phone.store_from_another_tab("note", "icon.png")
    with outdated.expect_event("close"):
        phone.scorer.enter_hand(7)
    phone.scorer.waits_until_saved()
    assert points(phone, game) == [7]


def test_a_club_goes_to_a_laptop_and_comes_back_in_place_of_the_old(phone, tmp_path):
    game = phone.new_game()
    phone.scorer.enter_hand(7)
    phone.sees("Saved")
    phone.open("/club/restore")
    with verify(phone.download("Keep a copy"), tmp_path) as laptop:
        later = Game(laptop, hand(8, 3)).id
        laptop.run("backup", tmp_path / "back.zip")

    phone.app.get_by_label("The backup").set_input_files(tmp_path / "back.zip")
    phone.app.get_by_label("I have kept a copy").check()
    phone.tap("Replace the club")
    phone.sees("The club is here")
    phone.open(f"/games/{later}")
    phone.scorer.enter_hand(1)
    phone.scorer.waits_until_saved()
    assert (points(phone, game), points(phone, later)) == ([7], [8, 1])

    phone.open("/club/restore")
    phone.app.get_by_text("Copies from before").click()
    with phone.page.expect_download() as kept:
        phone.app.locator("details .list a").click()
    assert "before-restore" in kept.value.suggested_filename
