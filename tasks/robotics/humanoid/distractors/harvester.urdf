<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <inertial><mass value="621.469"/><inertia ixx="56.9" iyy="88.8" izz="53.5" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.908 0.456 0.944"/></geometry></collision>
  </link>
  <link name="snip_arm">
    <inertial><mass value="8.469"/><inertia ixx="0.0375" iyy="0.068" izz="0.0842" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.285 0.195 0.123"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <collision><geometry><box size="0.251 0.126 0.286"/></geometry></collision>
  </link>
  <link name="crate_shelf">
    <inertial><mass value="11.71"/><inertia ixx="0.158" iyy="0.101" izz="0.0885" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.127 0.273 0.296"/></geometry></collision>
  </link>
  <link name="crate_latch">
    <collision><geometry><box size="0.152 0.158 0.145"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <inertial><mass value="8.171"/><inertia ixx="0.0839" iyy="0.0391" izz="0.0612" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.11 0.279 0.213"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <collision><geometry><box size="0.258 0.28 0.259"/></geometry></collision>
  </link>
  <link name="rear_axle">
    <collision><geometry><box size="0.226 0.242 0.105"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <inertial><mass value="10.775"/><inertia ixx="0.112" iyy="0.0782" izz="0.0751" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.152 0.246 0.253"/></geometry></collision>
  </link>
  <link name="steer_knuckle">
    <collision><geometry><box size="0.172 0.207 0.2"/></geometry></collision>
  </link>
  <link name="front_wheel">
    <collision><geometry><box size="0.28 0.211 0.159"/></geometry></collision>
  </link>
  <link name="depth_gimbal">
    <inertial><mass value="20.461"/><inertia ixx="0.195" iyy="0.19" izz="0.239" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.262 0.267 0.207"/></geometry></collision>
  </link>
  <link name="depth_sensor">
    <collision><geometry><box size="0.206 0.149 0.296"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <collision><geometry><box size="0.228 0.166 0.257"/></geometry></collision>
  </link>
  <link name="suction_cup">
    <inertial><mass value="17.03"/><inertia ixx="0.137" iyy="0.148" izz="0.126" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.22 0.201 0.237"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <collision><geometry><box size="0.105 0.294 0.161"/></geometry></collision>
  </link>
  <link name="bin_lid">
    <collision><geometry><box size="0.181 0.179 0.1"/></geometry></collision>
  </link>
  <link name="bin_lift_2">
    <collision><geometry><box size="0.143 0.106 0.138"/></geometry></collision>
  </link>
  <link name="bin_lid_2">
    <collision><geometry><box size="0.189 0.151 0.13"/></geometry></collision>
  </link>
  <link name="depth_gimbal_2">
    <collision><geometry><box size="0.283 0.106 0.178"/></geometry></collision>
  </link>
  <link name="depth_sensor_2">
    <inertial><mass value="10.174"/><inertia ixx="0.0595" iyy="0.0417" izz="0.0898" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.206 0.252 0.082"/></geometry></collision>
  </link>
  <!-- Takes 6 l/min of ISO 46 fluid -->
  <joint name="snip_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm"/>
    <origin xyz="0.317 -0.495 -0.159"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.76" upper="1.50" effort="159" velocity="2.1"/>
  </joint>
  <!-- Brushless, 118:1 gearing -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="snip_arm"/>
    <child link="stem_shears"/>
    <origin xyz="-0.571 0.547 -0.411"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.12" upper="2.03" effort="151" velocity="3.0"/>
  </joint>
  <!-- Stepper, 1.9 A a phase -->
  <joint name="crate_shelf_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf"/>
    <origin xyz="-0.261 -0.204 0.187"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.144" effort="797" velocity="0.48"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="crate_latch_joint" type="revolute">
    <parent link="crate_shelf"/>
    <child link="crate_latch"/>
    <origin xyz="0.074 0.069 -0.248"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.87" upper="2.30" effort="55" velocity="0.5"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="-0.024 -0.202 0.542"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.141" effort="429" velocity="0.25"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="-0.387 0.579 -0.334"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.02" upper="1.22" effort="27" velocity="3.7"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="rear_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle"/>
    <origin xyz="-0.14 0.336 -0.159"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.76" upper="2.36" effort="4" velocity="0.9"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_axle"/>
    <child link="rear_wheel"/>
    <origin xyz="0.459 0.472 -0.101"/>
    <axis xyz="1 0 0"/>
    <limit effort="55" velocity="15.7"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="steer_knuckle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="steer_knuckle"/>
    <origin xyz="-0.546 -0.057 0.122"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.92" upper="2.04" effort="109" velocity="3.3"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="front_wheel_joint" type="continuous">
    <parent link="steer_knuckle"/>
    <child link="front_wheel"/>
    <origin xyz="-0.438 0.557 0.077"/>
    <axis xyz="0 1 0"/>
    <limit effort="6" velocity="17.4"/>
  </joint>
  <!-- Oil at 193 bar -->
  <joint name="depth_gimbal_joint" type="revolute">
    <parent link="base_link"/>
    <child link="depth_gimbal"/>
    <origin xyz="0.017 -0.02 -0.012"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.65" upper="2.48" effort="25" velocity="0.9"/>
  </joint>
  <!-- Offset measured by Rafael Vasquez -->
  <joint name="depth_sensor_joint" type="fixed">
    <parent link="depth_gimbal"/>
    <child link="depth_sensor"/>
    <origin xyz="-0.409 -0.595 0.368"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reach_boom"/>
    <origin xyz="0.427 -0.34 -0.483"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.248" effort="662" velocity="0.39"/>
  </joint>
  <!-- Windings run hot above 6 A -->
  <joint name="suction_cup_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="suction_cup"/>
    <origin xyz="0.136 -0.583 0.308"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.36" upper="1.97" effort="169" velocity="2.7"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="0.229 0.485 0.056"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.131" effort="385" velocity="0.54"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="bin_lid_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_lid"/>
    <origin xyz="0.155 -0.427 0.491"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.08" upper="2.52" effort="32" velocity="2.7"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="bin_lift_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift_2"/>
    <origin xyz="-0.278 0.208 0.575"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.091" effort="287" velocity="0.12"/>
  </joint>
  <!-- Stepper, 1.8 A a phase -->
  <joint name="bin_lid_2_joint" type="revolute">
    <parent link="bin_lift_2"/>
    <child link="bin_lid_2"/>
    <origin xyz="0.298 -0.355 -0.391"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.98" upper="1.21" effort="58" velocity="0.8"/>
  </joint>
  <!-- Oil at 123 bar -->
  <joint name="depth_gimbal_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="depth_gimbal_2"/>
    <origin xyz="-0.482 -0.353 0.002"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.28" upper="0.96" effort="19" velocity="2.5"/>
  </joint>
  <!-- 8 M5 bolts -->
  <joint name="depth_sensor_2_joint" type="fixed">
    <parent link="depth_gimbal_2"/>
    <child link="depth_sensor_2"/>
    <origin xyz="0.137 0.462 0.475"/>
  </joint>
</robot>
