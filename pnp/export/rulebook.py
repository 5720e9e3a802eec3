"""The `rulebook` target: the rulebook's stage has made the files, and this names them."""

from __future__ import annotations

from pnp.export.job import ExportJob
from pnp.storage.ledger import Delivery


def write(job: ExportJob, out: Delivery) -> list[str]:
    for ending, data in job.rulebook.items():
        out.write(job.file(ending), data)
    return []
