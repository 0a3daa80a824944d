"""A stand-in for Streamlit Community Cloud, made from what is publicly known of it.

It frames the app under /~/+/ and copies the frame's query to its own address, strips Authorization and all
cookies but Streamlit's, wants Streamlit's XSRF header on a POST, and forces `runner.fastReruns`.
"""

import re
from urllib.parse import urlsplit

from scripts.harness import Server

PREFIX = "/~/+"
OUTER_PAGE = """
<iframe src="{source}" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>
<script>
  onmessage = ({{ data }}) => {{
    const show = (address) => history.replaceState(null, "", address);
    if (data.type === "SET_QUERY_PARAM") show(location.pathname + data.queryParams);
    if (data.type === "SET_CURRENT_PAGE_NAME") show("/" + data.currentPageName + location.search);
  }};
</script>"""


def cloud_server():
    return Server("--runner.fastReruns", "true", base=PREFIX[1:])


def host(routes):
    """For `Tab(prepare=…)`. The app's own `routes` are "open", "missing" or "silent"."""

    def serve(route):
        request, parts = route.request, urlsplit(route.request.url)
        if not parts.path.startswith(PREFIX):
            source = f"{PREFIX}{parts.path}?{parts.query}"
            return route.fulfill(content_type="text/html", body=OUTER_PAGE.format(source=source))
        if "/api/" in parts.path and routes == "missing":
            return route.fulfill(status=404, content_type="text/html", body="<h1>Not found</h1>")
        if parts.path.endswith("/api/reply") and routes == "silent":
            return None
        if request.method != "POST":
            return route.continue_()
        headers = request.all_headers()
        if "x-xsrftoken" not in headers:
            return route.fulfill(status=403, body="XSRF")
        headers.pop("authorization", None)
        headers["cookie"] = "; ".join(re.findall(r"_streamlit\w*=[^;]*", headers.get("cookie", "")))
        return route.fulfill(response=route.fetch(headers=headers))

    return lambda page: page.route("**/*", serve)
