"""The assembly sheet: how to print, cut, fold and glue one build."""
