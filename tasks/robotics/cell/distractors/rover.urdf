<?xml version="1.0" encoding="UTF-8"?>
<robot name="marl_rover">
  <link name="base_link">
    <collision><geometry><box size="0.3 0.34 0.64"/></geometry></collision>
  </link>
  <link name="hazard_camera">
    <collision><geometry><box size="0.165 0.138 0.089"/></geometry></collision>
  </link>
  <link name="left_rocker">
    <inertial><mass value="1.01"/><inertia ixx="0.00336" iyy="0.00147" izz="0.00276" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.072 0.166 0.111"/></geometry></collision>
  </link>
  <link name="left_wheel">
    <inertial><mass value="0.35"/><inertia ixx="0.000167" iyy="0.000362" izz="0.000377" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/left_wheel.stl"/></geometry></visual>
  </link>
  <link name="core_carousel">
    <collision><geometry><box size="0.123 0.115 0.095"/></geometry></collision>
  </link>
  <link name="scoop_boom">
    <visual><geometry><mesh filename="package://marl_rover/scoop_boom.stl"/></geometry></visual>
  </link>
  <link name="scoop">
    <collision><geometry><box size="0.16 0.108 0.094"/></geometry></collision>
  </link>
  <link name="right_rocker">
    <collision><geometry><box size="0.121 0.164 0.122"/></geometry></collision>
  </link>
  <link name="right_wheel">
    <collision><geometry><box size="0.1 0.157 0.051"/></geometry></collision>
  </link>
  <link name="lidar_tilt">
    <visual><geometry><mesh filename="package://marl_rover/lidar_tilt.stl"/></geometry></visual>
  </link>
  <link name="lidar">
    <collision><geometry><box size="0.144 0.078 0.07"/></geometry></collision>
  </link>
  <link name="rear_fork">
    <collision><geometry><box size="0.054 0.112 0.103"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <inertial><mass value="1.973"/><inertia ixx="0.00295" iyy="0.00291" izz="0.00326" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.099 0.1 0.089"/></geometry></collision>
  </link>
  <link name="mast_pan">
    <collision><geometry><box size="0.108 0.104 0.085"/></geometry></collision>
  </link>
  <link name="stereo_camera">
    <collision><geometry><box size="0.153 0.051 0.158"/></geometry></collision>
  </link>
  <link name="drill_feed">
    <inertial><mass value="2.952"/><inertia ixx="0.00901" iyy="0.00992" izz="0.00665" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.124 0.108 0.158"/></geometry></collision>
  </link>
  <link name="auger">
    <inertial><mass value="1.679"/><inertia ixx="0.00597" iyy="0.00339" izz="0.00355" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.059 0.148 0.144"/></geometry></collision>
  </link>
  <link name="hazard_camera_2">
    <collision><geometry><box size="0.128 0.096 0.128"/></geometry></collision>
  </link>
  <link name="right_rocker_2">
    <collision><geometry><box size="0.148 0.093 0.056"/></geometry></collision>
  </link>
  <link name="right_wheel_2">
    <visual><geometry><mesh filename="package://marl_rover/right_wheel_2.stl"/></geometry></visual>
  </link>
  <link name="scoop_boom_2">
    <collision><geometry><box size="0.123 0.051 0.125"/></geometry></collision>
  </link>
  <link name="scoop_2">
    <inertial><mass value="3.195"/><inertia ixx="0.00669" iyy="0.00606" izz="0.00743" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.113 0.123 0.1"/></geometry></collision>
  </link>
  <link name="drill_feed_2">
    <collision><geometry><box size="0.113 0.143 0.08"/></geometry></collision>
  </link>
  <!-- Oil at 174 bar -->
  <joint name="hazard_camera_joint" type="revolute">
    <parent link="base_link"/>
    <child link="hazard_camera"/>
    <origin xyz="-0.149 0.317 -0.109"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.93" upper="1.20" effort="74" velocity="3.0"/>
  </joint>
  <!-- Windings run hot above 5 A -->
  <joint name="left_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="left_rocker"/>
    <origin xyz="0.125 -0.166 -0.236"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.83" upper="0.60" effort="33" velocity="2.5"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="left_wheel_joint" type="continuous">
    <parent link="left_rocker"/>
    <child link="left_wheel"/>
    <origin xyz="0.013 0.187 0.187"/>
    <axis xyz="0 0 1"/>
    <limit effort="74" velocity="18.1"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="core_carousel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="core_carousel"/>
    <origin xyz="-0.268 -0.251 -0.263"/>
    <axis xyz="0 1 0"/>
    <limit effort="26" velocity="23.9"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="scoop_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="scoop_boom"/>
    <origin xyz="0.202 0.108 -0.239"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.44" upper="0.96" effort="175" velocity="0.5"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="scoop_joint" type="revolute">
    <parent link="scoop_boom"/>
    <child link="scoop"/>
    <origin xyz="0.281 0.209 -0.243"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.67" upper="1.31" effort="102" velocity="2.3"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="right_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="right_rocker"/>
    <origin xyz="0.019 -0.247 -0.067"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.00" upper="1.88" effort="134" velocity="2.4"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="right_wheel_joint" type="continuous">
    <parent link="right_rocker"/>
    <child link="right_wheel"/>
    <origin xyz="0.317 0.024 0.324"/>
    <axis xyz="0 1 0"/>
    <limit effort="13" velocity="20.1"/>
  </joint>
  <!-- Takes 6 l/min of ISO 46 fluid -->
  <joint name="lidar_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="lidar_tilt"/>
    <origin xyz="-0.225 -0.061 -0.027"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.81" upper="1.05" effort="180" velocity="3.8"/>
  </joint>
  <!-- 6 M5 bolts -->
  <joint name="lidar_joint" type="fixed">
    <parent link="lidar_tilt"/>
    <child link="lidar"/>
    <origin xyz="0.055 -0.057 0.323"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="rear_fork_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_fork"/>
    <origin xyz="0.093 -0.237 0.106"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.62" upper="2.80" effort="15" velocity="2.4"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_fork"/>
    <child link="rear_wheel"/>
    <origin xyz="-0.231 -0.23 0.179"/>
    <axis xyz="1 0 0"/>
    <limit effort="18" velocity="19.3"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="mast_pan_joint" type="revolute">
    <parent link="base_link"/>
    <child link="mast_pan"/>
    <origin xyz="-0.196 0.204 -0.256"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.78" upper="1.58" effort="115" velocity="3.8"/>
  </joint>
  <!-- Brushless, 134:1 gearing -->
  <joint name="stereo_camera_joint" type="revolute">
    <parent link="mast_pan"/>
    <child link="stereo_camera"/>
    <origin xyz="0.289 0.012 0.131"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.10" upper="2.44" effort="66" velocity="3.5"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="drill_feed_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed"/>
    <origin xyz="0.3 0.288 -0.019"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.187" effort="283" velocity="0.50"/>
  </joint>
  <!-- Stepper, 2.3 A a phase -->
  <joint name="auger_joint" type="continuous">
    <parent link="drill_feed"/>
    <child link="auger"/>
    <origin xyz="-0.292 -0.322 -0.145"/>
    <axis xyz="0 0 1"/>
    <limit effort="38" velocity="20.1"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="hazard_camera_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="hazard_camera_2"/>
    <origin xyz="0.087 0.076 -0.186"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.67" upper="0.93" effort="128" velocity="3.3"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="right_rocker_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="right_rocker_2"/>
    <origin xyz="-0.27 -0.051 -0.171"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.89" upper="0.35" effort="162" velocity="0.6"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="right_wheel_2_joint" type="continuous">
    <parent link="right_rocker_2"/>
    <child link="right_wheel_2"/>
    <origin xyz="-0.043 0.176 -0.046"/>
    <axis xyz="0 0 1"/>
    <limit effort="39" velocity="21.4"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="scoop_boom_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="scoop_boom_2"/>
    <origin xyz="-0.241 0.057 0.079"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.38" upper="2.67" effort="79" velocity="2.6"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="scoop_2_joint" type="revolute">
    <parent link="scoop_boom_2"/>
    <child link="scoop_2"/>
    <origin xyz="0.189 0.038 0.135"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.93" upper="1.15" effort="21" velocity="2.1"/>
  </joint>
  <!-- Oil at 101 bar -->
  <joint name="drill_feed_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed_2"/>
    <origin xyz="0.211 -0.298 0.116"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.176" effort="487" velocity="0.31"/>
  </joint>
</robot>
