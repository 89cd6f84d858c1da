"""Words to actions, and back, in English and Italian."""
