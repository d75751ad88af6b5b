"""What Unity, pybullet and MuJoCo call things, where spelling alone would not lead to Sabot's name."""

# Each of Sabot's names, with its class if it is worth proposing on another. Of two that fit, the first wins.
_THEIRS_BY_OURS = {
    "linear_damping": "drag",
    "angular_damping": "angularDrag",
    "linear_velocity": "velocity",
    "ArticulationBody.linear_velocity": "getBaseVelocity resetBaseVelocity",
    "World.step": "stepSimulation mj_step",
    "World.fixed_delta_time": "timestep setTimeStep fixedTimeStep dt",
    "World.gravity": "setGravity",
    "World.substeps": "numSubSteps",
    "World.default_solver_iterations": "numSolverIterations iterations",
    "World.load_urdf": "loadURDF from_xml_path",
    "World.render": "getCameraImage Renderer",
    "World.raycast": "rayTest mj_ray",
    "World.raycast_batch": "rayTestBatch mj_multiRay",
    "World.snapshot": "saveState mj_getState mj_copyData",
    "World.restore": "restoreState mj_setState resetSimulation mj_resetData",
    "World.events": "getContactPoints",
    "World.ignore_collision": "setCollisionFilterPair",
    "World.create_object": "createMultiBody",
    "World.show": "GUI launch launch_passive",
    "World.sync_transforms": "mj_forward performCollisionDetection",
    "sabot.World": "connect DIRECT MjModel MjData",
    "sabot.Video": "startStateLogging",
    "sabot.Camera": "computeViewMatrix computeProjectionMatrixFOV MjvCamera",
    "sabot.IkChain": "calculateInverseKinematics",
    "sabot.FixedJoint": "createConstraint",
    "GameObject.destroy": "removeBody",
    "GameObject.add_component": "createCollisionShape createVisualShape",
    "ArticulationArray.joint_positions": "qpos getJointStates getJointState resetJointState",
    "ArticulationArray.joint_velocities": "qvel",
    "ArticulationArray.joint_accelerations": "qacc",
    "ArticulationArray.joint_forces": "qfrc_applied TORQUE_CONTROL",
    "ArticulationArray.drive_targets": (
        "ctrl setJointMotorControlArray setJointMotorControl2 POSITION_CONTROL"
    ),
    "ArticulationArray.drive_target_velocities": "VELOCITY_CONTROL",
    "ArticulationArray.dof_count": "nq nv",
    "ArticulationArray.joint_limits": "jnt_range",
    "ArticulationArray.reset": "mj_resetData",
    "ArticulationBody.get_joint_positions": "qpos getJointStates getJointState",
    "ArticulationBody.set_joint_positions": "resetJointState",
    "ArticulationBody.get_joint_velocities": "qvel",
    "ArticulationBody.set_drive_targets": "ctrl setJointMotorControlArray setJointMotorControl2",
    "ArticulationBody.links": "getNumJoints getJointInfo",
    "ArticulationBody.transform": "getLinkState getBasePositionAndOrientation xpos xquat",
    "ArticulationBody.teleport_root": "resetBasePositionAndOrientation",
    "ArticulationBody.add_force_at_position": "applyExternalForce xfrc_applied",
    "ArticulationBody.add_torque": "applyExternalTorque",
    "ArticulationBody.get_dense_jacobian": "calculateJacobian mj_jac",
    "ArticulationBody.get_joint_gravity_forces": "calculateInverseDynamics qfrc_bias mj_inverse",
    "ArticulationBody.joint_reaction_force": "enableJointForceTorqueSensor",
    "ArticulationBody.joint_dry_friction": "frictionloss",
    "Quaternion.euler": "getQuaternionFromEuler",
    "Quaternion.euler_angles": "getEulerFromQuaternion",
    "PhysicsMaterial.dynamic_friction": "lateralFriction changeDynamics",
    "PhysicsMaterial.bounciness": "restitution",
    "path": "fileName",
    "position": "basePosition",
    "rotation": "baseOrientation",
    "immovable": "useFixedBase fixed_base",
    "scale": "globalScaling",
    "field_of_view": "fov fovy",
}


def letters(name: str) -> str:
    return name.replace("_", "").lower()


def ours_for(name: str) -> list[str]:
    return [ours for ours, theirs in _THEIRS_BY_OURS.items() if letters(name) in letters(theirs).split()]
