<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <collision><geometry><box size="0.964 0.432 0.528"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <collision><geometry><box size="0.208 0.178 0.116"/></geometry></collision>
  </link>
  <link name="suction_cup">
    <collision><geometry><box size="0.264 0.241 0.236"/></geometry></collision>
  </link>
  <link name="depth_gimbal">
    <collision><geometry><box size="0.111 0.213 0.235"/></geometry></collision>
  </link>
  <link name="depth_sensor">
    <collision><geometry><box size="0.138 0.275 0.251"/></geometry></collision>
  </link>
  <link name="rear_axle">
    <collision><geometry><box size="0.221 0.213 0.149"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <collision><geometry><box size="0.211 0.16 0.27"/></geometry></collision>
  </link>
  <link name="crate_shelf">
    <inertial><mass value="17.574"/><inertia ixx="0.0916" iyy="0.169" izz="0.14" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.272 0.146 0.203"/></geometry></collision>
  </link>
  <link name="crate_latch">
    <inertial><mass value="3.54"/><inertia ixx="0.0182" iyy="0.019" izz="0.0301" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.229 0.223 0.109"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <collision><geometry><box size="0.291 0.271 0.261"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <inertial><mass value="17.43"/><inertia ixx="0.146" iyy="0.139" izz="0.0797" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.159 0.172 0.266"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <collision><geometry><box size="0.118 0.2 0.098"/></geometry></collision>
  </link>
  <link name="bin_lid">
    <collision><geometry><box size="0.231 0.174 0.205"/></geometry></collision>
  </link>
  <link name="steer_knuckle">
    <collision><geometry><box size="0.291 0.096 0.178"/></geometry></collision>
  </link>
  <link name="front_wheel">
    <inertial><mass value="16.119"/><inertia ixx="0.183" iyy="0.173" izz="0.174" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.247 0.262 0.26"/></geometry></collision>
  </link>
  <link name="snip_arm">
    <inertial><mass value="4.476"/><inertia ixx="0.0255" iyy="0.0308" izz="0.0273" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.209 0.172 0.197"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <collision><geometry><box size="0.137 0.102 0.174"/></geometry></collision>
  </link>
  <link name="snip_arm_2">
    <collision><geometry><box size="0.17 0.2 0.235"/></geometry></collision>
  </link>
  <link name="stem_shears_2">
    <collision><geometry><box size="0.118 0.24 0.218"/></geometry></collision>
  </link>
  <link name="crate_shelf_2">
    <collision><geometry><box size="0.254 0.3 0.154"/></geometry></collision>
  </link>
  <link name="crate_latch_2">
    <inertial><mass value="6.955"/><inertia ixx="0.0503" iyy="0.0734" izz="0.0404" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.234 0.122 0.268"/></geometry></collision>
  </link>
  <link name="rear_axle_2">
    <collision><geometry><box size="0.086 0.196 0.258"/></geometry></collision>
  </link>
  <link name="rear_wheel_2">
    <collision><geometry><box size="0.258 0.15 0.29"/></geometry></collision>
  </link>
  <!-- 24 V servo with brake -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reach_boom"/>
    <origin xyz="-0.535 -0.465 -0.426"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.189" effort="347" velocity="0.15"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="suction_cup_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="suction_cup"/>
    <origin xyz="0.403 0.361 0.363"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.39" upper="2.08" effort="99" velocity="4.0"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="depth_gimbal_joint" type="revolute">
    <parent link="base_link"/>
    <child link="depth_gimbal"/>
    <origin xyz="0.297 -0.352 0.564"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.54" upper="1.85" effort="163" velocity="3.8"/>
  </joint>
  <!-- Shimmed by 1.3 mm -->
  <joint name="depth_sensor_joint" type="fixed">
    <parent link="depth_gimbal"/>
    <child link="depth_sensor"/>
    <origin xyz="-0.221 -0.294 0.347"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="rear_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle"/>
    <origin xyz="0.575 -0.462 0.368"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.84" upper="1.22" effort="148" velocity="3.9"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_axle"/>
    <child link="rear_wheel"/>
    <origin xyz="0.342 0.418 0.596"/>
    <axis xyz="0 1 0"/>
    <limit effort="9" velocity="13.5"/>
  </joint>
  <!-- Takes 7 l/min of ISO 46 fluid -->
  <joint name="crate_shelf_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf"/>
    <origin xyz="0.244 -0.563 -0.414"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.067" effort="129" velocity="0.45"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="crate_latch_joint" type="revolute">
    <parent link="crate_shelf"/>
    <child link="crate_latch"/>
    <origin xyz="-0.012 -0.107 0.127"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.50" upper="1.98" effort="94" velocity="2.6"/>
  </joint>
  <!-- Brushless, 146:1 gearing -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="-0.311 0.259 0.378"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.143" effort="199" velocity="0.11"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="-0.085 0.478 0.355"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.67" upper="0.89" effort="33" velocity="1.0"/>
  </joint>
  <!-- Stepper, 1.5 A a phase -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="0.478 -0.21 0.467"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.036" effort="348" velocity="0.35"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="bin_lid_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_lid"/>
    <origin xyz="-0.13 0.319 -0.39"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.72" upper="1.12" effort="153" velocity="2.7"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="steer_knuckle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="steer_knuckle"/>
    <origin xyz="0.318 0.6 0.254"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.43" upper="2.04" effort="156" velocity="1.8"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="front_wheel_joint" type="continuous">
    <parent link="steer_knuckle"/>
    <child link="front_wheel"/>
    <origin xyz="-0.168 -0.124 0.363"/>
    <axis xyz="0 0 1"/>
    <limit effort="21" velocity="17.6"/>
  </joint>
  <!-- Oil at 164 bar -->
  <joint name="snip_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm"/>
    <origin xyz="-0.239 -0.363 0.012"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.19" upper="0.92" effort="11" velocity="2.1"/>
  </joint>
  <!-- Windings run hot above 6 A -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="snip_arm"/>
    <child link="stem_shears"/>
    <origin xyz="0.291 -0.328 0.273"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.71" upper="0.65" effort="90" velocity="2.7"/>
  </joint>
  <!-- Takes 7 l/min of ISO 46 fluid -->
  <joint name="snip_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm_2"/>
    <origin xyz="0.554 0.025 0.074"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.78" upper="0.81" effort="119" velocity="3.7"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="stem_shears_2_joint" type="revolute">
    <parent link="snip_arm_2"/>
    <child link="stem_shears_2"/>
    <origin xyz="0.243 -0.597 -0.473"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.61" upper="2.27" effort="154" velocity="1.0"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="crate_shelf_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf_2"/>
    <origin xyz="-0.417 0.234 0.58"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.096" effort="482" velocity="0.25"/>
  </joint>
  <!-- Oil at 132 bar -->
  <joint name="crate_latch_2_joint" type="revolute">
    <parent link="crate_shelf_2"/>
    <child link="crate_latch_2"/>
    <origin xyz="-0.216 -0.577 -0.114"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.16" upper="2.36" effort="76" velocity="3.0"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="rear_axle_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle_2"/>
    <origin xyz="0.461 0.047 0.431"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.38" upper="2.52" effort="148" velocity="1.0"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="rear_wheel_2_joint" type="continuous">
    <parent link="rear_axle_2"/>
    <child link="rear_wheel_2"/>
    <origin xyz="-0.164 -0.326 -0.464"/>
    <axis xyz="0 0 1"/>
    <limit effort="90" velocity="9.4"/>
  </joint>
</robot>
