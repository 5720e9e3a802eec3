"""The endings of card files. Light commands need them, and none of the readers."""

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOKS, ".json", ".yaml", ".yml")
