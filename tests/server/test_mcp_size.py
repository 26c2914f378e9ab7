import http.client
from contextlib import closing


def test_an_mcp_request_over_4_mib_is_refused_before_its_body_is_sent(hub, serve):
    token = hub.tokens.create(collectives=["project"], agent="ana", write=True)
    headers = {
        "Authorization": f"Bearer {token.secret}",
        "Accept": "application/json, text/event-stream",
        "Content-Type": "application/json",
        "Content-Length": str((4 << 20) + 1),
    }
    with closing(http.client.HTTPConnection(serve(hub), timeout=30)) as connection:
        connection.request("POST", "/mcp", headers=headers)
        assert connection.getresponse().status == 413
    assert hub.collective("project").changes() == []
