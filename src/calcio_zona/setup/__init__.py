"""Line-ups, sketches and a new game."""
