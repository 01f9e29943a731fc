"""The fair player's network in floating point, for training. `app/solver/c/fair/network.c` is the one that plays."""

import numpy as np

from app.solver.native.library import library

INPUTS = library().NETWORK_INPUTS
UNITS = library().NETWORK_UNITS
WEIGHT_UNIT = library().WEIGHT_UNIT


class Network:
    """All the weights are one vector, in the order of the fields of `kabal_network`. It learns by Adam."""

    def __init__(self, weights):
        self.weights = weights.astype(np.float32)
        self._mean_gradient = np.zeros_like(self.weights)
        self._mean_square = np.zeros_like(self.weights)
        self._steps = 0

    @classmethod
    def untrained(cls, chance):
        network = cls(chance.normal(0, 0.01, INPUTS * UNITS + UNITS + 1))
        input_weights, output_weights, _ = network._layers()
        # The first input always applies. This starts every unit off active, so that all of them learn.
        input_weights[0] = 0.5
        output_weights[:] = np.resize([0.3, -0.3], UNITS)
        return network

    @classmethod
    def from_bytes(cls, stored):
        return cls(np.frombuffer(stored, "<i2") / WEIGHT_UNIT)

    def to_bytes(self):
        return np.clip(np.rint(self.weights * WEIGHT_UNIT), -32767, 32767).astype("<i2").tobytes()

    def _layers(self):
        input_weights = self.weights[: INPUTS * UNITS].reshape(INPUTS, UNITS)
        return input_weights, self.weights[INPUTS * UNITS : -1], self.weights[-1]

    def _gradient(self, inputs, targets):
        """Of the cross-entropy between the network's values and the targets."""
        input_weights, output_weights, output_bias = self._layers()
        units = np.maximum(inputs @ input_weights, 0)
        values = 0.5 + 0.5 * np.tanh((units @ output_weights + output_bias) / 2)
        errors = (values - targets) / len(targets)
        unit_errors = np.outer(errors, output_weights) * (units > 0)
        return np.concatenate([(inputs.T @ unit_errors).ravel(), errors @ units, [errors.sum()]])

    def learn(self, inputs, targets, learning_rate):
        gradient = self._gradient(inputs, targets)
        self._steps += 1
        self._mean_gradient += 0.1 * (gradient - self._mean_gradient)
        self._mean_square += 0.001 * (gradient**2 - self._mean_square)
        typical_size = np.sqrt(self._mean_square / (1 - 0.999**self._steps))
        # The added term keeps inputs that seldom apply from taking large steps on little evidence.
        self.weights -= learning_rate * self._mean_gradient / (typical_size + 1e-4)
