<?xml version="1.0" encoding="UTF-8"?>
<robot name="marl_rover">
  <link name="base_link">
    <collision><geometry><box size="0.3 0.34 0.64"/></geometry></collision>
  </link>
  <link name="right_rocker">
    <inertial><mass value="1.108"/><inertia ixx="0.0032" iyy="0.00201" izz="0.00347" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.111 0.159 0.097"/></geometry></collision>
  </link>
  <link name="right_wheel">
    <visual><geometry><mesh filename="package://marl_rover/right_wheel.stl"/></geometry></visual>
  </link>
  <link name="hazard_camera">
    <collision><geometry><box size="0.057 0.056 0.064"/></geometry></collision>
  </link>
  <link name="core_carousel">
    <collision><geometry><box size="0.12 0.17 0.063"/></geometry></collision>
  </link>
  <link name="rear_fork">
    <inertial><mass value="2.083"/><inertia ixx="0.00514" iyy="0.00331" izz="0.00588" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.108 0.149 0.086"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <collision><geometry><box size="0.16 0.108 0.094"/></geometry></collision>
  </link>
  <link name="drill_feed">
    <collision><geometry><box size="0.121 0.164 0.122"/></geometry></collision>
  </link>
  <link name="auger">
    <collision><geometry><box size="0.164 0.093 0.167"/></geometry></collision>
  </link>
  <link name="mast_pan">
    <visual><geometry><mesh filename="package://marl_rover/mast_pan.stl"/></geometry></visual>
  </link>
  <link name="stereo_camera">
    <inertial><mass value="1.622"/><inertia ixx="0.00425" iyy="0.0061" izz="0.00542" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.164 0.115 0.135"/></geometry></collision>
  </link>
  <link name="scoop_boom">
    <visual><geometry><mesh filename="package://marl_rover/scoop_boom.stl"/></geometry></visual>
  </link>
  <link name="scoop">
    <collision><geometry><box size="0.12 0.099 0.154"/></geometry></collision>
  </link>
  <link name="lidar_tilt">
    <inertial><mass value="1.392"/><inertia ixx="0.00339" iyy="0.0034" izz="0.000995" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.066 0.065 0.158"/></geometry></collision>
  </link>
  <link name="lidar">
    <collision><geometry><box size="0.053 0.147 0.146"/></geometry></collision>
  </link>
  <link name="left_rocker">
    <collision><geometry><box size="0.154 0.074 0.157"/></geometry></collision>
  </link>
  <link name="left_wheel">
    <inertial><mass value="4.284"/><inertia ixx="0.00921" iyy="0.0145" izz="0.011" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.151 0.09 0.133"/></geometry></collision>
  </link>
  <link name="left_rocker_2">
    <collision><geometry><box size="0.09 0.128 0.143"/></geometry></collision>
  </link>
  <link name="left_wheel_2">
    <collision><geometry><box size="0.145 0.122 0.075"/></geometry></collision>
  </link>
  <link name="drill_feed_2">
    <collision><geometry><box size="0.163 0.152 0.102"/></geometry></collision>
  </link>
  <link name="auger_2">
    <visual><geometry><mesh filename="package://marl_rover/auger_2.stl"/></geometry></visual>
  </link>
  <link name="lidar_tilt_2">
    <collision><geometry><box size="0.123 0.051 0.125"/></geometry></collision>
  </link>
  <link name="lidar_2">
    <inertial><mass value="3.195"/><inertia ixx="0.00669" iyy="0.00606" izz="0.00743" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.113 0.123 0.1"/></geometry></collision>
  </link>
  <!-- Takes 5 l/min of ISO 46 fluid -->
  <joint name="right_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="right_rocker"/>
    <origin xyz="0.263 0.339 -0.135"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.93" upper="1.85" effort="71" velocity="0.8"/>
  </joint>
  <!-- Windings run hot above 6 A -->
  <joint name="right_wheel_joint" type="continuous">
    <parent link="right_rocker"/>
    <child link="right_wheel"/>
    <origin xyz="0.239 -0.129 -0.143"/>
    <axis xyz="0 -1 0"/>
    <limit effort="24" velocity="8.5"/>
  </joint>
  <!-- Oil at 139 bar -->
  <joint name="hazard_camera_joint" type="revolute">
    <parent link="base_link"/>
    <child link="hazard_camera"/>
    <origin xyz="-0.287 -0.331 -0.021"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.55" upper="0.76" effort="162" velocity="2.7"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="core_carousel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="core_carousel"/>
    <origin xyz="0.308 -0.316 -0.08"/>
    <axis xyz="0 0 1"/>
    <limit effort="43" velocity="5.8"/>
  </joint>
  <!-- Brushless, 54:1 gearing -->
  <joint name="rear_fork_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_fork"/>
    <origin xyz="0.151 0.202 0.108"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.59" upper="1.14" effort="42" velocity="0.5"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_fork"/>
    <child link="rear_wheel"/>
    <origin xyz="-0.094 -0.151 -0.137"/>
    <axis xyz="0 1 0"/>
    <limit effort="52" velocity="11.2"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="drill_feed_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed"/>
    <origin xyz="0.019 -0.247 -0.067"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.110" effort="598" velocity="0.07"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="auger_joint" type="continuous">
    <parent link="drill_feed"/>
    <child link="auger"/>
    <origin xyz="-0.33 -0.208 0.122"/>
    <axis xyz="0 0 1"/>
    <limit effort="85" velocity="20.6"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="mast_pan_joint" type="revolute">
    <parent link="base_link"/>
    <child link="mast_pan"/>
    <origin xyz="0.308 0.339 0.214"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.62" upper="0.77" effort="32" velocity="2.4"/>
  </joint>
  <!-- Stepper, 2.8 A a phase -->
  <joint name="stereo_camera_joint" type="revolute">
    <parent link="mast_pan"/>
    <child link="stereo_camera"/>
    <origin xyz="0.003 -0.11 -0.178"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.25" upper="0.54" effort="32" velocity="1.0"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="scoop_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="scoop_boom"/>
    <origin xyz="-0.2 -0.183 -0.303"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.77" upper="2.43" effort="29" velocity="1.5"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="scoop_joint" type="revolute">
    <parent link="scoop_boom"/>
    <child link="scoop"/>
    <origin xyz="-0.248 -0.022 0.155"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.88" upper="1.61" effort="31" velocity="3.7"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="lidar_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="lidar_tilt"/>
    <origin xyz="-0.054 0.248 0.264"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.40" upper="0.66" effort="40" velocity="1.1"/>
  </joint>
  <!-- 4 M5 bolts -->
  <joint name="lidar_joint" type="fixed">
    <parent link="lidar_tilt"/>
    <child link="lidar"/>
    <origin xyz="0.131 0.144 -0.179"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="left_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="left_rocker"/>
    <origin xyz="0.144 0.256 0.13"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.60" upper="2.46" effort="86" velocity="0.7"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="left_wheel_joint" type="continuous">
    <parent link="left_rocker"/>
    <child link="left_wheel"/>
    <origin xyz="-0.101 0.144 0.175"/>
    <axis xyz="0 0 1"/>
    <limit effort="38" velocity="5.2"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="left_rocker_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="left_rocker_2"/>
    <origin xyz="0.285 0.028 0.289"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.48" upper="0.32" effort="110" velocity="1.4"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="left_wheel_2_joint" type="continuous">
    <parent link="left_rocker_2"/>
    <child link="left_wheel_2"/>
    <origin xyz="-0.157 -0.153 0.01"/>
    <axis xyz="0 -1 0"/>
    <limit effort="59" velocity="23.8"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="drill_feed_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed_2"/>
    <origin xyz="-0.051 -0.171 -0.085"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.215" effort="303" velocity="0.06"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="auger_2_joint" type="continuous">
    <parent link="drill_feed_2"/>
    <child link="auger_2"/>
    <origin xyz="-0.043 0.176 -0.046"/>
    <axis xyz="0 0 1"/>
    <limit effort="39" velocity="21.4"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="lidar_tilt_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="lidar_tilt_2"/>
    <origin xyz="-0.241 0.057 0.079"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.38" upper="2.67" effort="79" velocity="2.6"/>
  </joint>
  <!-- Offset measured by Jonas Ibáñez -->
  <joint name="lidar_2_joint" type="fixed">
    <parent link="lidar_tilt_2"/>
    <child link="lidar_2"/>
    <origin xyz="0.219 0.054 -0.125"/>
  </joint>
</robot>
