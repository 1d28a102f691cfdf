"""The screens of the library, the coach and practice."""
