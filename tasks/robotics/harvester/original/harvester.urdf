<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <inertial><mass value="516.604"/><inertia ixx="58.7" iyy="199" izz="235" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="2.088 1.044 0.522"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <inertial><mass value="22.854"/><inertia ixx="1.92" iyy="1.92" izz="3.81" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/bin_lift.stl"/></geometry></visual>
    <collision><geometry><box size="1.0 1.0 0.078"/></geometry></collision>
  </link>
  <link name="front_axle">
    <inertial><mass value="9.166"/><inertia ixx="0.916" iyy="0.0227" izz="0.916" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.122 1.088 0.122"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <inertial><mass value="1.077"/><inertia ixx="0.133" iyy="0.133" izz="0.000485" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.052 0.052 1.218"/></geometry></collision>
  </link>
  <link name="picker_lift">
    <inertial><mass value="9.919"/><inertia ixx="2.78" iyy="2.78" izz="0.0319" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/picker_lift.stl"/></geometry></visual>
    <collision><geometry><box size="0.139 0.139 1.827"/></geometry></collision>
  </link>
  <link name="row_lidar">
    <inertial><mass value="0.243"/><inertia ixx="0.000267" iyy="0.000267" izz="0.000335" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/row_lidar.stl"/></geometry></visual>
    <collision><geometry><box size="0.091 0.091 0.07"/></geometry></collision>
  </link>
  <link name="bin_latch">
    <inertial><mass value="0.166"/><inertia ixx="0.000351" iyy="9.35e-05" izz="0.000277" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/bin_latch.stl"/></geometry></visual>
    <collision><geometry><box size="0.026 0.139 0.078"/></geometry></collision>
  </link>
  <link name="left_knuckle">
    <inertial><mass value="0.98"/><inertia ixx="0.00373" iyy="0.00386" izz="0.00164" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/left_knuckle.stl"/></geometry></visual>
    <collision><geometry><box size="0.104 0.096 0.191"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <inertial><mass value="1.09"/><inertia ixx="0.056" iyy="0.000676" izz="0.056" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/reach_boom.stl"/></geometry></visual>
    <collision><geometry><box size="0.061 0.783 0.061"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <inertial><mass value="0.002"/><inertia ixx="1.54e-06" iyy="5.63e-08" izz="1.58e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.017 0.096 0.007"/></geometry></collision>
  </link>
  <link name="left_rear_wheel">
    <inertial><mass value="31.53"/><inertia ixx="1.41" iyy="2.42" izz="1.41" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.679 0.278 0.679"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <inertial><mass value="0.173"/><inertia ixx="0.000172" iyy="9.26e-05" izz="0.000187" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/ripeness_camera.stl"/></geometry></visual>
    <collision><geometry><box size="0.061 0.096 0.052"/></geometry></collision>
  </link>
  <link name="fruit_conveyor">
    <inertial><mass value="3.601"/><inertia ixx="0.0118" iyy="0.185" izz="0.195" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/fruit_conveyor.stl"/></geometry></visual>
    <collision><geometry><box size="0.783 0.191 0.052"/></geometry></collision>
  </link>
  <link name="sun_hood">
    <inertial><mass value="0.008"/><inertia ixx="9.93e-06" iyy="7.22e-06" izz="1.71e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/sun_hood.stl"/></geometry></visual>
    <collision><geometry><box size="0.104 0.122 0.003"/></geometry></collision>
  </link>
  <link name="right_rear_wheel">
    <inertial><mass value="40.117"/><inertia ixx="1.8" iyy="3.08" izz="1.8" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/right_rear_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.679 0.278 0.679"/></geometry></collision>
  </link>
  <link name="bin_filler">
    <inertial><mass value="11.919"/><inertia ixx="0.379" iyy="0.379" izz="0.737" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/bin_filler.stl"/></geometry></visual>
    <collision><geometry><box size="0.609 0.609 0.104"/></geometry></collision>
  </link>
  <link name="left_front_wheel">
    <inertial><mass value="17.053"/><inertia ixx="0.503" iyy="0.882" izz="0.503" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.557 0.209 0.557"/></geometry></collision>
  </link>
  <link name="twist_wrist">
    <inertial><mass value="0.096"/><inertia ixx="6.08e-05" iyy="4.33e-05" izz="6.08e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/twist_wrist.stl"/></geometry></visual>
    <collision><geometry><box size="0.052 0.07 0.052"/></geometry></collision>
  </link>
  <link name="suction_cup">
    <inertial><mass value="0.075"/><inertia ixx="3.85e-05" iyy="5.28e-05" izz="3.85e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.065 0.044 0.065"/></geometry></collision>
  </link>
  <link name="right_knuckle">
    <inertial><mass value="0.748"/><inertia ixx="0.00285" iyy="0.00295" izz="0.00125" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.104 0.096 0.191"/></geometry></collision>
  </link>
  <link name="right_front_wheel">
    <inertial><mass value="16.664"/><inertia ixx="0.491" iyy="0.862" izz="0.491" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pomona/meshes/right_front_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.557 0.209 0.557"/></geometry></collision>
  </link>
  <!-- Single-acting ram, lowered by the load -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="-1.088 0 -0.174"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.759" velocity="0.20" effort="832"/>
  </joint>
  <!-- Rocks freely on a centre pin -->
  <joint name="front_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="front_axle"/>
    <origin xyz="0.826 0 -0.278"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.82" upper="1.39" velocity="3.6" effort="1063"/>
  </joint>
  <!-- Telescopes on air from the compressor -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="0.679 0.304 0.392"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.98" velocity="0.26" effort="387"/>
  </joint>
  <!-- Toothed belt and a 750 W servo -->
  <joint name="picker_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="picker_lift"/>
    <origin xyz="0.261 0.452 0.348"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="1.449" velocity="0.09" effort="1339"/>
  </joint>
  <!-- On rubber mounts; offset measured by Beatriz Sandoval -->
  <joint name="row_lidar_joint" type="fixed">
    <parent link="base_link"/>
    <child link="row_lidar"/>
    <origin xyz="1.027 0 0.157"/>
  </joint>
  <!-- Falls shut under its own weight -->
  <joint name="bin_latch_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_latch"/>
    <origin xyz="-0.505 0 0.052"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.78" upper="0.60" velocity="3.7" effort="323"/>
  </joint>
  <!-- Steering ram, oil at 134 bar -->
  <joint name="left_knuckle_joint" type="revolute">
    <parent link="front_axle"/>
    <child link="left_knuckle"/>
    <origin xyz="0 0.574 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.42" upper="1.68" velocity="2.4" effort="889"/>
  </joint>
  <!-- Linear motor; derate it above 35 C -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="picker_lift"/>
    <child link="reach_boom"/>
    <origin xyz="0 0.104 0.522"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.639" velocity="0.51" effort="696"/>
  </joint>
  <!-- Air at 6 bar, only for pears -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="stem_shears"/>
    <origin xyz="0.026 0.426 0.048"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.13" upper="1.38" velocity="2.5" effort="1474"/>
  </joint>
  <!-- Radial piston motor, 60 l/min at full speed -->
  <joint name="left_rear_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="left_rear_wheel"/>
    <origin xyz="-0.696 0.661 -0.218"/>
    <axis xyz="0 1 0"/>
    <limit velocity="23.9" effort="1374"/>
  </joint>
  <!-- Gimbal motor, 0.6 A -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="0 0.044 0.626"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.04" upper="1.03" velocity="3.6" effort="1315"/>
  </joint>
  <!-- Drum motor on 24 V -->
  <joint name="fruit_conveyor_joint" type="continuous">
    <parent link="base_link"/>
    <child link="fruit_conveyor"/>
    <origin xyz="-0.087 0.261 0.452"/>
    <axis xyz="0 1 0"/>
    <limit velocity="7.3" effort="483"/>
  </joint>
  <!-- Set by hand each morning -->
  <joint name="sun_hood_joint" type="revolute">
    <parent link="ripeness_camera"/>
    <child link="sun_hood"/>
    <origin xyz="0 0.052 0.03"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.37" upper="1.61" velocity="1.6" effort="656"/>
  </joint>
  <!-- A flow divider keeps its oil from running away on wet grass -->
  <joint name="right_rear_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="right_rear_wheel"/>
    <origin xyz="-0.696 -0.661 -0.218"/>
    <axis xyz="0 1 0"/>
    <limit velocity="8.4" effort="744"/>
  </joint>
  <!-- Wiper motor from a lorry -->
  <joint name="bin_filler_joint" type="continuous">
    <parent link="bin_lift"/>
    <child link="bin_filler"/>
    <origin xyz="0 0 0.661"/>
    <axis xyz="0 0 1"/>
    <limit velocity="8.3" effort="216"/>
  </joint>
  <!-- Idles on taper bearings -->
  <joint name="left_front_wheel_joint" type="continuous">
    <parent link="left_knuckle"/>
    <child link="left_front_wheel"/>
    <origin xyz="0 0.113 0"/>
    <axis xyz="0 1 0"/>
    <limit velocity="13.1" effort="983"/>
  </joint>
  <!-- Stepper; 3 turns part the stalk -->
  <joint name="twist_wrist_joint" type="continuous">
    <parent link="reach_boom"/>
    <child link="twist_wrist"/>
    <origin xyz="0 0.409 0"/>
    <axis xyz="0 1 0"/>
    <limit velocity="7.6" effort="200"/>
  </joint>
  <!-- Bellows shorten as the air is drawn out -->
  <joint name="suction_cup_joint" type="prismatic">
    <parent link="twist_wrist"/>
    <child link="suction_cup"/>
    <origin xyz="0 0.052 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.056" velocity="0.55" effort="1213"/>
  </joint>
  <!-- Plumbed in series with the left ram -->
  <joint name="right_knuckle_joint" type="revolute">
    <parent link="front_axle"/>
    <child link="right_knuckle"/>
    <origin xyz="0 -0.574 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.62" upper="0.31" velocity="1.1" effort="1319"/>
  </joint>
  <!-- Not driven -->
  <joint name="right_front_wheel_joint" type="continuous">
    <parent link="right_knuckle"/>
    <child link="right_front_wheel"/>
    <origin xyz="0 -0.113 0"/>
    <axis xyz="0 1 0"/>
    <limit velocity="11.9" effort="488"/>
  </joint>
</robot>
