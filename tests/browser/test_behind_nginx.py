"""deploy/nginx.conf in front of a real server, with the prefix and scheme varied."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.name_server import name_server
from tests.support.proxies import deployed_nginx, proxy
from tests.support.samples import sampled
from tests.support.servers import serving


@contextmanager
def nginx(folder, upstream, prefix, strips, scheme):
    with name_server(["127.0.0.1"]) as names:
        site = deployed_nginx(names, upstream).replace("location /", f"location {prefix}/")
        if strips:
            site = site.replace("proxy_pass", f"rewrite ^{prefix}(.*) $1 break; proxy_pass")
        with proxy("nginx", site, upstream, folder, scheme) as port:
            yield f"{scheme}://kabal.test:{port}"


@pytest.mark.parametrize("scheme", sampled(["http", "https"], "https"))
@pytest.mark.parametrize(
    ("prefix", "strips"),
    [
        pytest.param("", False, marks=pytest.mark.exhaustive),
        pytest.param("/games/kabal", False, marks=pytest.mark.exhaustive),
        ("/games/kabal", True),
    ],
)
def test_links_files_cookies_and_sharing_work(new_table, database_url, tmp_path, prefix, strips, scheme):
    with (
        serving(database_url, root_path=prefix, trusted_proxies="127.0.0.1") as address,
        nginx(tmp_path, address, prefix, strips, scheme) as origin,
    ):
        table, failures = new_table(address=origin, ignore_https_errors=True), []
        page, home = table.page, origin + prefix
        page.on("response", lambda response: response.status >= 400 and failures.append(response.url))
        page.goto(f"{home}/")
        page.get_by_label("Deal number or link").fill("2")
        table.button("Open").click()
        expect(page).to_have_url(f"{home}/play/yukon/2")
        page.wait_for_selector("[data-ui-ready]")
        table.press(table.card("AS"))
        table.expect_move_count(1)
        expect(page.locator('[property="og:url"]')).to_have_attribute("content", page.url)
        manifest = page.evaluate("fetch(document.querySelector('[rel=manifest]').href).then((answer) => answer.json())")
        assert (manifest["start_url"], manifest["icons"][0]["src"].startswith(f"{prefix}/static/")) == (
            f"{prefix}/",
            True,
        )
        reaches = {(cookie["path"], cookie["secure"]) for cookie in page.context.cookies()}
        assert reaches == {(prefix or "/", scheme == "https")}

        for path in (
            "/play/yukon/2/",
            "/me",
            "/me/games",
            "/review/yukon/2",
            "/rules/yukon",
            "/settings",
            "/share/yukon/2",
        ):
            page.goto(home + path)
            addresses = page.locator("[href], [action], [formaction], [src]").evaluate_all(
                "(all, names) => all.flatMap((each) => names.map((name) => each.getAttribute(name)))",
                ["href", "action", "formaction", "src"],
            )
            assert [each for each in addresses if each and not each.startswith((f"{prefix}/", "?"))] == [], path
        assert page.get_by_label("Replay").input_value().startswith(f"{home}/replay/yukon/2/")
        table.button("Norsk").click()
        expect(page).to_have_url(f"{home}/share/yukon/2")
        assert failures == []
