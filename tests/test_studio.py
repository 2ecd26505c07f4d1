"""The studio in headless Chromium, over the real service and the shipped model."""

import shutil
import textwrap
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect, sync_playwright

from stylizer import Settings, Stylizer
from stylizer.service.access import Tokens

DOMAIN = Path(__file__).with_name("cases") / "domain.yml"
TOKEN = "the-token-of-an-admin"
MARKUP = '<img src=x onerror="document.title=1"> <b>Ahoy</b>, matey.'
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def studio(serving, tmp_path_factory):
    stylizer = Stylizer(
        Settings(database=f"sqlite:///{tmp_path_factory.mktemp('studio')}/store.db")
    )
    program = next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    )
    with serving(stylizer, Tokens(admin=TOKEN)) as served, sync_playwright() as driver:
        yield stylizer, served.url, driver.chromium.launch(executable_path=program)


@pytest.fixture
def page(studio):
    _, url, browser = studio
    page, faults = browser.new_page(base_url=f"{url}/studio/"), []
    page.on("pageerror", faults.append)
    page.on("request", lambda sent: sent.url.startswith((url, "blob:")) or faults.append(sent.url))
    page.goto(f"#token={TOKEN}")
    yield page
    page.close()
    assert faults == []


def drop(page, zone, name, text):
    make = "([name, text]) => { const t = new DataTransfer(); t.items.add(new File([text], name)); return t }"
    page.get_by_text(zone).dispatch_event(
        "drop", {"dataTransfer": page.evaluate_handle(make, [name, text])}
    )


def test_from_dropping_a_book_to_exporting_approved_lines(page, studio):
    speeches = (
        f'"{line}" said the old man, and he looked out of the window.'
        for line in studio[0].personas.examples("detective")
    )
    book = "\n\n".join(
        [
            "*** START OF THE PROJECT GUTENBERG EBOOK A ***",
            "CHAPTER I",
            *(textwrap.fill(x) for x in speeches),
        ]
    )
    page.get_by_role("link", name="Personas").click()
    drop(page, "Drop a file to make a persona", "The Case.txt", book)
    page.get_by_role("button", name="Import").click()
    expect(page.locator(".report")).to_contain_text("Read as prose, its speech")
    expect(page.get_by_role("heading", level=1)).to_have_text("the-case")

    page.get_by_role("link", name="Review").click()
    expect(page.get_by_text("Nothing is prepared for the-case")).to_be_visible()
    drop(page, "Drop the bot's domain.yml", "domain.yml", DOMAIN.read_text())
    expect(page.locator(".prepared").first).to_be_focused()
    first = page.locator(".prepared .said").first.text_content()
    for key in "are":
        page.keyboard.press(key)
    page.get_by_label("Your wording").fill("It is ready.")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("must keep {order_id}")
    page.get_by_label("Your wording").fill("I deduce that {order_id} is ready.")
    page.keyboard.press("Enter")
    expect(page.locator(".tally")).to_contain_text("2 approved · 1 rejected")
    count = page.locator(".prepared").count()
    page.keyboard.press("m")
    expect(page.locator(".prepared")).not_to_have_count(count)

    with page.expect_download() as download:
        page.get_by_role("button", name="Export approved").click()
    variations = yaml.safe_load(Path(download.value.path()).read_text())["responses"]["utter_ready"]
    assert [each["text"] for each in variations[1:]] == [
        first,
        "I deduce that {order_id} is ready.",
    ]


def test_trying_a_reply_and_a_chat(page):
    expect(page.locator(".said")).to_have_count(6)
    expect(page.locator(".said mark").first).to_be_visible()
    expect(page.locator(".guidance").first).to_contain_text("Guided by")
    page.get_by_role("slider").fill("0")
    expect(page.get_by_text("Unchanged: the strength is 0.")).to_have_count(6)
    page.get_by_role("button", name="Chat").click()
    page.get_by_label("Your message").fill("What is the capital of France?")
    page.keyboard.press("Enter")
    expect(page.locator(".said").first).to_contain_text("Paris")


def test_editing_switching_and_rolling_back_with_markup_as_text(page, studio):
    page.goto("#personas")
    page.locator(".roster").get_by_role("button", name="pirate").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("pirate")
    page.get_by_label("A new example").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(page.get_by_text("1–1 of 1")).to_be_visible()
    expect(page.get_by_text(MARKUP)).to_be_visible()
    assert page.locator("main img, main b").count() == 0
    page.get_by_role("button", name="matey", exact=True).click()
    expect(page.get_by_text("Version 3: switched off: matey")).to_be_visible()
    page.get_by_role("button", name="Roll back").last.click()
    expect(page.get_by_text("Version 4: rolled back to version 1")).to_be_visible()
    assert MARKUP not in studio[0].personas.examples("pirate")


def test_an_ambiguous_file_offers_its_choices_and_a_bad_one_its_fault(page):
    page.goto("#personas")
    drop(page, "Drop a file to make a persona", "bad.json", "[")
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("alert")).to_contain_text("bad.json is not JSON")
    drop(
        page,
        "Drop a file to make a persona",
        "chat.csv",
        "who,text\nAnn,Hello there my love.\nBo,Yo what is up.",
    )
    page.get_by_role("button", name="Import").click()
    page.get_by_role("button", name="Ann", exact=True).click()
    expect(page.locator(".report")).to_contain_text("too little")


def test_the_map_walks_toward_an_example(page):
    page.goto("#map")
    (example := page.locator("circle.example").first).press("Enter")
    expect(page.locator(".way .said")).to_have_count(5)
    expect(page.locator(".way .template")).to_have_text(example.get_attribute("aria-label"))
    assert len({*page.locator(".way .said").all_text_contents()}) > 1


def test_it_asks_for_the_token_and_says_when_the_service_is_away(page):
    page.goto("#token=wrong")
    page.get_by_role("link", name="Personas").click()
    page.get_by_label("Admin token").fill(TOKEN)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Voice")).to_be_visible()
    page.route("**/v1/**", lambda route: route.abort())
    page.get_by_role("link", name="Map").click()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")


@pytest.mark.parametrize("view", ["try", "personas", "review", "map"])
def test_every_view_fits_a_phone_and_can_be_dark(page, view):
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    page.goto(f"#{view}")
    expect(page.locator(f".{view} .card").first).to_be_visible()
    expect(page.locator("[aria-busy]")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(19, 22, 23)"
