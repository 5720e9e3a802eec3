"""Every diagnostic code. They are stable; docs/diagnostics.md gives each its remedy."""

FILES = (
    "missing-file", "file-case", "outside-folder", "unreadable-file", "encoding", "syntax",
    "limit-exceeded", "cannot-write", "port-unavailable", "out-of-memory", "file-found",
    "cannot-fetch", "local-edits",
)  # fmt: skip
DATA = (
    "unknown-key", "duplicate-key", "missing-key", "invalid-value", "unsupported-format",
    "comment-in-value", "bad-table", "uncalculated-formula", "bad-quantity", "columns-read",
    "no-cards", "duplicate-id", "missing-field", "invalid-field", "duplicate-value",
    "unknown-reference", "wrong-count", "unknown-icon", "missing-translation",
    "possible-quantity", "foreign-markup", "struck-out", "cell-format", "picture-in-sheet",
    "unprinted-field", "doubtful-row", "doubtful-column", "damaged-cell", "several-decks",
    "stray-markup", "unknown-keyword", "idle-deck",
)  # fmt: skip
RULES = (
    "check-failed", "unknown-name", "expression-error", "illegal-list", "odds-invalid",
    "odds-too-large",
)  # fmt: skip
PRINT = (
    "template-error", "unknown-field", "renderer-missing", "text-overflow", "outside-safe-zone",
    "text-collision", "small-text", "missing-glyph", "font-not-found", "bad-font",
    "unsupported-script", "bad-image", "low-resolution", "css-ignored", "low-contrast",
    "no-room", "lost-text", "lost-picture", "stand-in-art", "classic-front",
    "wrong-shape", "image-bleed", "unused-picture", "stretched-picture", "alike-colors",
    "look-alike", "likely-slip",
)  # fmt: skip
SHEETS = (
    "too-large", "rulebook-too-long", "nothing-to-print", "bad-manifest", "unknown-printer",
    "unsupported-size", "not-exported", "folder-taken", "old-manifest", "redrawn",
    "which-print", "new-total", "no-bleed", "bad-profile",
)  # fmt: skip
EDITS = ("edit-conflict", "cannot-edit")

CODES = FILES + DATA + RULES + PRINT + SHEETS + EDITS
