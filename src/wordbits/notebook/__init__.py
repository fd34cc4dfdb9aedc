"""How values show themselves in a notebook: as a line, as a drawing, and as rows."""
