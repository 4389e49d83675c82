"""Claude, and fixed scripts, behind the engine's model protocol."""
