<robot name="every_joint">
  <material name="red"><color rgba="1 0 0 1"/></material>
  <link name="base">
    <inertial><origin xyz="0 0 0.1" rpy="0 0.2 0"/><mass value="2"/><inertia ixx="0.1" iyy="0.2" izz="0.2" ixy="0.01"/></inertial>
    <collision><geometry><box size="0.4 0.3 0.2"/></geometry></collision>
    <visual><geometry><mesh filename="part.obj" scale="0.1 0.2 0.1"/></geometry><material name="red"/></visual>
    <contact><lateral_friction value="0.8"/><restitution value="0.1"/></contact>
  </link>
  <link name="arm">
    <inertial><mass value="1"/></inertial>
    <collision><origin rpy="1.5 0 0"/><geometry><cylinder radius="0.05" length="0.4"/></geometry></collision>
    <visual><geometry><capsule radius="0.05" length="0.4"/></geometry></visual>
  </link>
  <link name="finger"><collision><geometry><mesh filename="package://bot/part.obj" scale="0.1"/></geometry></collision></link>
  <link name="head"><inertial><mass value="0.5"/></inertial><collision><geometry><sphere radius="0.1"/></geometry></collision></link>
  <link name="puck"/>
  <link name="drone"/>
  <joint name="hinge" type="revolute">
    <parent link="base"/><child link="arm"/><origin xyz="0 0 0.5"/><axis xyz="0 1 0"/>
    <limit lower="0.1" upper="1" effort="10" velocity="2"/><dynamics damping="0.1" friction="0.1"/>
  </joint>
  <joint name="slide" type="prismatic"><parent link="arm"/><child link="finger"/><mimic joint="hinge" multiplier="0.1" offset="0.2"/></joint>
  <joint name="neck" type="spherical"><parent link="base"/><child link="head"/><limit lower="0.2" upper="0.8" twist="0.3"/></joint>
  <joint name="table" type="planar"><parent link="base"/><child link="puck"/><axis xyz="0 0 1"/></joint>
  <joint name="air" type="floating"><parent link="base"/><child link="drone"/></joint>
</robot>
