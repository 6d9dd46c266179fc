"""The club's pages on a phone, from the first link on."""

from playwright.sync_api import expect

from games.pages.club import account
from games.store.access import keys
from games.store.access.roles import Role
from games.store.people import notes
from games.store.people.models import Person


def test_the_first_link_makes_an_organiser_who_invites_and_removes_a_referee(page, new_phone):
    page.goto(account.first_link())
    page.get_by_role("button", name="Use it here").click()
    page.get_by_label("Name of the club").fill("Bar Sport")
    assert "#" not in page.url
    page.get_by_label("New password").fill("tre di coppe")
    page.get_by_role("button", name="Save").click()

    page.get_by_role("button", name="Sign out").click()
    page.get_by_label("Password").fill("tre di coppe")
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("link", name="Invite or remove").click()
    page.get_by_label("Name of the person to invite").fill("Pia Re")
    page.get_by_role("button", name="Invite").click()
    expect(page.locator(".qr svg")).to_be_visible()

    scanner, referee = new_phone(), new_phone()
    scanner.goto(page.get_by_label("Or send them this link").input_value())
    expect(scanner.get_by_role("button", name="Use it here")).to_be_visible()
    referee.goto(scanner.url)  # as "Open in Safari" does
    referee.get_by_role("button", name="Use it here").click()
    expect(referee.get_by_text("You are a referee")).to_be_visible()

    page.get_by_role("link", name="Done").click()
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("Pia Re is no longer a referee")).to_be_visible()
    referee.reload()
    expect(referee.get_by_text("This page is for referees")).to_be_visible()


def test_a_member_is_found_and_erased(new_phone):
    for name in ["Nicolò Bassi", "Luc Roy"]:
        Person.objects.create(name=name, member=True)
    notes.keep("Bassi revoked")
    page = new_phone(keys.mint(keys.CLUB, Role.ORGANISER))
    page.goto("/club/members")
    page.get_by_label("Find a name").fill("nicolo")
    expect(page.locator("#members li")).to_have_text(["Nicolò Bassi"])

    page.get_by_role("link", name="Nicolò Bassi").click()
    page.get_by_role("link", name="Erase this name").click()
    page.get_by_label("Bassi revoked").check()
    page.get_by_role("button", name="Erase the name").click()
    expect(page.locator("#members li")).to_have_text(["Luc Roy"])
