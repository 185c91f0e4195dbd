<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <inertial><mass value="1060.011"/><inertia ixx="214" iyy="727" izz="856" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="2.784 1.392 0.696"/></geometry></collision>
  </link>
  <link name="picker_lift">
    <inertial><mass value="42.222"/><inertia ixx="21" iyy="21" izz="0.243" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.186 0.186 2.436"/></geometry></collision>
  </link>
  <link name="row_lidar">
    <inertial><mass value="0.68"/><inertia ixx="0.00133" iyy="0.00133" izz="0.00169" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.122 0.122 0.093"/></geometry></collision>
  </link>
  <link name="front_axle">
    <inertial><mass value="9.513"/><inertia ixx="1.69" iyy="0.0416" izz="1.69" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/front_axle.stl"/></geometry></visual>
    <collision><geometry><box size="0.162 1.45 0.162"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <inertial><mass value="76.435"/><inertia ixx="11.4" iyy="11.4" izz="22.7" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="1.334 1.334 0.104"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <inertial><mass value="3.406"/><inertia ixx="0.75" iyy="0.75" izz="0.00278" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.07 0.07 1.624"/></geometry></collision>
  </link>
  <link name="right_knuckle">
    <inertial><mass value="1.837"/><inertia ixx="0.0125" iyy="0.0129" izz="0.00547" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.139 0.128 0.255"/></geometry></collision>
  </link>
  <link name="bin_filler">
    <inertial><mass value="49.582"/><inertia ixx="2.8" iyy="2.8" izz="5.45" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/bin_filler.stl"/></geometry></visual>
    <collision><geometry><box size="0.812 0.812 0.139"/></geometry></collision>
  </link>
  <link name="bin_latch">
    <inertial><mass value="0.275"/><inertia ixx="0.00104" iyy="0.000276" izz="0.000821" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.035 0.186 0.104"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <inertial><mass value="1.74"/><inertia ixx="0.159" iyy="0.0019" izz="0.159" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/reach_boom.stl"/></geometry></visual>
    <collision><geometry><box size="0.081 1.044 0.081"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <inertial><mass value="0.015"/><inertia ixx="2.06e-05" iyy="7.62e-07" izz="2.11e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.023 0.128 0.009"/></geometry></collision>
  </link>
  <link name="right_rear_wheel">
    <inertial><mass value="83.257"/><inertia ixx="6.64" iyy="11.4" izz="6.64" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/right_rear_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.905 0.371 0.905"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <inertial><mass value="0.25"/><inertia ixx="0.000443" iyy="0.000239" izz="0.000478" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.081 0.128 0.07"/></geometry></collision>
  </link>
  <link name="right_front_wheel">
    <inertial><mass value="37.652"/><inertia ixx="1.97" iyy="3.45" izz="1.97" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/right_front_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.742 0.278 0.742"/></geometry></collision>
  </link>
  <link name="sun_hood">
    <inertial><mass value="0.054"/><inertia ixx="0.000118" iyy="8.71e-05" izz="0.000205" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/sun_hood.stl"/></geometry></visual>
    <collision><geometry><box size="0.139 0.162 0.005"/></geometry></collision>
  </link>
  <link name="twist_wrist">
    <inertial><mass value="0.18"/><inertia ixx="0.000203" iyy="0.000147" izz="0.000203" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/twist_wrist.stl"/></geometry></visual>
    <collision><geometry><box size="0.07 0.093 0.07"/></geometry></collision>
  </link>
  <link name="suction_cup">
    <inertial><mass value="0.261"/><inertia ixx="0.000238" iyy="0.000329" izz="0.000238" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.087 0.058 0.087"/></geometry></collision>
  </link>
  <!-- Toothed belt and a 750 W servo -->
  <joint name="picker_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="picker_lift"/>
    <origin xyz="0.348 0.603 0.464"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.966" velocity="0.15" effort="1185"/>
  </joint>
  <!-- On rubber mounts; offset measured by Björn Underhill -->
  <joint name="row_lidar_joint" type="fixed">
    <parent link="base_link"/>
    <child link="row_lidar"/>
    <origin xyz="1.369 0 0.209"/>
  </joint>
  <!-- Rocks freely on a centre pin -->
  <joint name="front_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="front_axle"/>
    <origin xyz="1.102 0 -0.371"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.67" upper="1.03" velocity="3.0" effort="553"/>
  </joint>
  <!-- Single-acting ram, lowered by the load -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="-1.45 0 -0.232"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.851" velocity="0.11" effort="1056"/>
  </joint>
  <!-- Telescopes on air from the compressor -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="0.905 0.406 0.522"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="1.12" velocity="0.48" effort="350"/>
  </joint>
  <!-- Plumbed in series with the left ram -->
  <joint name="right_knuckle_joint" type="revolute">
    <parent link="front_axle"/>
    <child link="right_knuckle"/>
    <origin xyz="0 -0.766 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.83" upper="0.91" velocity="3.1" effort="366"/>
  </joint>
  <!-- Wiper motor from a lorry -->
  <joint name="bin_filler_joint" type="continuous">
    <parent link="bin_lift"/>
    <child link="bin_filler"/>
    <origin xyz="0 0 0.882"/>
    <axis xyz="0 0 1"/>
    <limit velocity="9.9" effort="583"/>
  </joint>
  <!-- Falls shut under its own weight -->
  <joint name="bin_latch_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_latch"/>
    <origin xyz="-0.673 0 0.07"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.34" upper="0.93" velocity="2.9" effort="842"/>
  </joint>
  <!-- Linear motor; derate it above 32 C -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="picker_lift"/>
    <child link="reach_boom"/>
    <origin xyz="0 0.139 0.696"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.414" velocity="0.21" effort="1369"/>
  </joint>
  <!-- Air at 7 bar, only for pears -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="stem_shears"/>
    <origin xyz="0.035 0.568 0.064"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.63" upper="0.96" velocity="1.2" effort="452"/>
  </joint>
  <!-- A flow divider keeps its oil from running away on wet grass -->
  <joint name="right_rear_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="right_rear_wheel"/>
    <origin xyz="-0.928 -0.882 -0.29"/>
    <axis xyz="0 1 0"/>
    <limit velocity="10.6" effort="298"/>
  </joint>
  <!-- Gimbal motor, 0.9 A -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="0 0.058 0.835"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.66" upper="1.44" velocity="3.7" effort="1327"/>
  </joint>
  <!-- Not driven -->
  <joint name="right_front_wheel_joint" type="continuous">
    <parent link="right_knuckle"/>
    <child link="right_front_wheel"/>
    <origin xyz="0 -0.151 0"/>
    <axis xyz="0 1 0"/>
    <limit velocity="18.8" effort="1009"/>
  </joint>
  <!-- Set by hand each morning -->
  <joint name="sun_hood_joint" type="revolute">
    <parent link="ripeness_camera"/>
    <child link="sun_hood"/>
    <origin xyz="0 0.07 0.041"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.29" upper="1.08" velocity="2.9" effort="1154"/>
  </joint>
  <!-- Stepper; 2 turns part the stalk -->
  <joint name="twist_wrist_joint" type="continuous">
    <parent link="reach_boom"/>
    <child link="twist_wrist"/>
    <origin xyz="0 0.545 0"/>
    <axis xyz="0 1 0"/>
    <limit velocity="15.8" effort="43"/>
  </joint>
  <!-- Bellows shorten as the air is drawn out -->
  <joint name="suction_cup_joint" type="prismatic">
    <parent link="twist_wrist"/>
    <child link="suction_cup"/>
    <origin xyz="0 0.07 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.041" velocity="0.28" effort="392"/>
  </joint>
</robot>
