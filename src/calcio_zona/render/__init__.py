"""Things to look at: the board in a terminal, SVG pictures, and the rulebook's pages."""
