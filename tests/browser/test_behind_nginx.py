"""deploy/nginx.conf in front of a real server, with the prefix and scheme varied."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.samples import sampled
from tests.support.servers import free_port, serving

SITE = (Path(__file__).parent.parent.parent / "deploy/nginx.conf").read_text()


@contextmanager
def nginx(folder, upstream, prefix, strips, scheme):
    program, port = (
        shutil.which("nginx", path="/usr/sbin:/usr/bin") or pytest.skip("nginx is not installed"),
        free_port(),
    )
    listen = f"listen 127.0.0.1:{port}"
    if scheme == "https":
        request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=kabal.test -keyout key -out certificate"
        subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
        listen += " ssl; ssl_certificate certificate; ssl_certificate_key key"
    site = SITE.replace("one:8000", upstream).replace("two:8000", upstream).replace("listen 8080", listen)
    site = site.replace("location /", f"location {prefix}/").replace("http://kabal;", f"http://kabal{'/' * strips};")
    temporary = "".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; pid pid; events {{}} http {{ access_log off; {temporary} {site} }}"
    )
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield f"{scheme}://kabal.test:{port}"
        finally:
            process.terminate()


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
        nginx(tmp_path, address.removeprefix("http://"), prefix, strips, scheme) as origin,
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
