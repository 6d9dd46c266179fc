"""A built site on a plain static host, under a path and with no special headers."""

import ssl
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from tests.certificate import write_certificate
from tests.server import MANAGE, free_port

PATH = "/our club/pocket/"


def build(folder, manage=MANAGE):
    done = subprocess.run([*manage, "pocket", folder], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return folder


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def translate_path(self, path):
        self.host.asked.append(path)
        return super().translate_path(urlsplit(path).path.removeprefix(self.host.path))

    def copyfile(self, source, destination):
        content = source.read()
        self.host.sent += len(content)
        destination.write(content[: self.host.cuts_off_at])
        self.host.has_signal.wait()

    def log_message(self, *_line):
        pass


def _tls():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with TemporaryDirectory() as folder:
        write_certificate(folder)
        context.load_cert_chain(Path(folder, "fullchain.pem"), Path(folder, "privkey.pem"))
    return context


class Host:
    """On https as a real one is, where Django holds a form's origin to stricter checks."""

    def __init__(self, folder, scheme="https"):
        self._tls = _tls() if scheme == "https" else None
        self.folder, self.port, self.path = folder, free_port(), PATH.replace(" ", "%20")
        self.url = f"{scheme}://127.0.0.1:{self.port}{self.path}"
        self.asked, self.sent, self.cuts_off_at, self._server = [], 0, None, None
        self.has_signal = threading.Event()
        """Until it is set, an answer that was cut off hangs and does not fail."""
        self.has_signal.set()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Files, self))
        self._server.socket.listen(256)
        if self._tls:
            self._server.socket = self._tls.wrap_socket(
                self._server.socket, server_side=True, do_handshake_on_connect=False
            )
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.has_signal.set()
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
