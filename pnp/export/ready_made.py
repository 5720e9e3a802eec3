"""The `rulebook` and `release` targets. The pipeline has made their files, and this writes them."""

from __future__ import annotations

from pnp.export.job import ExportJob
from pnp.export.zips import zipped
from pnp.storage.ledger import Delivery


def write(job: ExportJob, out: Delivery) -> list[str]:
    for ending, data in job.rulebook.items():
        out.write(job.file(ending), data)
    names = [out.write(name, zipped(entries)) for name, entries in job.archives.items()]
    return [f"Upload {' and '.join(names)} to your game's page."] if names else []
