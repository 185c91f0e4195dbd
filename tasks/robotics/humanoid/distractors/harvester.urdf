<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <inertial><mass value="621.469"/><inertia ixx="56.9" iyy="88.8" izz="53.5" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.908 0.456 0.944"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <collision><geometry><box size="0.123 0.159 0.137"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <inertial><mass value="17.159"/><inertia ixx="0.124" iyy="0.111" izz="0.17" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.235 0.253 0.15"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <inertial><mass value="16.078"/><inertia ixx="0.112" iyy="0.114" izz="0.143" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.232 0.23 0.176"/></geometry></collision>
  </link>
  <link name="bin_lid">
    <collision><geometry><box size="0.125 0.269 0.184"/></geometry></collision>
  </link>
  <link name="steer_knuckle">
    <inertial><mass value="6.98"/><inertia ixx="0.0399" iyy="0.0178" izz="0.0362" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.11 0.224 0.136"/></geometry></collision>
  </link>
  <link name="front_wheel">
    <collision><geometry><box size="0.177 0.164 0.162"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <collision><geometry><box size="0.126 0.199 0.103"/></geometry></collision>
  </link>
  <link name="suction_cup">
    <collision><geometry><box size="0.137 0.242 0.3"/></geometry></collision>
  </link>
  <link name="snip_arm">
    <collision><geometry><box size="0.197 0.182 0.088"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <collision><geometry><box size="0.276 0.248 0.167"/></geometry></collision>
  </link>
  <link name="depth_gimbal">
    <inertial><mass value="4.736"/><inertia ixx="0.02" iyy="0.0242" izz="0.01" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.134 0.086 0.208"/></geometry></collision>
  </link>
  <link name="depth_sensor">
    <inertial><mass value="14.131"/><inertia ixx="0.117" iyy="0.193" izz="0.0998" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.273 0.101 0.299"/></geometry></collision>
  </link>
  <link name="crate_shelf">
    <inertial><mass value="36.74"/><inertia ixx="0.424" iyy="0.399" izz="0.455" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.265 0.28 0.245"/></geometry></collision>
  </link>
  <link name="crate_latch">
    <inertial><mass value="16.484"/><inertia ixx="0.199" iyy="0.101" izz="0.148" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.136 0.299 0.235"/></geometry></collision>
  </link>
  <link name="rear_axle">
    <inertial><mass value="8.382"/><inertia ixx="0.026" iyy="0.0624" izz="0.0475" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.245 0.089 0.171"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <collision><geometry><box size="0.1 0.209 0.219"/></geometry></collision>
  </link>
  <link name="bin_lift_2">
    <collision><geometry><box size="0.138 0.102 0.219"/></geometry></collision>
  </link>
  <link name="bin_lid_2">
    <collision><geometry><box size="0.13 0.155 0.275"/></geometry></collision>
  </link>
  <link name="snip_arm_2">
    <collision><geometry><box size="0.089 0.095 0.085"/></geometry></collision>
  </link>
  <link name="stem_shears_2">
    <collision><geometry><box size="0.254 0.244 0.146"/></geometry></collision>
  </link>
  <!-- Takes 6 l/min of ISO 46 fluid -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="0.317 -0.495 -0.159"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.293" effort="76" velocity="0.50"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="-0.308 -0.034 0.051"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.83" upper="2.74" effort="91" velocity="3.5"/>
  </joint>
  <!-- Windings run hot above 5 A -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="-0.354 0.299 -0.04"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.104" effort="725" velocity="0.34"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="bin_lid_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_lid"/>
    <origin xyz="-0.075 0.184 0.074"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.02" upper="0.33" effort="139" velocity="0.7"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="steer_knuckle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="steer_knuckle"/>
    <origin xyz="-0.092 -0.166 0.048"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.22" upper="1.29" effort="151" velocity="3.9"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="front_wheel_joint" type="continuous">
    <parent link="steer_knuckle"/>
    <child link="front_wheel"/>
    <origin xyz="0.536 0.522 -0.051"/>
    <axis xyz="0 1 0"/>
    <limit effort="16" velocity="20.7"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reach_boom"/>
    <origin xyz="0.573 -0.396 0.014"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.135" effort="260" velocity="0.48"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="suction_cup_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="suction_cup"/>
    <origin xyz="0.305 -0.596 0.35"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.67" upper="1.64" effort="6" velocity="3.8"/>
  </joint>
  <!-- Oil at 178 bar -->
  <joint name="snip_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm"/>
    <origin xyz="-0.201 -0.568 -0.164"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.43" upper="1.65" effort="73" velocity="3.5"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="snip_arm"/>
    <child link="stem_shears"/>
    <origin xyz="-0.536 0.451 0.034"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.10" upper="2.19" effort="43" velocity="2.6"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="depth_gimbal_joint" type="revolute">
    <parent link="base_link"/>
    <child link="depth_gimbal"/>
    <origin xyz="-0.078 -0.594 -0.022"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.45" upper="2.72" effort="180" velocity="3.2"/>
  </joint>
  <!-- Shimmed by 1.2 mm -->
  <joint name="depth_sensor_joint" type="fixed">
    <parent link="depth_gimbal"/>
    <child link="depth_sensor"/>
    <origin xyz="-0.301 0.267 0.357"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="crate_shelf_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf"/>
    <origin xyz="0.226 -0.092 -0.352"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.032" effort="98" velocity="0.52"/>
  </joint>
  <!-- Stepper, 2.8 A a phase -->
  <joint name="crate_latch_joint" type="revolute">
    <parent link="crate_shelf"/>
    <child link="crate_latch"/>
    <origin xyz="-0.202 -0.46 0.127"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.06" upper="2.57" effort="31" velocity="2.5"/>
  </joint>
  <!-- Brushless, 150:1 gearing -->
  <joint name="rear_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle"/>
    <origin xyz="0.225 0.229 0.485"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.98" upper="1.22" effort="36" velocity="3.0"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_axle"/>
    <child link="rear_wheel"/>
    <origin xyz="0.381 0.288 -0.053"/>
    <axis xyz="0 1 0"/>
    <limit effort="58" velocity="10.1"/>
  </joint>
  <!-- Oil at 140 bar -->
  <joint name="bin_lift_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift_2"/>
    <origin xyz="0.575 -0.156 -0.313"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.143" effort="156" velocity="0.32"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="bin_lid_2_joint" type="revolute">
    <parent link="bin_lift_2"/>
    <child link="bin_lid_2"/>
    <origin xyz="-0.532 -0.109 0.257"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.66" upper="0.82" effort="100" velocity="3.8"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="snip_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm_2"/>
    <origin xyz="0.052 -0.385 0.187"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.56" upper="0.91" effort="49" velocity="1.3"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="stem_shears_2_joint" type="revolute">
    <parent link="snip_arm_2"/>
    <child link="stem_shears_2"/>
    <origin xyz="-0.224 -0.239 0.576"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.48" upper="2.14" effort="71" velocity="0.5"/>
  </joint>
</robot>
