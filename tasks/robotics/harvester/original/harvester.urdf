<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <inertial><mass value="1081.438"/><inertia ixx="190" iyy="106" izz="171" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.696 1.188 0.832"/></geometry></collision>
  </link>
  <link name="steer_knuckle">
    <inertial><mass value="19.84"/><inertia ixx="0.176" iyy="0.186" izz="0.152" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.221 0.207 0.252"/></geometry></collision>
  </link>
  <link name="front_wheel">
    <collision><geometry><box size="0.194 0.224 0.137"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <collision><geometry><box size="0.154 0.176 0.16"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <collision><geometry><box size="0.238 0.262 0.214"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <collision><geometry><box size="0.173 0.092 0.297"/></geometry></collision>
  </link>
  <link name="suction_cup">
    <collision><geometry><box size="0.102 0.243 0.143"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <inertial><mass value="7.956"/><inertia ixx="0.0896" iyy="0.0629" izz="0.0523" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.139 0.244 0.275"/></geometry></collision>
  </link>
  <link name="bin_lid">
    <collision><geometry><box size="0.27 0.172 0.267"/></geometry></collision>
  </link>
  <link name="crate_shelf">
    <collision><geometry><box size="0.193 0.114 0.081"/></geometry></collision>
  </link>
  <link name="crate_latch">
    <collision><geometry><box size="0.098 0.131 0.161"/></geometry></collision>
  </link>
  <link name="depth_gimbal">
    <collision><geometry><box size="0.12 0.137 0.221"/></geometry></collision>
  </link>
  <link name="depth_sensor">
    <collision><geometry><box size="0.204 0.237 0.093"/></geometry></collision>
  </link>
  <link name="snip_arm">
    <collision><geometry><box size="0.162 0.126 0.29"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <inertial><mass value="30.542"/><inertia ixx="0.344" iyy="0.311" izz="0.251" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.207 0.236 0.282"/></geometry></collision>
  </link>
  <link name="rear_axle">
    <collision><geometry><box size="0.279 0.215 0.103"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <inertial><mass value="3.563"/><inertia ixx="0.0233" iyy="0.0127" izz="0.0159" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.095 0.211 0.184"/></geometry></collision>
  </link>
  <link name="crate_shelf_2">
    <collision><geometry><box size="0.116 0.169 0.285"/></geometry></collision>
  </link>
  <link name="crate_latch_2">
    <collision><geometry><box size="0.273 0.145 0.136"/></geometry></collision>
  </link>
  <link name="snip_arm_2">
    <collision><geometry><box size="0.093 0.138 0.154"/></geometry></collision>
  </link>
  <link name="stem_shears_2">
    <collision><geometry><box size="0.161 0.263 0.197"/></geometry></collision>
  </link>
  <link name="depth_gimbal_2">
    <inertial><mass value="6.652"/><inertia ixx="0.042" iyy="0.0735" izz="0.0417" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.257 0.096 0.258"/></geometry></collision>
  </link>
  <link name="depth_sensor_2">
    <inertial><mass value="8.868"/><inertia ixx="0.0834" iyy="0.0329" izz="0.0721" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.121 0.288 0.173"/></geometry></collision>
  </link>
  <link name="rear_axle_2">
    <collision><geometry><box size="0.254 0.142 0.099"/></geometry></collision>
  </link>
  <link name="rear_wheel_2">
    <collision><geometry><box size="0.278 0.255 0.238"/></geometry></collision>
  </link>
  <link name="reach_boom_2">
    <collision><geometry><box size="0.297 0.233 0.201"/></geometry></collision>
  </link>
  <link name="suction_cup_2">
    <collision><geometry><box size="0.257 0.183 0.144"/></geometry></collision>
  </link>
  <link name="bin_lift_2">
    <inertial><mass value="16.003"/><inertia ixx="0.163" iyy="0.146" izz="0.143" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.217 0.245 0.25"/></geometry></collision>
  </link>
  <!-- Oil at 194 bar -->
  <joint name="steer_knuckle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="steer_knuckle"/>
    <origin xyz="0.173 -0.373 0.41"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.14" upper="2.04" effort="171" velocity="3.2"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="front_wheel_joint" type="continuous">
    <parent link="steer_knuckle"/>
    <child link="front_wheel"/>
    <origin xyz="-0.184 -0.277 -0.072"/>
    <axis xyz="0 1 0"/>
    <limit effort="21" velocity="22.2"/>
  </joint>
  <!-- Stepper, 1.6 A a phase -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="0.14 -0.396 -0.194"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.027" effort="642" velocity="0.29"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="0.358 0.03 0.357"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.85" upper="2.83" effort="176" velocity="2.3"/>
  </joint>
  <!-- Takes 6 l/min of ISO 46 fluid -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reach_boom"/>
    <origin xyz="-0.526 -0.477 -0.337"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.255" effort="488" velocity="0.19"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="suction_cup_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="suction_cup"/>
    <origin xyz="-0.118 0.576 -0.492"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.97" upper="1.78" effort="111" velocity="1.7"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="-0.587 -0.011 0.465"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.227" effort="318" velocity="0.28"/>
  </joint>
  <!-- Brushless, 157:1 gearing -->
  <joint name="bin_lid_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_lid"/>
    <origin xyz="-0.348 0.469 -0.228"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.57" upper="1.57" effort="68" velocity="1.7"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="crate_shelf_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf"/>
    <origin xyz="0.165 -0.196 0.335"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.148" effort="567" velocity="0.18"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="crate_latch_joint" type="revolute">
    <parent link="crate_shelf"/>
    <child link="crate_latch"/>
    <origin xyz="-0.096 -0.251 -0.161"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.98" upper="2.71" effort="77" velocity="1.1"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="depth_gimbal_joint" type="revolute">
    <parent link="base_link"/>
    <child link="depth_gimbal"/>
    <origin xyz="-0.466 -0.229 -0.113"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.92" upper="1.57" effort="137" velocity="3.2"/>
  </joint>
  <!-- 3 M6 bolts -->
  <joint name="depth_sensor_joint" type="fixed">
    <parent link="depth_gimbal"/>
    <child link="depth_sensor"/>
    <origin xyz="0.273 -0.329 0.076"/>
  </joint>
  <!-- Oil at 208 bar -->
  <joint name="snip_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm"/>
    <origin xyz="0.465 -0.453 -0.268"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.35" upper="2.42" effort="52" velocity="0.9"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="snip_arm"/>
    <child link="stem_shears"/>
    <origin xyz="0.466 -0.22 0.524"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.74" upper="1.94" effort="146" velocity="3.8"/>
  </joint>
  <!-- Windings run hot above 5 A -->
  <joint name="rear_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle"/>
    <origin xyz="-0.148 -0.263 -0.015"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.37" upper="2.48" effort="21" velocity="3.4"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_axle"/>
    <child link="rear_wheel"/>
    <origin xyz="-0.246 -0.535 0.104"/>
    <axis xyz="0 1 0"/>
    <limit effort="24" velocity="6.2"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="crate_shelf_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf_2"/>
    <origin xyz="0.564 0.005 -0.588"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.070" effort="679" velocity="0.60"/>
  </joint>
  <!-- Stepper, 2.3 A a phase -->
  <joint name="crate_latch_2_joint" type="revolute">
    <parent link="crate_shelf_2"/>
    <child link="crate_latch_2"/>
    <origin xyz="0.57 -0.356 -0.049"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.59" upper="1.24" effort="51" velocity="1.9"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="snip_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm_2"/>
    <origin xyz="-0.121 -0.031 0.343"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.48" upper="1.47" effort="82" velocity="3.6"/>
  </joint>
  <!-- Windings run hot above 8 A -->
  <joint name="stem_shears_2_joint" type="revolute">
    <parent link="snip_arm_2"/>
    <child link="stem_shears_2"/>
    <origin xyz="0.185 0.552 0.218"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.23" upper="1.70" effort="38" velocity="2.0"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="depth_gimbal_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="depth_gimbal_2"/>
    <origin xyz="-0.181 -0.477 -0.036"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.96" upper="1.92" effort="113" velocity="3.0"/>
  </joint>
  <!-- Shimmed by 0.4 mm -->
  <joint name="depth_sensor_2_joint" type="fixed">
    <parent link="depth_gimbal_2"/>
    <child link="depth_sensor_2"/>
    <origin xyz="-0.247 -0.516 0.359"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="rear_axle_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle_2"/>
    <origin xyz="0.17 0.31 -0.328"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.88" upper="1.18" effort="85" velocity="2.1"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="rear_wheel_2_joint" type="continuous">
    <parent link="rear_axle_2"/>
    <child link="rear_wheel_2"/>
    <origin xyz="0.441 -0.314 0.356"/>
    <axis xyz="0 1 0"/>
    <limit effort="39" velocity="15.2"/>
  </joint>
  <!-- Takes 4 l/min of ISO 46 fluid -->
  <joint name="reach_boom_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reach_boom_2"/>
    <origin xyz="-0.551 -0.099 0.347"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.106" effort="849" velocity="0.07"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="suction_cup_2_joint" type="revolute">
    <parent link="reach_boom_2"/>
    <child link="suction_cup_2"/>
    <origin xyz="0.096 -0.599 -0.552"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.39" upper="1.70" effort="115" velocity="0.9"/>
  </joint>
  <!-- Takes 6 l/min of ISO 46 fluid -->
  <joint name="bin_lift_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift_2"/>
    <origin xyz="0.183 -0.242 -0.28"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.163" effort="129" velocity="0.14"/>
  </joint>
</robot>
