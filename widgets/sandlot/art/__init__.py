"""Pure functions that return SVG, shared by the table, notebook reprs and print."""
