<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <inertial><mass value="328.546"/><inertia ixx="38.2" iyy="130" izz="153" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="2.112 1.056 0.528"/></geometry></collision>
  </link>
  <link name="fruit_conveyor">
    <inertial><mass value="3.176"/><inertia ixx="0.0107" iyy="0.167" izz="0.176" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/fruit_conveyor.stl"/></geometry></visual>
    <collision><geometry><box size="0.792 0.194 0.053"/></geometry></collision>
  </link>
  <link name="right_rear_wheel">
    <inertial><mass value="37.424"/><inertia ixx="1.72" iyy="2.94" izz="1.72" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.686 0.282 0.686"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <inertial><mass value="2.038"/><inertia ixx="0.258" iyy="0.258" izz="0.000954" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.053 0.053 1.232"/></geometry></collision>
  </link>
  <link name="row_lidar">
    <inertial><mass value="0.353"/><inertia ixx="0.000393" iyy="0.000393" izz="0.000498" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/row_lidar.stl"/></geometry></visual>
    <collision><geometry><box size="0.092 0.092 0.07"/></geometry></collision>
  </link>
  <link name="front_axle">
    <inertial><mass value="6.357"/><inertia ixx="0.649" iyy="0.016" izz="0.649" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/front_axle.stl"/></geometry></visual>
    <collision><geometry><box size="0.123 1.1 0.123"/></geometry></collision>
  </link>
  <link name="picker_lift">
    <inertial><mass value="7.752"/><inertia ixx="2.22" iyy="2.22" izz="0.0257" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/picker_lift.stl"/></geometry></visual>
    <collision><geometry><box size="0.141 0.141 1.848"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <inertial><mass value="23.625"/><inertia ixx="2.03" iyy="2.03" izz="4.03" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/bin_lift.stl"/></geometry></visual>
    <collision><geometry><box size="1.012 1.012 0.079"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <inertial><mass value="0.904"/><inertia ixx="0.0475" iyy="0.000579" izz="0.0475" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/reach_boom.stl"/></geometry></visual>
    <collision><geometry><box size="0.062 0.792 0.062"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <inertial><mass value="0.003"/><inertia ixx="2.36e-06" iyy="9.33e-08" izz="2.43e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.018 0.097 0.007"/></geometry></collision>
  </link>
  <link name="bin_latch">
    <inertial><mass value="0.085"/><inertia ixx="0.000185" iyy="4.9e-05" izz="0.000146" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/bin_latch.stl"/></geometry></visual>
    <collision><geometry><box size="0.026 0.141 0.079"/></geometry></collision>
  </link>
  <link name="left_rear_wheel">
    <inertial><mass value="72.989"/><inertia ixx="3.35" iyy="5.72" izz="3.35" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.686 0.282 0.686"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <inertial><mass value="0.116"/><inertia ixx="0.000118" iyy="6.43e-05" izz="0.000128" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/ripeness_camera.stl"/></geometry></visual>
    <collision><geometry><box size="0.062 0.097 0.053"/></geometry></collision>
  </link>
  <link name="sun_hood">
    <inertial><mass value="0.031"/><inertia ixx="3.91e-05" iyy="2.91e-05" izz="6.81e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/sun_hood.stl"/></geometry></visual>
    <collision><geometry><box size="0.106 0.123 0.004"/></geometry></collision>
  </link>
  <link name="left_knuckle">
    <inertial><mass value="1.051"/><inertia ixx="0.00412" iyy="0.00428" izz="0.00181" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.106 0.097 0.194"/></geometry></collision>
  </link>
  <link name="left_front_wheel">
    <inertial><mass value="26.284"/><inertia ixx="0.792" iyy="1.39" izz="0.792" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/left_front_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.563 0.211 0.563"/></geometry></collision>
  </link>
  <link name="bin_filler">
    <inertial><mass value="12.791"/><inertia ixx="0.416" iyy="0.416" izz="0.809" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.616 0.616 0.106"/></geometry></collision>
  </link>
  <!-- Drum motor on 24 V -->
  <joint name="fruit_conveyor_joint" type="continuous">
    <parent link="base_link"/>
    <child link="fruit_conveyor"/>
    <origin xyz="-0.088 0.264 0.458"/>
    <axis xyz="0 1 0"/>
    <limit velocity="9.2" effort="726"/>
  </joint>
  <!-- A flow divider keeps its oil from running away on wet grass -->
  <joint name="right_rear_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="right_rear_wheel"/>
    <origin xyz="-0.704 -0.669 -0.22"/>
    <axis xyz="0 1 0"/>
    <limit velocity="8.2" effort="1021"/>
  </joint>
  <!-- Telescopes on air from the compressor -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="0.686 0.308 0.396"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.658" velocity="0.57" effort="643"/>
  </joint>
  <!-- On rubber mounts; offset measured by Anjali Halloran -->
  <joint name="row_lidar_joint" type="fixed">
    <parent link="base_link"/>
    <child link="row_lidar"/>
    <origin xyz="1.038 0 0.158"/>
  </joint>
  <!-- Rocks freely on a centre pin -->
  <joint name="front_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="front_axle"/>
    <origin xyz="0.836 0 -0.282"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.42" upper="0.45" velocity="1.7" effort="521"/>
  </joint>
  <!-- Toothed belt and a 400 W servo -->
  <joint name="picker_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="picker_lift"/>
    <origin xyz="0.264 0.458 0.352"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="1.008" velocity="0.50" effort="990"/>
  </joint>
  <!-- Single-acting ram, lowered by the load -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="-1.1 0 -0.176"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.886" velocity="0.08" effort="368"/>
  </joint>
  <!-- Linear motor; derate it above 32 C -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="picker_lift"/>
    <child link="reach_boom"/>
    <origin xyz="0 0.106 0.528"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.711" velocity="0.35" effort="1019"/>
  </joint>
  <!-- Air at 6 bar, only for pears -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="stem_shears"/>
    <origin xyz="0.026 0.431 0.048"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.74" upper="0.32" velocity="3.3" effort="1000"/>
  </joint>
  <!-- Falls shut under its own weight -->
  <joint name="bin_latch_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_latch"/>
    <origin xyz="-0.51 0 0.053"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.61" upper="1.25" velocity="1.8" effort="337"/>
  </joint>
  <!-- Radial piston motor, 41 l/min at full speed -->
  <joint name="left_rear_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="left_rear_wheel"/>
    <origin xyz="-0.704 0.669 -0.22"/>
    <axis xyz="0 1 0"/>
    <limit velocity="20.1" effort="583"/>
  </joint>
  <!-- Gimbal motor, 0.5 A -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="0 0.044 0.634"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.79" upper="0.58" velocity="1.5" effort="718"/>
  </joint>
  <!-- Set by hand each morning -->
  <joint name="sun_hood_joint" type="revolute">
    <parent link="ripeness_camera"/>
    <child link="sun_hood"/>
    <origin xyz="0 0.053 0.031"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.45" upper="0.87" velocity="3.4" effort="660"/>
  </joint>
  <!-- Steering ram, oil at 123 bar -->
  <joint name="left_knuckle_joint" type="revolute">
    <parent link="front_axle"/>
    <child link="left_knuckle"/>
    <origin xyz="0 0.581 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.48" upper="1.85" velocity="1.1" effort="1441"/>
  </joint>
  <!-- Idles on taper bearings -->
  <joint name="left_front_wheel_joint" type="continuous">
    <parent link="left_knuckle"/>
    <child link="left_front_wheel"/>
    <origin xyz="0 0.114 0"/>
    <axis xyz="0 1 0"/>
    <limit velocity="18.8" effort="1024"/>
  </joint>
  <!-- Wiper motor from a lorry -->
  <joint name="bin_filler_joint" type="continuous">
    <parent link="bin_lift"/>
    <child link="bin_filler"/>
    <origin xyz="0 0 0.669"/>
    <axis xyz="0 0 1"/>
    <limit velocity="9.7" effort="451"/>
  </joint>
</robot>
