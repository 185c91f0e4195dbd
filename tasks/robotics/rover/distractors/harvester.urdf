<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <inertial><mass value="467.148"/><inertia ixx="34.3" iyy="71.7" izz="72.5" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="1.188 0.672 0.656"/></geometry></collision>
  </link>
  <link name="rear_axle">
    <collision><geometry><box size="0.104 0.141 0.116"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <inertial><mass value="19.873"/><inertia ixx="0.135" iyy="0.245" izz="0.168" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.29 0.132 0.253"/></geometry></collision>
  </link>
  <link name="crate_shelf">
    <collision><geometry><box size="0.082 0.139 0.2"/></geometry></collision>
  </link>
  <link name="crate_latch">
    <collision><geometry><box size="0.09 0.155 0.088"/></geometry></collision>
  </link>
  <link name="depth_gimbal">
    <collision><geometry><box size="0.228 0.202 0.222"/></geometry></collision>
  </link>
  <link name="depth_sensor">
    <collision><geometry><box size="0.276 0.209 0.296"/></geometry></collision>
  </link>
  <link name="snip_arm">
    <collision><geometry><box size="0.243 0.137 0.194"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <inertial><mass value="11.153"/><inertia ixx="0.0579" iyy="0.112" izz="0.0665" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.255 0.081 0.236"/></geometry></collision>
  </link>
  <link name="steer_knuckle">
    <collision><geometry><box size="0.158 0.158 0.121"/></geometry></collision>
  </link>
  <link name="front_wheel">
    <inertial><mass value="21.861"/><inertia ixx="0.214" iyy="0.165" izz="0.205" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.207 0.264 0.218"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <collision><geometry><box size="0.106 0.088 0.143"/></geometry></collision>
  </link>
  <link name="suction_cup">
    <collision><geometry><box size="0.259 0.3 0.184"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <collision><geometry><box size="0.201 0.104 0.111"/></geometry></collision>
  </link>
  <link name="bin_lid">
    <collision><geometry><box size="0.142 0.119 0.269"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <collision><geometry><box size="0.252 0.139 0.288"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <inertial><mass value="5.299"/><inertia ixx="0.0143" iyy="0.0148" izz="0.0209" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.156 0.152 0.096"/></geometry></collision>
  </link>
  <link name="rear_axle_2">
    <collision><geometry><box size="0.282 0.141 0.189"/></geometry></collision>
  </link>
  <link name="rear_wheel_2">
    <collision><geometry><box size="0.204 0.254 0.239"/></geometry></collision>
  </link>
  <link name="camera_mast_2">
    <collision><geometry><box size="0.157 0.176 0.227"/></geometry></collision>
  </link>
  <link name="ripeness_camera_2">
    <collision><geometry><box size="0.22 0.166 0.174"/></geometry></collision>
  </link>
  <link name="reach_boom_2">
    <collision><geometry><box size="0.122 0.271 0.093"/></geometry></collision>
  </link>
  <!-- Oil at 201 bar -->
  <joint name="rear_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle"/>
    <origin xyz="0.58 0.59 0.079"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.86" upper="1.73" effort="128" velocity="2.5"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_axle"/>
    <child link="rear_wheel"/>
    <origin xyz="0.542 -0.477 0.144"/>
    <axis xyz="0 1 0"/>
    <limit effort="6" velocity="19.7"/>
  </joint>
  <!-- Stepper, 2.6 A a phase -->
  <joint name="crate_shelf_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf"/>
    <origin xyz="-0.268 -0.377 -0.508"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.091" effort="755" velocity="0.48"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="crate_latch_joint" type="revolute">
    <parent link="crate_shelf"/>
    <child link="crate_latch"/>
    <origin xyz="-0.568 0.012 -0.573"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.06" upper="1.86" effort="70" velocity="1.6"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="depth_gimbal_joint" type="revolute">
    <parent link="base_link"/>
    <child link="depth_gimbal"/>
    <origin xyz="-0.313 0.551 -0.459"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.55" upper="1.78" effort="104" velocity="3.9"/>
  </joint>
  <!-- 7 M3 bolts -->
  <joint name="depth_sensor_joint" type="fixed">
    <parent link="depth_gimbal"/>
    <child link="depth_sensor"/>
    <origin xyz="0.288 -0.18 0.254"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="snip_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm"/>
    <origin xyz="0.032 0.025 -0.446"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.48" upper="2.20" effort="31" velocity="0.9"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="snip_arm"/>
    <child link="stem_shears"/>
    <origin xyz="-0.577 0.323 -0.414"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.01" upper="1.68" effort="168" velocity="0.8"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="steer_knuckle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="steer_knuckle"/>
    <origin xyz="-0.278 0.337 0.144"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.43" upper="2.31" effort="68" velocity="1.1"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="front_wheel_joint" type="continuous">
    <parent link="steer_knuckle"/>
    <child link="front_wheel"/>
    <origin xyz="0.258 -0.196 -0.274"/>
    <axis xyz="0 1 0"/>
    <limit effort="32" velocity="10.7"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reach_boom"/>
    <origin xyz="-0.039 -0.087 0.031"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.228" effort="430" velocity="0.21"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="suction_cup_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="suction_cup"/>
    <origin xyz="-0.141 -0.591 0.158"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.62" upper="2.87" effort="164" velocity="3.7"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="-0.236 -0.428 0.344"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.020" effort="423" velocity="0.51"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="bin_lid_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_lid"/>
    <origin xyz="0.346 -0.534 0.096"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.76" upper="0.90" effort="41" velocity="2.7"/>
  </joint>
  <!-- Brushless, 62:1 gearing -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="0.278 0.165 0.212"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.143" effort="511" velocity="0.51"/>
  </joint>
  <!-- Windings run hot above 4 A -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="0.488 0.4 -0.049"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.87" upper="0.45" effort="51" velocity="0.7"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="rear_axle_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle_2"/>
    <origin xyz="-0.3 -0.345 0.582"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.50" upper="2.59" effort="22" velocity="3.4"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="rear_wheel_2_joint" type="continuous">
    <parent link="rear_axle_2"/>
    <child link="rear_wheel_2"/>
    <origin xyz="-0.034 0.539 -0.456"/>
    <axis xyz="1 0 0"/>
    <limit effort="25" velocity="23.4"/>
  </joint>
  <!-- Oil at 193 bar -->
  <joint name="camera_mast_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast_2"/>
    <origin xyz="0.6 -0.482 -0.504"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.136" effort="671" velocity="0.11"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="ripeness_camera_2_joint" type="revolute">
    <parent link="camera_mast_2"/>
    <child link="ripeness_camera_2"/>
    <origin xyz="0.221 0.281 -0.174"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.81" upper="0.53" effort="176" velocity="1.1"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="reach_boom_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reach_boom_2"/>
    <origin xyz="-0.203 -0.021 -0.262"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.294" effort="678" velocity="0.56"/>
  </joint>
</robot>
