"""The business: spaces, rooms, members, prices, availability, bookings and policies."""
