"""Tools for testing Reservo, and agents of your own."""
