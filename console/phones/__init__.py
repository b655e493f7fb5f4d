"""The optional web companion. With phones off, nothing here is imported."""
