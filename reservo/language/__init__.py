"""Reading Spanish and English as people type them. Every function here is pure."""
