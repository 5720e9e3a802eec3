"""What figures are made of, before a medium paints them: icons, drawings and people."""
