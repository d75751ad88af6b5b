"""Cartpoles as a vectorised Gymnasium environment, and a random search that learns to balance them.

It needs Gymnasium 1.1 or newer.
"""

from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

import sabot

Array = NDArray[Any]
Info = dict[str, Any]

NEWTONS, LONGEST_EPISODE = 10, 200
# An episode ends when the cart has gone this many metres, or the pole this many radians.
FAILURE = np.array([2.4, 0.21])
# The cart's and the pole's positions, then their velocities.
LARGEST = np.array([5, 2 * np.pi, 25, 110], np.float32)
CAMERA = sabot.Camera(position=(0, 0.5, -4), look_at=(0, 0.4, 0), width=320, height=240)


class Cartpoles(VectorEnv[Array, Array, Array]):
    """All in one world and on one spot, where none touches another."""

    def __init__(self, count: int) -> None:
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = count
        self.single_observation_space = gymnasium.spaces.Box(-LARGEST, LARGEST)
        self.single_action_space = gymnasium.spaces.Box(-1, 1, (1,))
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self.world = sabot.World(fixed_delta_time=0.02, sleep_threshold=0)
        path = Path(__file__).with_name("robots") / "cartpole.urdf"
        self.robots = self.world.load_urdf_copies(path, np.zeros((count, 3)))
        self._fresh = self.world.snapshot()
        self._ages = np.zeros(count, int)
        self._ended = np.zeros(count, bool)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        # This also clears the solver's memory, so that a seed gives the same bits every time.
        self.world.restore(self._fresh)
        self._ended[:] = True
        return self._restart_and_observe(), {}

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        self.robots.joint_forces = np.clip(actions, -1, 1) * (NEWTONS, 0)
        self.world.step()
        self._ages += 1
        rewards = (~self._ended).astype(float)
        observations = self._restart_and_observe()
        failed = np.count_nonzero(np.abs(observations[:, :2]) > FAILURE, axis=1) > 0
        timed_out = self._ages >= LONGEST_EPISODE
        self._ended = failed | timed_out
        return observations, rewards, failed, timed_out, {}

    def _restart_and_observe(self) -> Array:
        positions, velocities = self.np_random.uniform(-0.05, 0.05, (2, self._ended.sum(), 2))
        self.robots.reset(self._ended, positions, velocities)
        self._ages[self._ended] = 0
        self._ended[:] = False
        return np.hstack([self.robots.joint_positions, self.robots.joint_velocities])


class Cartpole(gymnasium.Env[Array, Array]):
    """One of them, for the tools that take no vector."""

    def __init__(self, render_mode: str | None = None) -> None:
        self.metadata = {"render_modes": ["rgb_array"], "render_fps": 50}
        self.render_mode = render_mode
        self._one = Cartpoles(1)
        self.observation_space = self._one.single_observation_space
        self.action_space = self._one.single_action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        self._one.np_random = self.np_random
        return self._one.reset()[0][0], {}

    def step(self, action: Array) -> tuple[Array, float, bool, bool, Info]:
        observations, rewards, failed, timed_out, info = self._one.step(action[np.newaxis])
        return observations[0], float(rewards[0]), bool(failed[0]), bool(timed_out[0]), info

    def render(self) -> Any:
        return self._one.world.render(CAMERA).color if self.render_mode else None


def episode_lengths(policies: Array, seed: int) -> Array:
    """Each cartpole follows its own row of weights."""
    observations, _ = cartpoles.reset(seed=seed)
    lengths, running = np.zeros(cartpoles.num_envs), np.ones(cartpoles.num_envs, bool)
    while running.any():
        actions = (policies * observations).sum(axis=1, keepdims=True)
        observations, rewards, failed, timed_out, _ = cartpoles.step(actions)
        lengths += rewards * running
        running &= ~(failed | timed_out)
    return lengths


check_env(Cartpole("rgb_array"), skip_render_check=True)

cartpoles, random = Cartpoles(64), np.random.default_rng(0)
policy, spread = np.zeros(4), np.full(4, 2.0)
before = episode_lengths(policy, seed=99).mean()
for generation in range(5):
    candidates = random.normal(policy, spread, (cartpoles.num_envs, 4))
    best = candidates[np.argsort(episode_lengths(candidates, generation))[-8:]]
    policy, spread = best.mean(axis=0), best.std(axis=0)
after = episode_lengths(policy, seed=99).mean()
print(f"A pole stood for {before:.0f} steps at first, and now stands for {after:.0f} of {LONGEST_EPISODE}.")
