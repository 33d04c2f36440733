"""Baseball poker: seven-card stud with wild cards, for play chips."""
