"""What the words of a game and its cards suggest: a setting, an icon, or who a person is."""
