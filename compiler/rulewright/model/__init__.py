"""The checked, frozen rules that every emitter reads."""
