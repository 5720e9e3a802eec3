"""The disk and the processes: confined reads, atomic writes, earlier work, workers."""
