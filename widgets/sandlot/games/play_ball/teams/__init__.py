"""Play Ball itself: field a team of nine in each of four colors."""
