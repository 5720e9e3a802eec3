"""Stand-in illustration: coloured figures, scenery and the finish of frames, as PDF drawings."""
