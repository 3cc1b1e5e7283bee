"""A real server process on loopback, which keeps its port and its games across restarts."""

import re
import subprocess
import sys
from pathlib import Path


class Server:
    def __init__(self, data_dir, *flags, command=(sys.executable, "-m", "fourcures")):
        self.data = Path(data_dir)
        self.port = 0
        self.url = None
        self.process = None
        self._command = [*command, "serve", "--no-browser", "--data", str(self.data), *flags]
        self._log = self.data / "server.log"

    def start(self):
        self.data.mkdir(parents=True, exist_ok=True)
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        ready = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        if not ready:
            self.kill()
            raise RuntimeError(f"The server did not start:\n{self.log()}")
        self.url, self.port = ready[0], int(ready[1])
        return self

    def stop(self):
        if self.process:
            self.process.terminate()
            try:
                self.process.wait(10)
            finally:
                self.kill()

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdout.close()
            self.process = None

    def restart(self):
        """As after a crash."""
        self.kill()
        return self.start()

    def log(self):
        """All that the server has written to standard error."""
        return self._log.read_text()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
