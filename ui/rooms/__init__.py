"""A class is a lecture with a room: phones follow the projector, and their answers become the picture."""
