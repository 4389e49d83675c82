"""Installs Reservo as a user would, and uses it from another folder in an ASCII locale."""

import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import venv
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest

pytestmark = pytest.mark.soak

ROOT = Path(__file__).parents[1]
PLAIN_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

downloads = pytest.mark.skipif(
    not os.environ.get("CI"), reason="downloads packages, so it runs when CI is set"
)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(package, folder):
    """Into a new environment, whose scripts folder it returns."""
    venv.create(folder / "env")
    scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", shutil.which("python", path=scripts)]
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", package)
    return scripts


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(*command, data, cwd):
    port = free_port()
    env = os.environ | PLAIN_LOCALE | {"RESERVO_DATA_DIR": str(data), "RESERVO_PACE": "0"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*command, "--port", str(port)], cwd=cwd, env=env, **pipes) as process:
        try:
            assert any(f":{port}".encode() in line for line in process.stdout)
            address = f"http://127.0.0.1:{port}"
            with httpx2.Client(
                base_url=address, follow_redirects=True, trust_env=False, timeout=60
            ) as client:
                yield client
        finally:
            process.terminate()


def check_it_works(client):
    page = client.get("/").text
    assert "¿Qué sala necesitas?" in page
    assert "Which room" in client.get("/", headers={"Accept-Language": "en"}).text
    assert "hx-sse" in client.get(re.search(r'src="(/bundle/.*?)"', page)[1]).text
    url = re.search(r'hx-post="(/c/\w+)/messages"', page)[1]
    client.post(f"{url}/messages", data={"text": "Cotiza Focus pro 3h. ¿Y si no llego?"})
    assert "$30.00" in client.get(f"{url}/stream").text
    assert "[[20]]" in client.post("/lessons/cap-answers/runs").text


@pytest.mark.sqlite_only
@pytest.mark.parametrize("way", [["app.py", "--no-browser"], ["-m", "flask", "run"]], ids=" ".join)
def test_a_checkout_serves(way, tmp_path):
    with serving(sys.executable, *way, data=tmp_path, cwd=ROOT) as client:
        check_it_works(client)


@pytest.mark.sqlite_only
@downloads
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_clean_install_serves(source, tmp_path):
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    reservo = shutil.which("reservo", path=install(package, tmp_path))

    with serving(reservo, "serve", "--no-browser", data=tmp_path, cwd=tmp_path) as client:
        check_it_works(client)
    printed = run(
        reservo, "lesson", "run", "cap-answers", cwd=tmp_path, env=os.environ | PLAIN_LOCALE
    )
    assert "¿Cuántas reservas confirmadas hay?" in printed


@downloads
@pytest.mark.skipif(os.name == "nt", reason="gunicorn does not run on Windows")
def test_the_documented_production_command_serves_from_a_clean_install(tmp_path):
    guide = (ROOT / "docs" / "deployment.md").read_text(encoding="utf-8")
    run("git", "clone", ROOT, tmp_path / "clone")
    scripts = install(f"{tmp_path / 'clone'}[postgres]", tmp_path)
    address = f"127.0.0.1:{free_port()}"
    documented = re.search(r"^gunicorn (.* 127\.0\.0\.1:8000 .*)", guide, re.MULTILINE)[1]
    command = [scripts / "gunicorn", *shlex.split(documented.replace("127.0.0.1:8000", address))]
    env = os.environ | {"RESERVO_DATA_DIR": str(tmp_path), "RESERVO_ACCESS": "accounts"}
    invited = run(scripts / "reservo", "staff", "add", "Rosa", "--login", "rosa", env=env)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=tmp_path, env=env, **pipes) as process:
        try:
            assert any(b"Booting worker" in line for line in process.stdout)
            with httpx2.Client(
                base_url=f"http://{address}", follow_redirects=True, trust_env=False, timeout=60
            ) as client:
                password = dict.fromkeys(("password", "again"), "a long enough password")
                client.post(re.search(r"/welcome\S+", invited)[0], data=password)
                check_it_works(client)
        finally:
            process.terminate()
