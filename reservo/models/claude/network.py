"""The way out of a classroom: the standard proxy and certificate variables."""

import ssl
from contextlib import suppress
from ipaddress import ip_address
from urllib.request import getproxies, proxy_bypass

import httpx2

from reservo.settings import SettingsError


def proxy_for(url: httpx2.URL) -> httpx2.URL | None:
    """What HTTPS_PROXY, NO_PROXY and their kin say. This machine is never reached by proxy."""
    proxies = getproxies()
    named = proxies.get(url.scheme) or proxies.get("all")
    if not named or _is_this_machine(url.host) or proxy_bypass(url.netloc.decode()):
        return None
    if proxy := http_address(named if "://" in named else f"http://{named}"):
        return proxy
    # The value stays out of the message, because it can hold a password.
    raise SettingsError(f"{url.scheme.upper()}_PROXY should look like http://HOST:PORT.")


def certificates(url: httpx2.URL) -> ssl.SSLContext:
    """Whom to trust: SSL_CERT_FILE or SSL_CERT_DIR if set, or else the system's list."""
    if url.scheme != "https":
        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # nobody, which spares loading the list
    try:
        return httpx2.create_ssl_context(trust_env=True)
    except OSError:
        raise SettingsError("SSL_CERT_FILE should name a file of PEM certificates.") from None


def http_address(text: str) -> httpx2.URL | None:
    with suppress(httpx2.InvalidURL):
        url = httpx2.URL(text)
        if url.scheme in ("http", "https") and url.host and (url.port or 0) <= 65535:
            return url
    return None


def _is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host.removeprefix("::ffff:"))
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
