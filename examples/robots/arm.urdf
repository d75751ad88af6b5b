<?xml version="1.0"?>
<!-- An arm of five joints, with a gripper whose second finger mimics the first. -->
<robot name="arm">
  <material name="white"><color rgba="0.95 0.95 0.96 1"/></material>
  <material name="orange"><color rgba="0.96 0.5 0.16 1"/></material>
  <material name="steel"><color rgba="0.27 0.3 0.36 1"/></material>

  <link name="base">
    <inertial><origin xyz="0 0 0.03"/><mass value="4"/><inertia ixx="0.0093" iyy="0.0093" izz="0.0162" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.03"/><geometry><cylinder radius="0.09" length="0.06"/></geometry></collision>
    <visual><origin xyz="0 0 0.03"/><geometry><cylinder radius="0.09" length="0.06"/></geometry><material name="steel"/></visual>
  </link>

  <joint name="pan" type="revolute">
    <parent link="base"/><child link="turret"/><origin xyz="0 0 0.06"/><axis xyz="0 0 1"/>
    <limit lower="-3" upper="3" effort="80" velocity="2.5"/><dynamics damping="0.1"/>
  </joint>
  <link name="turret">
    <inertial><origin xyz="0 0 0.07"/><mass value="2"/><inertia ixx="0.00478" iyy="0.00478" izz="0.00302" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.07"/><geometry><cylinder radius="0.055" length="0.14"/></geometry></collision>
    <visual><origin xyz="0 0 0.07"/><geometry><cylinder radius="0.055" length="0.14"/></geometry><material name="white"/></visual>
  </link>

  <joint name="shoulder" type="revolute">
    <parent link="turret"/><child link="upper_arm"/><origin xyz="0 0 0.14"/><axis xyz="0 1 0"/>
    <limit lower="-1.6" upper="1.6" effort="80" velocity="2.5"/><dynamics damping="0.1"/>
  </joint>
  <link name="upper_arm">
    <inertial><origin xyz="0 0 0.175"/><mass value="2"/><inertia ixx="0.0212" iyy="0.0212" izz="0.0016" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.175"/><geometry><cylinder radius="0.04" length="0.35"/></geometry></collision>
    <visual><origin xyz="0 0 0.175"/><geometry><cylinder radius="0.04" length="0.35"/></geometry><material name="white"/></visual>
    <visual><origin rpy="1.5708 0 0"/><geometry><cylinder radius="0.06" length="0.126"/></geometry><material name="orange"/></visual>
  </link>

  <joint name="elbow" type="revolute">
    <parent link="upper_arm"/><child link="forearm"/><origin xyz="0 0 0.35"/><axis xyz="0 1 0"/>
    <limit lower="0" upper="2.7" effort="60" velocity="2.5"/><dynamics damping="0.1"/>
  </joint>
  <link name="forearm">
    <inertial><origin xyz="0 0 0.15"/><mass value="1.2"/><inertia ixx="0.00933" iyy="0.00933" izz="0.000653" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.15"/><geometry><cylinder radius="0.033" length="0.3"/></geometry></collision>
    <visual><origin xyz="0 0 0.15"/><geometry><cylinder radius="0.033" length="0.3"/></geometry><material name="white"/></visual>
    <visual><origin rpy="1.5708 0 0"/><geometry><cylinder radius="0.05" length="0.105"/></geometry><material name="orange"/></visual>
  </link>

  <joint name="wrist" type="revolute">
    <parent link="forearm"/><child link="wrist"/><origin xyz="0 0 0.3"/><axis xyz="0 1 0"/>
    <limit lower="-2.2" upper="2.2" effort="20" velocity="3"/><dynamics damping="0.1"/>
  </joint>
  <link name="wrist">
    <inertial><origin xyz="0 0 0.035"/><mass value="0.5"/><inertia ixx="0.000302" iyy="0.000302" izz="0.000196" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.035"/><geometry><cylinder radius="0.028" length="0.07"/></geometry></collision>
    <visual><origin xyz="0 0 0.035"/><geometry><cylinder radius="0.028" length="0.07"/></geometry><material name="white"/></visual>
    <visual><origin rpy="1.5708 0 0"/><geometry><cylinder radius="0.038" length="0.0798"/></geometry><material name="orange"/></visual>
  </link>

  <joint name="twist" type="revolute">
    <parent link="wrist"/><child link="hand"/><origin xyz="0 0 0.07"/><axis xyz="0 0 1"/>
    <limit lower="-3" upper="3" effort="10" velocity="3"/><dynamics damping="0.1"/>
  </joint>
  <link name="hand">
    <inertial><origin xyz="0 0 0.015"/><mass value="0.4"/><inertia ixx="0.00051" iyy="0.000113" izz="0.000563" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.015"/><geometry><box size="0.05 0.12 0.03"/></geometry></collision>
    <visual><origin xyz="0 0 0.015"/><geometry><box size="0.05 0.12 0.03"/></geometry><material name="steel"/></visual>
  </link>

  <joint name="grip" type="prismatic">
    <parent link="hand"/><child link="left_finger"/><origin xyz="0 0.006 0.03"/><axis xyz="0 1 0"/>
    <limit lower="0" upper="0.045" effort="40" velocity="0.2"/>
  </joint>
  <link name="left_finger">
    <inertial><origin xyz="0 0 0.035"/><mass value="0.05"/><inertia ixx="2.1e-05" iyy="2.3e-05" izz="3.2e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.035"/><geometry><box size="0.025 0.012 0.07"/></geometry></collision>
    <visual><origin xyz="0 0 0.035"/><geometry><box size="0.025 0.012 0.07"/></geometry><material name="orange"/></visual>
    <contact><lateral_friction value="1.5"/></contact>
  </link>

  <joint name="grip_follower" type="prismatic">
    <parent link="hand"/><child link="right_finger"/><origin xyz="0 -0.006 0.03"/><axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.045" effort="40" velocity="0.2"/><mimic joint="grip"/>
  </joint>
  <link name="right_finger">
    <inertial><origin xyz="0 0 0.035"/><mass value="0.05"/><inertia ixx="2.1e-05" iyy="2.3e-05" izz="3.2e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.035"/><geometry><box size="0.025 0.012 0.07"/></geometry></collision>
    <visual><origin xyz="0 0 0.035"/><geometry><box size="0.025 0.012 0.07"/></geometry><material name="orange"/></visual>
    <contact><lateral_friction value="1.5"/></contact>
  </link>

  <joint name="tool_frame" type="fixed">
    <parent link="hand"/><child link="tool"/><origin xyz="0 0 0.085"/>
  </joint>
  <link name="tool"/>
</robot>
