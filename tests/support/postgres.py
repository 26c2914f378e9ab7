"""A throwaway PostgreSQL server with pgvector, and a pgbouncer, on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
ADVICE = (
    "Put micromamba on PATH, or set HIVEMEM_TEST_POSTGRES_BIN to the bin folder of a PostgreSQL "
    "that has pgvector, or set HIVEMEM_TEST_POSTGRES_URL to a running server."
)
UNSYNCED = {"fsync": "off", "full_page_writes": "off"}


class Unavailable(Exception):
    """This machine has no server binaries and cannot get them."""


def binaries():
    """Return the folder of the server's programs, installing them on first use."""
    if named := os.environ.get("HIVEMEM_TEST_POSTGRES_BIN"):
        return Path(named).absolute()
    return installed("postgres")


def installed(name, extend=lambda prefix: None):
    """The programs of a cached PostgreSQL with pgvector. `extend` adds to it once, when new."""
    if os.name != "posix":
        raise Unavailable("Set HIVEMEM_TEST_POSTGRES_URL to a PostgreSQL server with pgvector.")
    import fcntl

    # Under root the server runs as nobody, who cannot read root's home.
    cache = "/var/cache" if ROOT else os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    home = Path(cache, "hivemem-tests")
    home.mkdir(parents=True, exist_ok=True)
    home.chmod(0o755)
    prefix = home / name
    with (home / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "installed").exists():
            _install(prefix)
            extend(prefix)
            (prefix / "installed").touch()
    return prefix / "bin"


def _install(prefix):
    if not shutil.which("micromamba"):
        raise Unavailable(f"PostgreSQL is not installed. {ADVICE}")
    shutil.rmtree(prefix, ignore_errors=True)
    command = ["micromamba", "create", "-qy", "-p", prefix, "--override-channels"]
    command += ["-c", "conda-forge", "postgresql", "pgvector"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, umask=0o022)
    if done.returncode:
        raise Unavailable(f"micromamba could not install PostgreSQL. {ADVICE}\n{done.stderr}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _unprivileged(folder):
    """Arguments that make a subprocess run as the folder's owner. The servers refuse to be root."""
    if not ROOT:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Server:
    """A new cluster. `with` starts it and at the end removes it.

    `durable=True` keeps PostgreSQL's own syncing, and `programs` is the folder of another
    installation's. Other keywords, but for `password`, are server settings.
    """

    def __init__(self, *, durable=False, programs=None, password=None, **settings):
        self.bin = programs or binaries()
        self.port = free_port()
        self.password = password or secrets.token_hex(8)
        self.url = f"postgresql://postgres:{self.password}@127.0.0.1:{self.port}/postgres"
        self.settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "max_connections": 400,
            **({} if durable else UNSYNCED),
            **settings,
        }
        self.folder = Path(tempfile.mkdtemp(prefix="hivemem-postgres-"))
        self.data = self.folder / "data"
        self.log = self.folder / "server.log"
        self._account = _unprivileged(self.folder)

    def start(self):
        if not self.data.exists():
            self._create()
        self._run("pg_ctl", "start", "--wait", "--log", self.log)
        return self

    def stop(self, mode="fast"):
        """Stop the server and keep its data. Mode "immediate" acts like a crash."""
        if (self.data / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def remove(self):
        self.stop("immediate")
        shutil.rmtree(self.folder)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.remove()
            raise

    def __exit__(self, *_):
        self.remove()

    def _create(self):
        password = self.folder / "password"
        password.write_text(self.password)
        password.chmod(0o644)
        login = ["--username=postgres", "--auth=scram-sha-256", f"--pwfile={password}"]
        # Production servers sort text by language; byte order would hide what that breaks.
        text = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US"]
        self._run("initdb", "--no-sync", *login, *text)
        with (self.data / "postgresql.conf").open("a") as conf:
            conf.writelines(f"{name} = '{value}'\n" for name, value in self.settings.items())

    def _run(self, program, *arguments):
        command = [self.bin / program, "-D", self.data, *arguments]
        # A server that connects to another looks for certificates in its home.
        where = {"cwd": self.folder, "env": {**os.environ, "HOME": str(self.folder)}}
        done = subprocess.run(
            command, capture_output=True, text=True, timeout=120, **where, **self._account
        )
        if done.returncode:
            log = self.log.read_text()[-2000:] if self.log.exists() else ""
            raise RuntimeError(f"{program} failed:\n{done.stderr}{log}")


@contextmanager
def pgbouncer(server):
    """The URL of a pooler in transaction mode, whose clients share three connections."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        raise Unavailable("pgbouncer is not installed. On Debian: apt-get install pgbouncer")
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="hivemem-pgbouncer-") as name:
        users, ini, log = (Path(name, file) for file in ("users", "pgbouncer.ini", "log"))
        users.write_text(f'"postgres" "{server.password}"\n')
        ini.write_text(
            f"[databases]\n* = host=127.0.0.1 port={server.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = scram-sha-256\nauth_file = {users}\nlogfile = {log}\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        for file in (users, ini):
            file.chmod(0o644)
        with subprocess.Popen([program, "--quiet", ini], **_unprivileged(name)) as process:
            try:
                while not (log.exists() and "process up" in log.read_text()):
                    if process.poll() is not None:
                        raise RuntimeError(f"pgbouncer ended with status {process.returncode}")
                    time.sleep(0.02)
                yield server.url.replace(f":{server.port}/", f":{port}/")
            finally:
                process.kill()
