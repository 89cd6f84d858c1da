"""The companion screen: a score, a clock, and rulings by a few taps. It tracks no squares."""
