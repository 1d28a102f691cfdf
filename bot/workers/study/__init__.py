"""The slow work behind the library, the coach and practice."""
