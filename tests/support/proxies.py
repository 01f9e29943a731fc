"""Real proxies in front of a server. Their rules are written as in the manual, for port 80 and 127.0.0.1:8000."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.servers import free_port

ROOT = Path(__file__).parent.parent.parent
APACHE_MODULES = Path("/usr/lib/apache2/modules")


def nginx_rule(*lines):
    return f"server {{ listen 80; location / {{ proxy_pass http://127.0.0.1:8000; {' '.join(lines)} }} }}"


# The program and the rule, by a name for it.
SHORTEST_RULES = {
    "nginx": ("nginx", nginx_rule()),
    "nginx-forwarded-host": ("nginx", nginx_rule("proxy_set_header X-Forwarded-Host $http_host;")),
    "caddy": ("caddy", "games.example.org {\n reverse_proxy 127.0.0.1:8000\n}"),
    "apache": ("apache", "ProxyPass / http://127.0.0.1:8000/"),
}


def documented_rule(program):
    language = {"caddy": "caddyfile"}.get(program, program)
    (rule,) = re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs/proxies.md").read_text("utf-8"), re.DOTALL)
    return rule


def deployed_nginx(name_server, upstream):
    site = (ROOT / "deploy/nginx.conf").read_text()
    site, count = re.subn(r"resolver [\d.]+ valid=\w+", f"resolver {name_server} valid=1s", site)
    assert count == 1
    return site.replace("listen 8080;", "listen 80;").replace(":8000", f":{upstream.rpartition(':')[2]}")


@contextmanager
def proxy(program, rule, upstream, folder, scheme="http", port=None):
    """Yields the port. Only nginx is set up for HTTPS, with its certificate in the folder."""
    port = port or free_port()
    rule = rule.replace("127.0.0.1:8000", upstream.removeprefix("http://"))
    command = {"nginx": _nginx, "caddy": _caddy, "apache": _apache}[program](rule, port, folder, scheme)
    variables = os.environ | {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    # Apache signals its whole process group when it stops.
    with subprocess.Popen(command, env=variables, start_new_session=True) as process:
        try:
            while not _is_listening(port):
                assert process.poll() is None, f"{program} did not start"
                time.sleep(0.02)
            yield port
        finally:
            process.terminate()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _installed(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or pytest.skip(f"{name} is not installed")


def _nginx(rule, port, folder, scheme):
    listen = f"listen 127.0.0.1:{port}"
    if scheme == "https":
        request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out certificate"
        names = "-subj /CN=kabal.test -addext subjectAltName=DNS:kabal.test,IP:127.0.0.1"
        subprocess.run(f"{request} {names}".split(), cwd=folder, check=True, capture_output=True)
        listen += " ssl; ssl_certificate certificate; ssl_certificate_key key"
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    site = rule.replace("listen 80;", f"{listen};")
    # As one process it keeps this user, and so can store an upload in the test's private folder.
    main = "daemon off; master_process off; pid pid; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {temporary}\n{site}\n}}")
    return [_installed("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]


def _caddy(rule, port, folder, _scheme):
    site = rule.replace("games.example.org {", f"http://:{port} {{\n bind 127.0.0.1")
    (folder / "Caddyfile").write_text(f"{{\n admin off\n auto_https off\n}}\n{site}")
    return [_installed("caddy"), "run", "--config", folder / "Caddyfile", "--adapter", "caddyfile"]


def _apache(rule, port, folder, _scheme):
    modules = ("mpm_event", "authz_core", "proxy", "proxy_http", "headers", "alias")
    lines = [
        *(f"LoadModule {name}_module {APACHE_MODULES}/mod_{name}.so" for name in modules),
        f"Listen 127.0.0.1:{port}",
        "ServerName localhost",
        f"DefaultRuntimeDir {folder}",
        "PidFile pid",
        "ErrorLog errors",
        "User nobody",
        "Group nogroup",
        rule.replace("*:80", f"*:{port}"),
    ]
    (folder / "apache.conf").write_text("\n".join(lines))
    return [_installed("apache2"), "-d", folder, "-f", "apache.conf", "-X"]
