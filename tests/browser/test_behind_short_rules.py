"""A browser on plain HTTP behind a proxy that nobody has tuned."""

import pytest
from playwright.sync_api import expect

from tests.support.proxies import SHORTEST_RULES, proxy


@pytest.fixture
def behind(new_table, server, tmp_path, request):
    with proxy(*SHORTEST_RULES[getattr(request, "param", "nginx")], server, tmp_path) as port:
        yield new_table(address=f"http://kabal.test:{port}", reduced_motion="reduce")


@pytest.mark.parametrize(
    ("behind", "outcome"), [("nginx", "should set KABAL_PUBLIC_URL"), ("apache", "Innstillinger")], indirect=["behind"]
)
def test_moves_are_kept_and_a_form_works_or_names_the_cure(behind, outcome):
    behind.open("yukon", 2).drag("t4-f")
    behind.page.reload()
    behind.expect_move_count(1)
    behind.page.goto("/me")
    behind.button("Norsk").click()
    expect(behind.page.locator("body")).to_contain_text(outcome)


def test_a_file_that_the_proxy_refuses_is_explained_and_a_smaller_one_can_follow(behind):
    page = behind.page

    def send(content):
        file = {"name": "kabal.json", "mimeType": "application/json", "buffer": content}
        page.get_by_label("File to import").set_input_files(file)
        behind.button("Import").click()

    page.goto("/me")
    export = page.evaluate("fetch('/me/export').then((answer) => answer.text())").encode()
    send(export.ljust(2_000_000))
    expect(page.get_by_role("alert")).to_contain_text("refuses a file this large. Ask whoever runs the server")

    page.route("**/me/import", lambda route: route.abort("connectionreset"), times=1)
    send(export.ljust(2_000_000))
    expect(page.get_by_role("alert")).to_contain_text("The upload was cut off")

    page.route("**/me/import", lambda route: route.fulfill(status=504), times=1)
    send(export)
    expect(page.get_by_role("alert")).to_contain_text("Kabal did not answer")

    send(b"not an export")
    expect(page.get_by_role("alert")).not_to_contain_text("Kabal did not answer")
    send(export)
    expect(page.locator("#notice")).to_contain_text("Import complete")
