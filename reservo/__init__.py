"""Reservo: a coworking space's chat assistant that shows its work."""
