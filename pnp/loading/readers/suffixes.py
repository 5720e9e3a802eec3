"""The endings of card files. Light commands need them, and none of the readers."""

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
TABLES = (".csv", ".tsv", ".txt")
SUFFIXES = (*TABLES, *WORKBOOKS, ".json", ".yaml", ".yml")
