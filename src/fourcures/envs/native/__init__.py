"""The parts of the environments that are compiled with the engine."""
