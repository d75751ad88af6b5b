<?xml version="1.0"?>
<!-- A pole of 1 m on a cart of 1 kg. Both joints grow toward Unity's X. -->
<robot name="cartpole">
  <material name="white"><color rgba="0.95 0.95 0.96 1"/></material>
  <material name="orange"><color rgba="0.96 0.5 0.16 1"/></material>
  <material name="steel"><color rgba="0.27 0.3 0.36 1"/></material>

  <link name="rail">
    <inertial><mass value="0"/></inertial>
    <visual><geometry><box size="0.04 5.2 0.04"/></geometry><material name="steel"/></visual>
  </link>

  <joint name="slider" type="prismatic">
    <parent link="rail"/><child link="cart"/><origin xyz="0 0 0"/><axis xyz="0 -1 0"/>
    <limit lower="-3" upper="3" effort="100" velocity="20"/>
  </joint>
  <link name="cart">
    <inertial><origin xyz="0 0 0"/><mass value="1"/><inertia ixx="0.0152" iyy="0.00521" izz="0.0167" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0"/><geometry><box size="0.2 0.4 0.15"/></geometry></collision>
    <visual><origin xyz="0 0 0"/><geometry><box size="0.2 0.4 0.15"/></geometry><material name="orange"/></visual>
  </link>

  <joint name="hinge" type="continuous">
    <parent link="cart"/><child link="pole"/><origin xyz="-0.13 0 0"/><axis xyz="1 0 0"/>
  </joint>
  <link name="pole">
    <inertial><origin xyz="0 0 0.5"/><mass value="0.1"/><inertia ixx="0.00834" iyy="0.00834" izz="2e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.5"/><geometry><cylinder radius="0.02" length="1"/></geometry></collision>
    <visual><origin xyz="0 0 0.5"/><geometry><cylinder radius="0.02" length="1"/></geometry><material name="white"/></visual>
  </link>
</robot>
