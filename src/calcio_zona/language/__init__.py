"""Words: the notation in and out, and every sentence in English and Italian."""
