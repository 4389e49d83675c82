import gzip

import pytest

from reservo.web.platform.bundles import bundle


@pytest.mark.parametrize(("kind", "mimetype"), [("css", "text/css"), ("js", "text/javascript")])
def test_a_bundle_is_kept_for_good_and_compressed_on_request(client, kind, mimetype):
    url = bundle(kind).url
    assert url in client.get("/").text
    plain, packed = client.get(url), client.get(url, headers={"Accept-Encoding": "br, gzip"})
    assert plain.text == gzip.decompress(packed.data).decode() == bundle(kind).text
    assert (plain.content_encoding, packed.content_encoding) == (None, "gzip")
    for response in (plain, packed):
        assert response.content_type == f"{mimetype}; charset=utf-8"
        assert response.content_length == len(response.data)
        assert response.cache_control.immutable and response.cache_control.public
        assert response.headers["Vary"] == "Accept-Encoding"
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert "Set-Cookie" not in response.headers


@pytest.mark.parametrize("rest", ["", "/", "/css", "/0123456789.css", "/ñ.js", "/a.svg", "/a/b.js"])
def test_any_other_name_is_not_found_and_not_kept(client, rest):
    response = client.get(f"/bundle{rest}")
    assert response.status_code == 404 and "Cache-Control" not in response.headers


def test_a_bundle_can_only_be_read(client):
    head = client.head(bundle("js").url)
    assert (head.status_code, head.data) == (200, b"")
    assert client.post(bundle("js").url).status_code == 405
