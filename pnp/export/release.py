"""The `release` target: `pipeline/releasing.py` says what each zip holds, and this writes them."""

from __future__ import annotations

from pnp.export.job import ExportJob
from pnp.export.zips import zipped
from pnp.storage.ledger import Delivery


def write(job: ExportJob, out: Delivery) -> list[str]:
    names = [out.write(name, zipped(entries)) for name, entries in job.archives.items()]
    return [f"Upload {' and '.join(names)} to your game's page."]
