<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <collision><geometry><box size="0.964 0.432 0.528"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <collision><geometry><box size="0.116 0.231 0.2"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <collision><geometry><box size="0.264 0.241 0.236"/></geometry></collision>
  </link>
  <link name="rear_axle">
    <inertial><mass value="14.389"/><inertia ixx="0.138" iyy="0.154" izz="0.164" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.274 0.249 0.231"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <collision><geometry><box size="0.224 0.138 0.275"/></geometry></collision>
  </link>
  <link name="snip_arm">
    <collision><geometry><box size="0.279 0.255 0.293"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <collision><geometry><box size="0.27 0.263 0.299"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <collision><geometry><box size="0.102 0.139 0.24"/></geometry></collision>
  </link>
  <link name="bin_lid">
    <collision><geometry><box size="0.277 0.157 0.252"/></geometry></collision>
  </link>
  <link name="steer_knuckle">
    <collision><geometry><box size="0.172 0.266 0.155"/></geometry></collision>
  </link>
  <link name="front_wheel">
    <collision><geometry><box size="0.271 0.254 0.295"/></geometry></collision>
  </link>
  <link name="depth_gimbal">
    <collision><geometry><box size="0.231 0.174 0.205"/></geometry></collision>
  </link>
  <link name="depth_sensor">
    <collision><geometry><box size="0.232 0.187 0.182"/></geometry></collision>
  </link>
  <link name="crate_shelf">
    <inertial><mass value="16.119"/><inertia ixx="0.183" iyy="0.173" izz="0.174" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.247 0.262 0.26"/></geometry></collision>
  </link>
  <link name="crate_latch">
    <inertial><mass value="3.255"/><inertia ixx="0.00686" iyy="0.0155" izz="0.0124" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.197 0.084 0.135"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <collision><geometry><box size="0.167 0.244 0.18"/></geometry></collision>
  </link>
  <link name="suction_cup">
    <collision><geometry><box size="0.271 0.086 0.169"/></geometry></collision>
  </link>
  <link name="crate_shelf_2">
    <collision><geometry><box size="0.213 0.094 0.105"/></geometry></collision>
  </link>
  <link name="crate_latch_2">
    <inertial><mass value="1.588"/><inertia ixx="0.00227" iyy="0.00995" izz="0.0101" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.259 0.095 0.09"/></geometry></collision>
  </link>
  <link name="camera_mast_2">
    <collision><geometry><box size="0.099 0.285 0.257"/></geometry></collision>
  </link>
  <link name="ripeness_camera_2">
    <collision><geometry><box size="0.196 0.258 0.285"/></geometry></collision>
  </link>
  <link name="snip_arm_2">
    <inertial><mass value="14.343"/><inertia ixx="0.139" iyy="0.131" izz="0.145" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.24 0.253 0.228"/></geometry></collision>
  </link>
  <link name="stem_shears_2">
    <collision><geometry><box size="0.086 0.102 0.271"/></geometry></collision>
  </link>
  <link name="rear_axle_2">
    <collision><geometry><box size="0.276 0.157 0.218"/></geometry></collision>
  </link>
  <!-- Oil at 94 bar -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="-0.465 -0.426 0.284"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.025" effort="831" velocity="0.15"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="-0.166 0.101 0.403"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.50" upper="0.81" effort="93" velocity="2.8"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="rear_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle"/>
    <origin xyz="0.502 -0.38 -0.191"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.28" upper="2.66" effort="81" velocity="2.1"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_axle"/>
    <child link="rear_wheel"/>
    <origin xyz="-0.379 0.014 -0.221"/>
    <axis xyz="0 -1 0"/>
    <limit effort="62" velocity="5.7"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="snip_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm"/>
    <origin xyz="-0.462 0.368 0.033"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.26" upper="1.23" effort="180" velocity="3.7"/>
  </joint>
  <!-- Stepper, 2.0 A a phase -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="snip_arm"/>
    <child link="stem_shears"/>
    <origin xyz="-0.056 -0.071 0.391"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.91" upper="1.93" effort="8" velocity="3.7"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="-0.362 -0.564 -0.536"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.167" effort="652" velocity="0.32"/>
  </joint>
  <!-- Brushless, 143:1 gearing -->
  <joint name="bin_lid_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_lid"/>
    <origin xyz="0.533 -0.317 0.215"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.57" upper="2.44" effort="24" velocity="3.3"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="steer_knuckle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="steer_knuckle"/>
    <origin xyz="-0.54 -0.361 0.332"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.43" upper="1.06" effort="22" velocity="3.8"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="front_wheel_joint" type="continuous">
    <parent link="steer_knuckle"/>
    <child link="front_wheel"/>
    <origin xyz="0.467 0.357 -0.534"/>
    <axis xyz="0 0 1"/>
    <limit effort="41" velocity="16.3"/>
  </joint>
  <!-- Windings run hot above 9 A -->
  <joint name="depth_gimbal_joint" type="revolute">
    <parent link="base_link"/>
    <child link="depth_gimbal"/>
    <origin xyz="0.319 -0.39 0.28"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.26" upper="1.54" effort="94" velocity="2.9"/>
  </joint>
  <!-- Shimmed by 0.7 mm -->
  <joint name="depth_sensor_joint" type="fixed">
    <parent link="depth_gimbal"/>
    <child link="depth_sensor"/>
    <origin xyz="-0.214 -0.17 -0.294"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="crate_shelf_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf"/>
    <origin xyz="-0.168 -0.124 0.363"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.094" effort="585" velocity="0.37"/>
  </joint>
  <!-- Takes 5 l/min of ISO 46 fluid -->
  <joint name="crate_latch_joint" type="revolute">
    <parent link="crate_shelf"/>
    <child link="crate_latch"/>
    <origin xyz="0.085 0.143 -0.352"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.76" upper="1.61" effort="61" velocity="2.8"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reach_boom"/>
    <origin xyz="-0.328 0.273 -0.422"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.103" effort="667" velocity="0.51"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="suction_cup_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="suction_cup"/>
    <origin xyz="-0.291 -0.453 -0.283"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.94" upper="2.70" effort="86" velocity="2.6"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="crate_shelf_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf_2"/>
    <origin xyz="0.003 -0.122 -0.064"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.119" effort="98" velocity="0.46"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="crate_latch_2_joint" type="revolute">
    <parent link="crate_shelf_2"/>
    <child link="crate_latch_2"/>
    <origin xyz="0.551 0.442 -0.111"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.82" upper="1.06" effort="114" velocity="2.5"/>
  </joint>
  <!-- Stepper, 2.4 A a phase -->
  <joint name="camera_mast_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast_2"/>
    <origin xyz="0.502 -0.576 -0.018"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.223" effort="751" velocity="0.08"/>
  </joint>
  <!-- Oil at 138 bar -->
  <joint name="ripeness_camera_2_joint" type="revolute">
    <parent link="camera_mast_2"/>
    <child link="ripeness_camera_2"/>
    <origin xyz="0.461 0.047 0.431"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.38" upper="2.52" effort="148" velocity="1.0"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="snip_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm_2"/>
    <origin xyz="0.494 0.372 -0.168"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.46" upper="1.19" effort="149" velocity="3.7"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="stem_shears_2_joint" type="revolute">
    <parent link="snip_arm_2"/>
    <child link="stem_shears_2"/>
    <origin xyz="-0.146 -0.122 0.226"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.64" upper="0.45" effort="8" velocity="3.6"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="rear_axle_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle_2"/>
    <origin xyz="-0.244 0.513 -0.048"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.50" upper="1.90" effort="24" velocity="3.6"/>
  </joint>
</robot>
