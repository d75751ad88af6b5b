// As in _poses.py. A pose is a position, a rotation and a state, and a motion goes on with two velocities.

export const POSE_WIDTH = 8;
export const MOTION_WIDTH = 14;
export const STATE = 7;
export const [ABSENT, STATIC, AWAKE, ASLEEP] = [0, 1, 2, 3];
export const STATE_NAMES = ["inactive", "static", "awake", "asleep", "kinematic"];

export function readPose(numbers, at) {
  const read = (from, count) => Array.from(numbers.subarray(at + from, at + from + count));
  return { position: read(0, 3), rotation: read(3, 4), state: numbers[at + STATE] };
}
