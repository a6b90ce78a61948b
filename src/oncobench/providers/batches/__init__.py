"""The providers' batch interfaces: many requests handed over at once, and their replies fetched later."""
