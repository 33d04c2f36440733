"""The card table as a session: a match, paced for people, with everything around it."""
