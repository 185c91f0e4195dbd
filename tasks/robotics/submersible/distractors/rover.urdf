<?xml version="1.0" encoding="UTF-8"?>
<robot name="marl_rover">
  <link name="base_link">
    <inertial><mass value="67.377"/><inertia ixx="1.57" iyy="3.27" izz="4.11" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.719 0.464 0.255"/></geometry></collision>
  </link>
  <link name="right_rocker">
    <inertial><mass value="0.908"/><inertia ixx="0.000347" iyy="0.0182" izz="0.018" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/right_rocker.stl"/></geometry></visual>
    <collision><geometry><box size="0.487 0.035 0.058"/></geometry></collision>
  </link>
  <link name="scoop_boom">
    <inertial><mass value="0.689"/><inertia ixx="0.000243" iyy="0.00903" izz="0.00903" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/scoop_boom.stl"/></geometry></visual>
    <collision><geometry><box size="0.394 0.046 0.046"/></geometry></collision>
  </link>
  <link name="lidar">
    <inertial><mass value="1.544"/><inertia ixx="0.00264" iyy="0.00264" izz="0.00346" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/lidar.stl"/></geometry></visual>
    <collision><geometry><box size="0.116 0.116 0.084"/></geometry></collision>
  </link>
  <link name="right_front_wheel">
    <inertial><mass value="5.131"/><inertia ixx="0.0267" iyy="0.046" izz="0.0267" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/right_front_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.232 0.093 0.232"/></geometry></collision>
  </link>
  <link name="scoop">
    <inertial><mass value="0.76"/><inertia ixx="0.000995" iyy="0.00135" izz="0.00172" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/scoop.stl"/></geometry></visual>
    <collision><geometry><box size="0.128 0.104 0.07"/></geometry></collision>
  </link>
  <link name="hazard_camera">
    <inertial><mass value="0.03"/><inertia ixx="5.16e-06" iyy="5.16e-06" izz="6.13e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.035 0.035 0.029"/></geometry></collision>
  </link>
  <link name="mast_pan">
    <inertial><mass value="1.361"/><inertia ixx="0.0589" iyy="0.0589" izz="0.000613" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/mast_pan.stl"/></geometry></visual>
    <collision><geometry><box size="0.052 0.052 0.719"/></geometry></collision>
  </link>
  <link name="drill_feed">
    <inertial><mass value="3.519"/><inertia ixx="0.0929" iyy="0.0929" izz="0.00385" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.081 0.081 0.557"/></geometry></collision>
  </link>
  <link name="gnss_antenna">
    <inertial><mass value="0.215"/><inertia ixx="0.00013" iyy="0.00013" izz="0.000235" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/gnss_antenna.stl"/></geometry></visual>
    <collision><geometry><box size="0.081 0.081 0.026"/></geometry></collision>
  </link>
  <link name="left_rocker">
    <inertial><mass value="0.753"/><inertia ixx="0.000288" iyy="0.0151" izz="0.015" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.487 0.035 0.058"/></geometry></collision>
  </link>
  <link name="core_ejector">
    <inertial><mass value="0.064"/><inertia ixx="0.000163" iyy="0.000163" izz="3.85e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/core_ejector.stl"/></geometry></visual>
    <collision><geometry><box size="0.019 0.019 0.174"/></geometry></collision>
  </link>
  <link name="left_front_wheel">
    <inertial><mass value="4.205"/><inertia ixx="0.0219" iyy="0.0377" izz="0.0219" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/left_front_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.232 0.093 0.232"/></geometry></collision>
  </link>
  <link name="auger">
    <inertial><mass value="1.223"/><inertia ixx="0.0221" iyy="0.0221" izz="0.000395" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.044 0.044 0.464"/></geometry></collision>
  </link>
  <link name="trailing_caster">
    <inertial><mass value="0.379"/><inertia ixx="0.000584" iyy="0.000859" izz="0.000408" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/trailing_caster.stl"/></geometry></visual>
    <collision><geometry><box size="0.104 0.046 0.128"/></geometry></collision>
  </link>
  <link name="stereo_camera">
    <inertial><mass value="0.347"/><inertia ixx="0.00146" iyy="0.000122" izz="0.00146" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.046 0.22 0.046"/></geometry></collision>
  </link>
  <!-- Free pivot on bronze bushes -->
  <joint name="right_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="right_rocker"/>
    <origin xyz="0.07 -0.278 -0.046"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.38" upper="1.50" velocity="2.5" effort="58"/>
  </joint>
  <!-- Spool valve weeps when cold -->
  <joint name="scoop_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="scoop_boom"/>
    <origin xyz="0.325 -0.174 0.07"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.64" upper="1.55" velocity="1.1" effort="10"/>
  </joint>
  <!-- Shimmed by 1.2 mm to sit level -->
  <joint name="lidar_joint" type="fixed">
    <parent link="base_link"/>
    <child link="lidar"/>
    <origin xyz="0.29 0 0.174"/>
  </joint>
  <!-- Encoder counts backwards; the motor driver flips the sign -->
  <joint name="right_front_wheel_joint" type="continuous">
    <parent link="right_rocker"/>
    <child link="right_front_wheel"/>
    <origin xyz="0.244 -0.058 -0.162"/>
    <axis xyz="0 1 0"/>
    <limit velocity="21.7" effort="29"/>
  </joint>
  <!-- Air cylinder, open or shut only -->
  <joint name="scoop_joint" type="revolute">
    <parent link="scoop_boom"/>
    <child link="scoop"/>
    <origin xyz="0.394 0 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.93" upper="1.26" velocity="1.3" effort="22"/>
  </joint>
  <!-- Aimed once with a thumbscrew -->
  <joint name="hazard_camera_joint" type="revolute">
    <parent link="base_link"/>
    <child link="hazard_camera"/>
    <origin xyz="0.394 0.128 0.023"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.53" upper="1.53" velocity="2.6" effort="43"/>
  </joint>
  <!-- Servo; the cable loop limits its travel -->
  <joint name="mast_pan_joint" type="revolute">
    <parent link="base_link"/>
    <child link="mast_pan"/>
    <origin xyz="-0.162 0 0.151"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.62" upper="1.81" velocity="1.1" effort="55"/>
  </joint>
  <!-- Ram pushes with oil at 83 bar -->
  <joint name="drill_feed_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed"/>
    <origin xyz="0.383 0 0.139"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.36" velocity="0.33" effort="60"/>
  </joint>
  <!-- Phase centre measured by Ruth Whitlock -->
  <joint name="gnss_antenna_joint" type="fixed">
    <parent link="mast_pan"/>
    <child link="gnss_antenna"/>
    <origin xyz="0 0 0.812"/>
  </joint>
  <!-- Follows the ground; no motor, only the differential bar -->
  <joint name="left_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="left_rocker"/>
    <origin xyz="0.07 0.278 -0.046"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.50" upper="1.49" velocity="0.6" effort="49"/>
  </joint>
  <!-- One puff from the gas bottle clears the tube -->
  <joint name="core_ejector_joint" type="prismatic">
    <parent link="drill_feed"/>
    <child link="core_ejector"/>
    <origin xyz="0.052 0 -0.07"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.082" velocity="0.35" effort="44"/>
  </joint>
  <!-- Hub motor, 119:1 planetary -->
  <joint name="left_front_wheel_joint" type="continuous">
    <parent link="left_rocker"/>
    <child link="left_front_wheel"/>
    <origin xyz="0.244 0.058 -0.162"/>
    <axis xyz="0 1 0"/>
    <limit velocity="14.8" effort="24"/>
  </joint>
  <!-- Gerotor on the same oil circuit as the feed -->
  <joint name="auger_joint" type="continuous">
    <parent link="drill_feed"/>
    <child link="auger"/>
    <origin xyz="0 0 -0.302"/>
    <axis xyz="0 0 1"/>
    <limit velocity="6.0" effort="13"/>
  </joint>
  <!-- Swivels by itself -->
  <joint name="trailing_caster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="trailing_caster"/>
    <origin xyz="-0.441 0 -0.139"/>
    <axis xyz="0 0 1"/>
    <limit velocity="19.0" effort="26"/>
  </joint>
  <!-- Small 12 V gearmotor with a brake -->
  <joint name="stereo_camera_joint" type="revolute">
    <parent link="mast_pan"/>
    <child link="stereo_camera"/>
    <origin xyz="0.023 0 0.731"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.92" upper="0.88" velocity="0.9" effort="58"/>
  </joint>
</robot>
