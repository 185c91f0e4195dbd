<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <inertial><mass value="555.046"/><inertia ixx="37" iyy="39.3" izz="56.3" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.796 0.764 0.464"/></geometry></collision>
  </link>
  <link name="depth_gimbal">
    <inertial><mass value="11.896"/><inertia ixx="0.0468" iyy="0.0842" izz="0.0875" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.251 0.159 0.148"/></geometry></collision>
  </link>
  <link name="depth_sensor">
    <collision><geometry><box size="0.245 0.226 0.175"/></geometry></collision>
  </link>
  <link name="snip_arm">
    <collision><geometry><box size="0.088 0.194 0.113"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <collision><geometry><box size="0.219 0.176 0.21"/></geometry></collision>
  </link>
  <link name="rear_axle">
    <inertial><mass value="4.936"/><inertia ixx="0.0485" iyy="0.0185" izz="0.04" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.11 0.292 0.181"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <collision><geometry><box size="0.296 0.274 0.082"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <inertial><mass value="2.397"/><inertia ixx="0.00519" iyy="0.00769" izz="0.00905" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.17 0.128 0.098"/></geometry></collision>
  </link>
  <link name="bin_lid">
    <collision><geometry><box size="0.236 0.123 0.176"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <collision><geometry><box size="0.198 0.249 0.174"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <collision><geometry><box size="0.121 0.229 0.146"/></geometry></collision>
  </link>
  <link name="steer_knuckle">
    <collision><geometry><box size="0.168 0.263 0.113"/></geometry></collision>
  </link>
  <link name="front_wheel">
    <collision><geometry><box size="0.26 0.152 0.137"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <collision><geometry><box size="0.104 0.081 0.255"/></geometry></collision>
  </link>
  <link name="suction_cup">
    <collision><geometry><box size="0.225 0.132 0.256"/></geometry></collision>
  </link>
  <link name="crate_shelf">
    <inertial><mass value="14.469"/><inertia ixx="0.134" iyy="0.149" izz="0.145" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.257 0.233 0.239"/></geometry></collision>
  </link>
  <link name="crate_latch">
    <collision><geometry><box size="0.295 0.112 0.222"/></geometry></collision>
  </link>
  <link name="depth_gimbal_2">
    <inertial><mass value="6.829"/><inertia ixx="0.0361" iyy="0.0363" izz="0.0371" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.181 0.18 0.176"/></geometry></collision>
  </link>
  <link name="depth_sensor_2">
    <collision><geometry><box size="0.251 0.179 0.252"/></geometry></collision>
  </link>
  <link name="steer_knuckle_2">
    <inertial><mass value="6.166"/><inertia ixx="0.0554" iyy="0.0538" izz="0.0179" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.126 0.138 0.298"/></geometry></collision>
  </link>
  <link name="front_wheel_2">
    <inertial><mass value="8.274"/><inertia ixx="0.064" iyy="0.0855" izz="0.0452" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.22 0.131 0.275"/></geometry></collision>
  </link>
  <link name="crate_shelf_2">
    <inertial><mass value="5.033"/><inertia ixx="0.0351" iyy="0.0132" izz="0.0411" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.151 0.274 0.093"/></geometry></collision>
  </link>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="depth_gimbal_joint" type="revolute">
    <parent link="base_link"/>
    <child link="depth_gimbal"/>
    <origin xyz="-0.083 0.425 0.478"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.35" upper="1.52" effort="48" velocity="2.1"/>
  </joint>
  <!-- Shimmed by 1.2 mm -->
  <joint name="depth_sensor_joint" type="fixed">
    <parent link="depth_gimbal"/>
    <child link="depth_sensor"/>
    <origin xyz="0.018 -0.21 -0.146"/>
  </joint>
  <!-- Windings run hot above 7 A -->
  <joint name="snip_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm"/>
    <origin xyz="0.35 -0.085 -0.516"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.04" upper="2.15" effort="13" velocity="2.6"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="snip_arm"/>
    <child link="stem_shears"/>
    <origin xyz="-0.409 0.063 0.139"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.99" upper="2.55" effort="137" velocity="0.7"/>
  </joint>
  <!-- Brushless, 48:1 gearing -->
  <joint name="rear_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle"/>
    <origin xyz="-0.033 -0.492 -0.284"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.00" upper="0.36" effort="91" velocity="1.9"/>
  </joint>
  <!-- Oil at 118 bar -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_axle"/>
    <child link="rear_wheel"/>
    <origin xyz="-0.085 0.252 0.379"/>
    <axis xyz="0 1 0"/>
    <limit effort="14" velocity="8.7"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="-0.042 -0.035 -0.195"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.192" effort="833" velocity="0.36"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="bin_lid_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_lid"/>
    <origin xyz="0.01 -0.181 0.148"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.24" upper="0.89" effort="12" velocity="2.3"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="-0.119 -0.399 0.453"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.041" effort="178" velocity="0.08"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="0.077 0.36 -0.418"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.74" upper="2.15" effort="164" velocity="1.4"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="steer_knuckle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="steer_knuckle"/>
    <origin xyz="-0.459 0.58 0.049"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.33" upper="1.16" effort="88" velocity="0.8"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="front_wheel_joint" type="continuous">
    <parent link="steer_knuckle"/>
    <child link="front_wheel"/>
    <origin xyz="0.144 -0.168 0.121"/>
    <axis xyz="0 0 1"/>
    <limit effort="69" velocity="19.5"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reach_boom"/>
    <origin xyz="-0.142 -0.181 -0.189"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.087" effort="606" velocity="0.49"/>
  </joint>
  <!-- Takes 4 l/min of ISO 46 fluid -->
  <joint name="suction_cup_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="suction_cup"/>
    <origin xyz="-0.528 0.046 -0.3"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.80" upper="1.27" effort="116" velocity="2.4"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="crate_shelf_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf"/>
    <origin xyz="-0.216 -0.452 -0.232"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.239" effort="57" velocity="0.20"/>
  </joint>
  <!-- Stepper, 2.9 A a phase -->
  <joint name="crate_latch_joint" type="revolute">
    <parent link="crate_shelf"/>
    <child link="crate_latch"/>
    <origin xyz="-0.072 0.43 0.387"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.95" upper="2.81" effort="131" velocity="3.5"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="depth_gimbal_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="depth_gimbal_2"/>
    <origin xyz="-0.3 0.376 -0.02"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.72" upper="1.97" effort="169" velocity="3.1"/>
  </joint>
  <!-- 7 M6 bolts -->
  <joint name="depth_sensor_2_joint" type="fixed">
    <parent link="depth_gimbal_2"/>
    <child link="depth_sensor_2"/>
    <origin xyz="-0.256 -0.547 0.425"/>
  </joint>
  <!-- Stepper, 1.7 A a phase -->
  <joint name="steer_knuckle_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="steer_knuckle_2"/>
    <origin xyz="0.474 -0.091 0.344"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.62" upper="0.89" effort="150" velocity="1.5"/>
  </joint>
  <!-- Oil at 122 bar -->
  <joint name="front_wheel_2_joint" type="continuous">
    <parent link="steer_knuckle_2"/>
    <child link="front_wheel_2"/>
    <origin xyz="-0.351 0.164 -0.566"/>
    <axis xyz="1 0 0"/>
    <limit effort="23" velocity="11.8"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="crate_shelf_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf_2"/>
    <origin xyz="-0.041 0.326 -0.207"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.173" effort="108" velocity="0.29"/>
  </joint>
</robot>
