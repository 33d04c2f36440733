"""What every game is made of: cards, seeded chance, options and the `Game` contract."""
