"""Hard Ball Nine and Nine on the Field: match a card in your hand to cards in the center."""
