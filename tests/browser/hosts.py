"""A static host on loopback that can cache, alter, refuse and redirect as real ones do."""

import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit


class Host(ThreadingHTTPServer):
    """It serves `files` under /site/, and ignores queries."""

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = files
        self.url = f"http://127.0.0.1:{self.server_port}/site/"
        self.alters_html = False
        self.has_indexes = True
        # The address that it redirects to, and the status and page that it gives for every file.
        self.moved_to = self.trouble = None
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def answer(self, path):
        if self.moved_to:
            return 301, {"Location": self.moved_to + path}, b""
        if self.trouble:
            return self.trouble[0], {"Content-Type": "text/html"}, self.trouble[1]
        is_folder = not path or path.endswith("/")
        path = unquote(path) + ("index.html" if is_folder and self.has_indexes else "")
        if path not in self.files or path in ("_redirects", "_headers", "CNAME"):
            return 404, {"Content-Type": "text/html"}, b"Not found"
        data = self.files[path]
        if self.alters_html and path.endswith(".html"):
            data = data.replace(b"</body>", b"<script>/* analytics */</script></body>")
        return 200, {"Content-Type": mimetypes.guess_type(path)[0] or "text/plain"}, data


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers, data = self.server.answer(urlsplit(self.path).path.removeprefix("/site/"))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass
