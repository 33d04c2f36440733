"""The three games of the Play Ball rulebook."""
