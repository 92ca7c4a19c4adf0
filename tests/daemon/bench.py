"""A stand-in detector, tiny scans, and the daemon's parts on one thread with a clock that tests turn."""

import io
import os
from dataclasses import replace
from pathlib import Path

from PIL import Image

from nasion.core.result import Detection
from nasion.daemon.config import load_config
from nasion.daemon.dispatcher import Dispatcher
from nasion.daemon.intake import task_for
from nasion.daemon.jobs import Recipe
from nasion.daemon.settling import Settler
from nasion.daemon.workers import attempt
from nasion.pipeline import process
from nasion.storage import files
from tests.storage.results import made_up

PATIENCE = 90


def mesh(label="a", *, textured=False, side=12):
    """A whole OBJ file, different for each label."""
    lines = [f"# {label}", *(["mtllib scan.mtl", "usemtl skin", "vt 0 0"] if textured else [])]
    lines += [f"v {x} {y} {x * y % 3}" for y in range(side) for x in range(side)]
    corners = [y * side + x + 1 for y in range(side - 1) for x in range(side - 1)]
    uv = "/1" if textured else ""
    lines += [f"f {n}{uv} {n + 1}{uv} {n + side}{uv}" for n in corners]
    return ("\n".join(lines) + "\n").encode()


def picture(grey=100):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), (grey,) * 3).save(file, "JPEG")
    return file.getvalue()


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    before = path.stat().st_mtime_ns if path.exists() else None
    path.write_bytes(content)
    if path.stat().st_mtime_ns == before:  # the kernel's clock is coarser than a test
        os.utime(path, ns=(before + 1, before + 1))
    return path


def put_textured(folder, label="a", *, image=True):
    put(folder / "scan.mtl", b"newmtl skin\nmap_Kd photo.jpg\n")
    if image:
        put(folder / "photo.jpg", picture())
    return put(folder / "scan.obj", mesh(label, textured=True))


class StandIn:
    name = "auto"

    def __init__(self, model="m1"):
        self.model = model

    def __call__(self, scan):
        fields = {name: getattr(made_up(), name) for name in Detection.__dataclass_fields__}
        return Detection(**fields | {"model": self.model})


class QuickRecipe(Recipe):
    """Draws nothing, and fails if a file's first line says so."""

    def process(self, capture, detector):
        if capture.geometry.read_bytes().startswith(b"# raise"):
            raise ValueError(str(capture.geometry))
        return replace(process(capture, detector), preview=b"png")


def prepare(threads, model="m1"):
    return model, lambda job: job(QuickRecipe("auto"), StandIn(model))


class InlinePool:
    def __init__(self, model="m1"):
        self.model, self.work = prepare(1, model)
        self.held, self.jobs = [], 0

    @property
    def room(self):
        return 1 - len(self.held)

    def submit(self, job, tag):
        self.held.append((tag, job))
        self.jobs += 1

    def collect(self, seconds, wake=None):
        held, self.held = self.held, []
        return [(tag, attempt(self.work, job)) for tag, job in held]

    def close(self):
        pass


class Bench:
    """Making another on the same store is a restart."""

    def __init__(self, store, root, **settings):
        self.store, self.root, self.now = store, Path(root), 1000.0
        self.root.mkdir(exist_ok=True)
        settings = {"pattern": "{subject}/*"} | settings
        self.config = load_config(None, state=store.folder.path, watch=[self.root], **settings)
        self.pool, self.endings = InlinePool(), []
        self.dispatcher = Dispatcher(store, self.pool, lambda task, ending: self.endings.append(ending))
        with store.read() as connection:
            self.settler = Settler(
                self.config.watch[0], store.folder.path, files.signatures(connection), lambda: self.now
            )
            self.settler.catch_up(files.paths_below(connection, self.root))

    def look(self, seconds=0.0):
        """Notices every change, as file events would, and then lets time pass."""
        self.settler.tree.scan()
        self.now += seconds
        for found in self.settler.settled():
            self.dispatcher.add(task_for(found, self.config, self._recheck))

    def work(self):
        while self.dispatcher.queued or self.dispatcher.working:
            self.dispatcher.advance()
            self.dispatcher.collect(0)

    def wait(self, seconds=3.0):
        self.look(seconds)
        self.work()
        return self.stored()

    def stored(self):
        return [
            (str(Path(r.path).relative_to(self.root)), r.subject, r.verdict, r.revision)
            for r in self.store.results()
        ]

    def _recheck(self, path):
        self.settler.recheck(path)
        return True
