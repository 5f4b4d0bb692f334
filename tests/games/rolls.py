"""A stand-in for the random generator, so that a test can say how the dice fall."""


class Rolls:
    def __init__(self, *faces):
        self.left = list(faces)
        self.sides = []

    def randint(self, low, high):
        face = self.left.pop(0)
        assert low <= face <= high
        self.sides.append(high)
        return face
