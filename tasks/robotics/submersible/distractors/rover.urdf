<?xml version="1.0" encoding="UTF-8"?>
<robot name="marl_rover">
  <link name="base_link">
    <collision><geometry><box size="0.444 0.268 0.308"/></geometry></collision>
  </link>
  <link name="core_carousel">
    <inertial><mass value="1.714"/><inertia ixx="0.00439" iyy="0.00302" izz="0.00221" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.054 0.112 0.135"/></geometry></collision>
  </link>
  <link name="right_rocker">
    <collision><geometry><box size="0.14 0.136 0.077"/></geometry></collision>
  </link>
  <link name="right_wheel">
    <inertial><mass value="1.797"/><inertia ixx="0.00428" iyy="0.00659" izz="0.00634" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.17 0.116 0.123"/></geometry></collision>
  </link>
  <link name="hazard_camera">
    <collision><geometry><box size="0.146 0.148 0.09"/></geometry></collision>
  </link>
  <link name="mast_pan">
    <collision><geometry><box size="0.114 0.053 0.109"/></geometry></collision>
  </link>
  <link name="stereo_camera">
    <visual><geometry><mesh filename="package://marl_rover/stereo_camera.stl"/></geometry></visual>
  </link>
  <link name="left_rocker">
    <inertial><mass value="2.035"/><inertia ixx="0.00263" iyy="0.00402" izz="0.0039" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.125 0.086 0.09"/></geometry></collision>
  </link>
  <link name="left_wheel">
    <inertial><mass value="0.234"/><inertia ixx="0.000161" iyy="0.000119" izz="0.000144" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.051 0.069 0.059"/></geometry></collision>
  </link>
  <link name="scoop_boom">
    <visual><geometry><mesh filename="package://marl_rover/scoop_boom.stl"/></geometry></visual>
  </link>
  <link name="scoop">
    <collision><geometry><box size="0.055 0.087 0.163"/></geometry></collision>
  </link>
  <link name="drill_feed">
    <visual><geometry><mesh filename="package://marl_rover/drill_feed.stl"/></geometry></visual>
  </link>
  <link name="auger">
    <visual><geometry><mesh filename="package://marl_rover/auger.stl"/></geometry></visual>
  </link>
  <link name="lidar_tilt">
    <inertial><mass value="0.471"/><inertia ixx="0.00035" iyy="0.000287" izz="0.000345" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.06 0.072 0.061"/></geometry></collision>
  </link>
  <link name="lidar">
    <inertial><mass value="0.765"/><inertia ixx="0.00264" iyy="0.00191" izz="0.00108" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.052 0.119 0.165"/></geometry></collision>
  </link>
  <link name="rear_fork">
    <collision><geometry><box size="0.079 0.091 0.149"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <visual><geometry><mesh filename="package://marl_rover/rear_wheel.stl"/></geometry></visual>
  </link>
  <link name="rear_fork_2">
    <inertial><mass value="1.166"/><inertia ixx="0.000995" iyy="0.00178" izz="0.00153" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.109 0.062 0.08"/></geometry></collision>
  </link>
  <link name="rear_wheel_2">
    <inertial><mass value="2.193"/><inertia ixx="0.00545" iyy="0.00383" izz="0.00809" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.133 0.163 0.057"/></geometry></collision>
  </link>
  <link name="mast_pan_2">
    <collision><geometry><box size="0.17 0.076 0.124"/></geometry></collision>
  </link>
  <link name="stereo_camera_2">
    <collision><geometry><box size="0.127 0.056 0.067"/></geometry></collision>
  </link>
  <link name="drill_feed_2">
    <inertial><mass value="0.353"/><inertia ixx="0.000524" iyy="0.000202" izz="0.000469" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.05 0.116 0.066"/></geometry></collision>
  </link>
  <!-- 24 V servo with brake -->
  <joint name="core_carousel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="core_carousel"/>
    <origin xyz="0.157 0.201 -0.025"/>
    <axis xyz="0 1 0"/>
    <limit effort="36" velocity="5.1"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="right_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="right_rocker"/>
    <origin xyz="0.076 0.052 0.158"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.66" upper="1.43" effort="147" velocity="0.6"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="right_wheel_joint" type="continuous">
    <parent link="right_rocker"/>
    <child link="right_wheel"/>
    <origin xyz="-0.161 0.004 -0.34"/>
    <axis xyz="0 1 0"/>
    <limit effort="19" velocity="10.7"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="hazard_camera_joint" type="revolute">
    <parent link="base_link"/>
    <child link="hazard_camera"/>
    <origin xyz="-0.305 -0.171 0.283"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.32" upper="2.42" effort="57" velocity="3.2"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="mast_pan_joint" type="revolute">
    <parent link="base_link"/>
    <child link="mast_pan"/>
    <origin xyz="-0.209 0.243 -0.327"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.92" upper="2.51" effort="151" velocity="3.3"/>
  </joint>
  <!-- Brushless, 106:1 gearing -->
  <joint name="stereo_camera_joint" type="revolute">
    <parent link="mast_pan"/>
    <child link="stereo_camera"/>
    <origin xyz="0.196 0.248 0.201"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.81" upper="0.78" effort="77" velocity="3.4"/>
  </joint>
  <!-- Takes 5 l/min of ISO 46 fluid -->
  <joint name="left_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="left_rocker"/>
    <origin xyz="0.101 0.08 -0.024"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.34" upper="0.75" effort="126" velocity="3.3"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="left_wheel_joint" type="continuous">
    <parent link="left_rocker"/>
    <child link="left_wheel"/>
    <origin xyz="0.179 0.026 -0.131"/>
    <axis xyz="0 1 0"/>
    <limit effort="39" velocity="5.8"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="scoop_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="scoop_boom"/>
    <origin xyz="0.14 0.281 0.117"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.27" upper="2.23" effort="129" velocity="1.1"/>
  </joint>
  <!-- Oil at 90 bar -->
  <joint name="scoop_joint" type="revolute">
    <parent link="scoop_boom"/>
    <child link="scoop"/>
    <origin xyz="-0.069 -0.111 0.046"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.20" upper="1.47" effort="135" velocity="3.2"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="drill_feed_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed"/>
    <origin xyz="-0.02 0.04 0.037"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.049" effort="808" velocity="0.32"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="auger_joint" type="continuous">
    <parent link="drill_feed"/>
    <child link="auger"/>
    <origin xyz="0.25 -0.093 0.085"/>
    <axis xyz="0 0 1"/>
    <limit effort="57" velocity="10.7"/>
  </joint>
  <!-- Stepper, 2.2 A a phase -->
  <joint name="lidar_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="lidar_tilt"/>
    <origin xyz="-0.067 0.052 -0.107"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.56" upper="0.60" effort="100" velocity="1.9"/>
  </joint>
  <!-- 3 M5 bolts -->
  <joint name="lidar_joint" type="fixed">
    <parent link="lidar_tilt"/>
    <child link="lidar"/>
    <origin xyz="-0.205 0.065 -0.164"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="rear_fork_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_fork"/>
    <origin xyz="-0.146 0.027 0.313"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.06" upper="2.41" effort="135" velocity="1.9"/>
  </joint>
  <!-- Windings run hot above 7 A -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_fork"/>
    <child link="rear_wheel"/>
    <origin xyz="0.292 0.259 0.079"/>
    <axis xyz="0 0 1"/>
    <limit effort="51" velocity="5.4"/>
  </joint>
  <!-- Takes 3 l/min of ISO 46 fluid -->
  <joint name="rear_fork_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_fork_2"/>
    <origin xyz="0.291 -0.229 -0.199"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.51" upper="0.31" effort="125" velocity="2.4"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="rear_wheel_2_joint" type="continuous">
    <parent link="rear_fork_2"/>
    <child link="rear_wheel_2"/>
    <origin xyz="0.043 0.058 0.155"/>
    <axis xyz="0 1 0"/>
    <limit effort="5" velocity="15.4"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="mast_pan_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="mast_pan_2"/>
    <origin xyz="-0.11 0.16 0.123"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.73" upper="1.28" effort="86" velocity="1.6"/>
  </joint>
  <!-- Oil at 154 bar -->
  <joint name="stereo_camera_2_joint" type="revolute">
    <parent link="mast_pan_2"/>
    <child link="stereo_camera_2"/>
    <origin xyz="0.173 -0.329 -0.111"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.16" upper="1.92" effort="176" velocity="1.5"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="drill_feed_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed_2"/>
    <origin xyz="-0.082 0.061 0.046"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.181" effort="113" velocity="0.29"/>
  </joint>
</robot>
