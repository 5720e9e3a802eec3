"""The `rulebook` target: the rulebook's stage has made the files, and this names them."""

from __future__ import annotations

from pnp.export.job import Job
from pnp.export.ledger import Delivery


def write(job: Job, out: Delivery) -> list[str]:
    for ending, data in job.rulebook.items():
        out.write(job.file(ending), data)
    return []
