<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <inertial><mass value="532.224"/><inertia ixx="79.8" iyy="271" izz="319" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="2.4 1.2 0.6"/></geometry></collision>
  </link>
  <link name="row_lidar">
    <inertial><mass value="0.288"/><inertia ixx="0.000418" iyy="0.000418" izz="0.000529" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/row_lidar.stl"/></geometry></visual>
    <collision><geometry><box size="0.105 0.105 0.08"/></geometry></collision>
  </link>
  <link name="right_rear_wheel">
    <inertial><mass value="106.494"/><inertia ixx="6.31" iyy="10.8" izz="6.31" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/right_rear_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.78 0.32 0.78"/></geometry></collision>
  </link>
  <link name="fruit_conveyor">
    <inertial><mass value="6.308"/><inertia ixx="0.0273" iyy="0.428" izz="0.451" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/fruit_conveyor.stl"/></geometry></visual>
    <collision><geometry><box size="0.9 0.22 0.06"/></geometry></collision>
  </link>
  <link name="front_axle">
    <inertial><mass value="7.865"/><inertia ixx="1.04" iyy="0.0257" izz="1.04" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/front_axle.stl"/></geometry></visual>
    <collision><geometry><box size="0.14 1.25 0.14"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <inertial><mass value="1.986"/><inertia ixx="0.325" iyy="0.325" izz="0.00119" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/camera_mast.stl"/></geometry></visual>
    <collision><geometry><box size="0.06 0.06 1.4"/></geometry></collision>
  </link>
  <link name="picker_lift">
    <inertial><mass value="19.031"/><inertia ixx="7.03" iyy="7.03" izz="0.0812" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.16 0.16 2.1"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <inertial><mass value="55.347"/><inertia ixx="6.14" iyy="6.14" izz="12.2" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="1.15 1.15 0.09"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <inertial><mass value="1.222"/><inertia ixx="0.083" iyy="0.000998" izz="0.083" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/reach_boom.stl"/></geometry></visual>
    <collision><geometry><box size="0.07 0.9 0.07"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <inertial><mass value="0.006"/><inertia ixx="6.08e-06" iyy="2.32e-07" izz="6.25e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/stem_shears.stl"/></geometry></visual>
    <collision><geometry><box size="0.02 0.11 0.008"/></geometry></collision>
  </link>
  <link name="bin_latch">
    <inertial><mass value="0.213"/><inertia ixx="0.000598" iyy="0.00016" izz="0.00047" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.03 0.16 0.09"/></geometry></collision>
  </link>
  <link name="right_knuckle">
    <inertial><mass value="1.618"/><inertia ixx="0.00816" iyy="0.00847" izz="0.00357" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/right_knuckle.stl"/></geometry></visual>
    <collision><geometry><box size="0.12 0.11 0.22"/></geometry></collision>
  </link>
  <link name="right_front_wheel">
    <inertial><mass value="43.057"/><inertia ixx="1.68" iyy="2.94" izz="1.68" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/right_front_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.64 0.24 0.64"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <inertial><mass value="0.196"/><inertia ixx="0.000256" iyy="0.000139" izz="0.000278" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.07 0.11 0.06"/></geometry></collision>
  </link>
  <link name="sun_hood">
    <inertial><mass value="0.017"/><inertia ixx="2.78e-05" iyy="2.04e-05" izz="4.82e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.12 0.14 0.004"/></geometry></collision>
  </link>
  <link name="left_rear_wheel">
    <inertial><mass value="39.716"/><inertia ixx="2.35" iyy="4.03" izz="2.35" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.78 0.32 0.78"/></geometry></collision>
  </link>
  <link name="bin_filler">
    <inertial><mass value="18.522"/><inertia ixx="0.779" iyy="0.779" izz="1.51" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.7 0.7 0.12"/></geometry></collision>
  </link>
  <!-- On rubber mounts; offset measured by Nadia Yilmaz -->
  <joint name="row_lidar_joint" type="fixed">
    <parent link="base_link"/>
    <child link="row_lidar"/>
    <origin xyz="1.18 0 0.18"/>
  </joint>
  <!-- A flow divider keeps its oil from running away on wet grass -->
  <joint name="right_rear_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="right_rear_wheel"/>
    <origin xyz="-0.8 -0.76 -0.25"/>
    <axis xyz="0 1 0"/>
    <limit velocity="14.3" effort="44"/>
  </joint>
  <!-- Drum motor on 24 V -->
  <joint name="fruit_conveyor_joint" type="continuous">
    <parent link="base_link"/>
    <child link="fruit_conveyor"/>
    <origin xyz="-0.1 0.3 0.52"/>
    <axis xyz="0 1 0"/>
    <limit velocity="5.7" effort="619"/>
  </joint>
  <!-- Rocks freely on a centre pin -->
  <joint name="front_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="front_axle"/>
    <origin xyz="0.95 0 -0.32"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.22" upper="0.82" velocity="3.2" effort="561"/>
  </joint>
  <!-- Telescopes on air from the compressor -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="0.78 0.35 0.45"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.868" velocity="0.30" effort="85"/>
  </joint>
  <!-- Toothed belt and a 400 W servo -->
  <joint name="picker_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="picker_lift"/>
    <origin xyz="0.3 0.52 0.4"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="1.281" velocity="0.36" effort="709"/>
  </joint>
  <!-- Single-acting ram, lowered by the load -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="-1.25 0 -0.2"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.575" velocity="0.51" effort="849"/>
  </joint>
  <!-- Linear motor; derate it above 32 C -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="picker_lift"/>
    <child link="reach_boom"/>
    <origin xyz="0 0.12 0.6"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.702" velocity="0.55" effort="1292"/>
  </joint>
  <!-- Air at 5 bar, only for pears -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="stem_shears"/>
    <origin xyz="0.03 0.49 0.055"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.70" upper="1.29" velocity="2.6" effort="884"/>
  </joint>
  <!-- Falls shut under its own weight -->
  <joint name="bin_latch_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_latch"/>
    <origin xyz="-0.58 0 0.06"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.45" upper="1.61" velocity="2.8" effort="994"/>
  </joint>
  <!-- Plumbed in series with the left ram -->
  <joint name="right_knuckle_joint" type="revolute">
    <parent link="front_axle"/>
    <child link="right_knuckle"/>
    <origin xyz="0 -0.66 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.41" upper="0.50" velocity="1.8" effort="1064"/>
  </joint>
  <!-- Not driven -->
  <joint name="right_front_wheel_joint" type="continuous">
    <parent link="right_knuckle"/>
    <child link="right_front_wheel"/>
    <origin xyz="0 -0.13 0"/>
    <axis xyz="0 1 0"/>
    <limit velocity="17.4" effort="1057"/>
  </joint>
  <!-- Gimbal motor, 0.6 A -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="0 0.05 0.72"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.88" upper="1.02" velocity="3.5" effort="1453"/>
  </joint>
  <!-- Set by hand each morning -->
  <joint name="sun_hood_joint" type="revolute">
    <parent link="ripeness_camera"/>
    <child link="sun_hood"/>
    <origin xyz="0 0.06 0.035"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.51" upper="0.51" velocity="0.9" effort="592"/>
  </joint>
  <!-- Radial piston motor, 49 l/min at full speed -->
  <joint name="left_rear_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="left_rear_wheel"/>
    <origin xyz="-0.8 0.76 -0.25"/>
    <axis xyz="0 1 0"/>
    <limit velocity="21.9" effort="894"/>
  </joint>
  <!-- Wiper motor from a lorry -->
  <joint name="bin_filler_joint" type="continuous">
    <parent link="bin_lift"/>
    <child link="bin_filler"/>
    <origin xyz="0 0 0.76"/>
    <axis xyz="0 0 1"/>
    <limit velocity="20.2" effort="997"/>
  </joint>
</robot>
