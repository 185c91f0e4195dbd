<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <inertial><mass value="1212.969"/><inertia ixx="208" iyy="708" izz="833" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="2.568 1.284 0.642"/></geometry></collision>
  </link>
  <link name="picker_lift">
    <inertial><mass value="37.057"/><inertia ixx="15.7" iyy="15.7" izz="0.181" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.171 0.171 2.247"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <inertial><mass value="66.519"/><inertia ixx="8.44" iyy="8.44" izz="16.8" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="1.23 1.23 0.096"/></geometry></collision>
  </link>
  <link name="row_lidar">
    <inertial><mass value="0.266"/><inertia ixx="0.000442" iyy="0.000442" izz="0.000556" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/row_lidar.stl"/></geometry></visual>
    <collision><geometry><box size="0.112 0.112 0.086"/></geometry></collision>
  </link>
  <link name="front_axle">
    <inertial><mass value="17.22"/><inertia ixx="2.6" iyy="0.0646" izz="2.6" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/front_axle.stl"/></geometry></visual>
    <collision><geometry><box size="0.15 1.338 0.15"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <inertial><mass value="1.589"/><inertia ixx="0.298" iyy="0.298" izz="0.00108" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.064 0.064 1.498"/></geometry></collision>
  </link>
  <link name="left_knuckle">
    <inertial><mass value="1.232"/><inertia ixx="0.0071" iyy="0.00735" izz="0.00311" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.128 0.118 0.235"/></geometry></collision>
  </link>
  <link name="fruit_conveyor">
    <inertial><mass value="7.329"/><inertia ixx="0.0362" iyy="0.569" izz="0.6" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/fruit_conveyor.stl"/></geometry></visual>
    <collision><geometry><box size="0.963 0.235 0.064"/></geometry></collision>
  </link>
  <link name="left_front_wheel">
    <inertial><mass value="42.689"/><inertia ixx="1.9" iyy="3.34" izz="1.9" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.685 0.257 0.685"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <inertial><mass value="2.064"/><inertia ixx="0.16" iyy="0.00194" izz="0.16" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.075 0.963 0.075"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <inertial><mass value="0.011"/><inertia ixx="1.28e-05" iyy="4.78e-07" izz="1.32e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/stem_shears.stl"/></geometry></visual>
    <collision><geometry><box size="0.021 0.118 0.009"/></geometry></collision>
  </link>
  <link name="bin_latch">
    <inertial><mass value="0.212"/><inertia ixx="0.000679" iyy="0.000181" izz="0.000535" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.032 0.171 0.096"/></geometry></collision>
  </link>
  <link name="right_knuckle">
    <inertial><mass value="1.917"/><inertia ixx="0.011" iyy="0.0114" izz="0.00484" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.128 0.118 0.235"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <inertial><mass value="0.245"/><inertia ixx="0.000368" iyy="0.000198" izz="0.000399" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.075 0.118 0.064"/></geometry></collision>
  </link>
  <link name="sun_hood">
    <inertial><mass value="0.032"/><inertia ixx="6e-05" iyy="4.37e-05" izz="0.000104" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/sun_hood.stl"/></geometry></visual>
    <collision><geometry><box size="0.128 0.15 0.004"/></geometry></collision>
  </link>
  <link name="left_rear_wheel">
    <inertial><mass value="101.103"/><inertia ixx="6.86" iyy="11.7" izz="6.86" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.835 0.342 0.835"/></geometry></collision>
  </link>
  <link name="twist_wrist">
    <inertial><mass value="0.11"/><inertia ixx="0.000105" iyy="7.51e-05" izz="0.000105" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.064 0.086 0.064"/></geometry></collision>
  </link>
  <!-- Toothed belt and a 750 W servo -->
  <joint name="picker_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="picker_lift"/>
    <origin xyz="0.321 0.556 0.428"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="1.281" velocity="0.55" effort="191"/>
  </joint>
  <!-- Single-acting ram, lowered by the load -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="-1.338 0 -0.214"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.621" velocity="0.59" effort="277"/>
  </joint>
  <!-- On rubber mounts; offset measured by Eleni Nguyen -->
  <joint name="row_lidar_joint" type="fixed">
    <parent link="base_link"/>
    <child link="row_lidar"/>
    <origin xyz="1.263 0 0.193"/>
  </joint>
  <!-- Rocks freely on a centre pin -->
  <joint name="front_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="front_axle"/>
    <origin xyz="1.016 0 -0.342"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.01" upper="0.37" velocity="3.4" effort="231"/>
  </joint>
  <!-- Telescopes on air from the compressor -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="0.835 0.374 0.482"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.616" velocity="0.38" effort="1003"/>
  </joint>
  <!-- Steering ram, oil at 143 bar -->
  <joint name="left_knuckle_joint" type="revolute">
    <parent link="front_axle"/>
    <child link="left_knuckle"/>
    <origin xyz="0 0.706 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.32" upper="1.63" velocity="0.7" effort="656"/>
  </joint>
  <!-- Drum motor on 24 V -->
  <joint name="fruit_conveyor_joint" type="continuous">
    <parent link="base_link"/>
    <child link="fruit_conveyor"/>
    <origin xyz="-0.107 0.321 0.556"/>
    <axis xyz="0 1 0"/>
    <limit velocity="16.3" effort="1255"/>
  </joint>
  <!-- Idles on taper bearings -->
  <joint name="left_front_wheel_joint" type="continuous">
    <parent link="left_knuckle"/>
    <child link="left_front_wheel"/>
    <origin xyz="0 0.139 0"/>
    <axis xyz="0 1 0"/>
    <limit velocity="16.5" effort="126"/>
  </joint>
  <!-- Linear motor; derate it above 35 C -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="picker_lift"/>
    <child link="reach_boom"/>
    <origin xyz="0 0.128 0.642"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.432" velocity="0.11" effort="513"/>
  </joint>
  <!-- Air at 5 bar, only for pears -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="stem_shears"/>
    <origin xyz="0.032 0.524 0.059"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.70" upper="1.28" velocity="3.1" effort="1352"/>
  </joint>
  <!-- Falls shut under its own weight -->
  <joint name="bin_latch_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_latch"/>
    <origin xyz="-0.621 0 0.064"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.54" upper="1.81" velocity="3.4" effort="765"/>
  </joint>
  <!-- Plumbed in series with the left ram -->
  <joint name="right_knuckle_joint" type="revolute">
    <parent link="front_axle"/>
    <child link="right_knuckle"/>
    <origin xyz="0 -0.706 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.07" upper="0.74" velocity="3.3" effort="1391"/>
  </joint>
  <!-- Gimbal motor, 0.6 A -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="0 0.054 0.77"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.01" upper="1.49" velocity="1.3" effort="1072"/>
  </joint>
  <!-- Set by hand each morning -->
  <joint name="sun_hood_joint" type="revolute">
    <parent link="ripeness_camera"/>
    <child link="sun_hood"/>
    <origin xyz="0 0.064 0.037"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.43" upper="0.85" velocity="1.3" effort="1226"/>
  </joint>
  <!-- Radial piston motor, 58 l/min at full speed -->
  <joint name="left_rear_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="left_rear_wheel"/>
    <origin xyz="-0.856 0.813 -0.268"/>
    <axis xyz="0 1 0"/>
    <limit velocity="19.4" effort="503"/>
  </joint>
  <!-- Stepper; 3 turns part the stalk -->
  <joint name="twist_wrist_joint" type="continuous">
    <parent link="reach_boom"/>
    <child link="twist_wrist"/>
    <origin xyz="0 0.503 0"/>
    <axis xyz="0 1 0"/>
    <limit velocity="20.6" effort="98"/>
  </joint>
</robot>
