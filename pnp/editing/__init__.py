"""Changes to a user's files that touch only the characters they must."""
