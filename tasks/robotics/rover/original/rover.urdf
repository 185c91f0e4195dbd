<?xml version="1.0" encoding="UTF-8"?>
<robot name="marl_rover">
  <link name="base_link">
    <inertial><mass value="39.885"/><inertia ixx="0.975" iyy="1.29" izz="1.05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.452 0.332 0.428"/></geometry></collision>
  </link>
  <link name="left_rocker">
    <collision><geometry><box size="0.15 0.169 0.077"/></geometry></collision>
  </link>
  <link name="left_wheel">
    <collision><geometry><box size="0.091 0.068 0.076"/></geometry></collision>
  </link>
  <link name="hazard_camera">
    <collision><geometry><box size="0.122 0.075 0.053"/></geometry></collision>
  </link>
  <link name="scoop_boom">
    <collision><geometry><box size="0.073 0.072 0.158"/></geometry></collision>
  </link>
  <link name="scoop">
    <collision><geometry><box size="0.138 0.06 0.057"/></geometry></collision>
  </link>
  <link name="right_rocker">
    <collision><geometry><box size="0.123 0.11 0.113"/></geometry></collision>
  </link>
  <link name="right_wheel">
    <collision><geometry><box size="0.106 0.073 0.156"/></geometry></collision>
  </link>
  <link name="drill_feed">
    <visual><geometry><mesh filename="package://marl_rover/drill_feed.stl"/></geometry></visual>
  </link>
  <link name="auger">
    <collision><geometry><box size="0.109 0.09 0.133"/></geometry></collision>
  </link>
  <link name="lidar_tilt">
    <collision><geometry><box size="0.15 0.105 0.067"/></geometry></collision>
  </link>
  <link name="lidar">
    <collision><geometry><box size="0.142 0.156 0.144"/></geometry></collision>
  </link>
  <link name="rear_fork">
    <inertial><mass value="3.219"/><inertia ixx="0.0101" iyy="0.00808" izz="0.0051" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.076 0.115 0.156"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <collision><geometry><box size="0.062 0.061 0.117"/></geometry></collision>
  </link>
  <link name="mast_pan">
    <inertial><mass value="1.036"/><inertia ixx="0.00206" iyy="0.00141" izz="0.00115" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.054 0.102 0.116"/></geometry></collision>
  </link>
  <link name="stereo_camera">
    <inertial><mass value="2.134"/><inertia ixx="0.0041" iyy="0.00349" izz="0.00531" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/stereo_camera.stl"/></geometry></visual>
  </link>
  <link name="core_carousel">
    <collision><geometry><box size="0.147 0.062 0.121"/></geometry></collision>
  </link>
  <link name="hazard_camera_2">
    <inertial><mass value="1.494"/><inertia ixx="0.003" iyy="0.00336" izz="0.00228" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.103 0.088 0.128"/></geometry></collision>
  </link>
  <link name="scoop_boom_2">
    <collision><geometry><box size="0.115 0.163 0.105"/></geometry></collision>
  </link>
  <link name="scoop_2">
    <inertial><mass value="1.927"/><inertia ixx="0.00537" iyy="0.00287" izz="0.00552" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/scoop_2.stl"/></geometry></visual>
  </link>
  <link name="left_rocker_2">
    <collision><geometry><box size="0.1 0.131 0.13"/></geometry></collision>
  </link>
  <link name="left_wheel_2">
    <collision><geometry><box size="0.086 0.133 0.131"/></geometry></collision>
  </link>
  <link name="right_rocker_2">
    <collision><geometry><box size="0.077 0.154 0.132"/></geometry></collision>
  </link>
  <link name="right_wheel_2">
    <visual><geometry><mesh filename="package://marl_rover/right_wheel_2.stl"/></geometry></visual>
  </link>
  <link name="mast_pan_2">
    <collision><geometry><box size="0.085 0.097 0.163"/></geometry></collision>
  </link>
  <link name="stereo_camera_2">
    <collision><geometry><box size="0.143 0.169 0.142"/></geometry></collision>
  </link>
  <link name="drill_feed_2">
    <collision><geometry><box size="0.131 0.168 0.095"/></geometry></collision>
  </link>
  <link name="auger_2">
    <collision><geometry><box size="0.113 0.081 0.054"/></geometry></collision>
  </link>
  <link name="rear_fork_2">
    <collision><geometry><box size="0.133 0.124 0.05"/></geometry></collision>
  </link>
  <!-- Unpowered, spring return -->
  <joint name="left_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="left_rocker"/>
    <origin xyz="0.009 -0.185 -0.199"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.31" upper="1.22" effort="165" velocity="2.5"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="left_wheel_joint" type="continuous">
    <parent link="left_rocker"/>
    <child link="left_wheel"/>
    <origin xyz="-0.042 -0.161 -0.332"/>
    <axis xyz="0 0 1"/>
    <limit effort="51" velocity="14.6"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="hazard_camera_joint" type="revolute">
    <parent link="base_link"/>
    <child link="hazard_camera"/>
    <origin xyz="-0.214 0.265 -0.204"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.59" upper="1.20" effort="25" velocity="0.8"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="scoop_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="scoop_boom"/>
    <origin xyz="0.059 -0.322 -0.244"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.81" upper="2.07" effort="149" velocity="3.6"/>
  </joint>
  <!-- Brushless, 108:1 gearing -->
  <joint name="scoop_joint" type="revolute">
    <parent link="scoop_boom"/>
    <child link="scoop"/>
    <origin xyz="-0.091 0.335 -0.024"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.66" upper="0.76" effort="25" velocity="2.3"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="right_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="right_rocker"/>
    <origin xyz="-0.29 0.163 0.161"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.59" upper="0.49" effort="124" velocity="0.6"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="right_wheel_joint" type="continuous">
    <parent link="right_rocker"/>
    <child link="right_wheel"/>
    <origin xyz="-0.051 -0.327 -0.06"/>
    <axis xyz="0 0 1"/>
    <limit effort="7" velocity="17.2"/>
  </joint>
  <!-- Oil at 206 bar -->
  <joint name="drill_feed_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed"/>
    <origin xyz="0.204 0.11 0.288"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.080" effort="350" velocity="0.18"/>
  </joint>
  <!-- Takes 6 l/min of ISO 46 fluid -->
  <joint name="auger_joint" type="continuous">
    <parent link="drill_feed"/>
    <child link="auger"/>
    <origin xyz="0.326 0.152 0.251"/>
    <axis xyz="1 0 0"/>
    <limit effort="46" velocity="22.4"/>
  </joint>
  <!-- Windings run hot above 5 A -->
  <joint name="lidar_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="lidar_tilt"/>
    <origin xyz="0.287 -0.093 -0.021"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.08" upper="2.12" effort="158" velocity="3.0"/>
  </joint>
  <!-- Offset measured by Tomás Zimmer -->
  <joint name="lidar_joint" type="fixed">
    <parent link="lidar_tilt"/>
    <child link="lidar"/>
    <origin xyz="-0.109 0.102 -0.186"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="rear_fork_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_fork"/>
    <origin xyz="-0.313 -0.233 0.113"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.86" upper="2.12" effort="143" velocity="1.5"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_fork"/>
    <child link="rear_wheel"/>
    <origin xyz="-0.103 -0.246 0.232"/>
    <axis xyz="0 1 0"/>
    <limit effort="33" velocity="12.6"/>
  </joint>
  <!-- Stepper, 2.5 A a phase -->
  <joint name="mast_pan_joint" type="revolute">
    <parent link="base_link"/>
    <child link="mast_pan"/>
    <origin xyz="-0.285 -0.171 -0.229"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.95" upper="2.51" effort="29" velocity="3.2"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="stereo_camera_joint" type="revolute">
    <parent link="mast_pan"/>
    <child link="stereo_camera"/>
    <origin xyz="0.086 -0.208 0.138"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.55" upper="0.44" effort="174" velocity="1.2"/>
  </joint>
  <!-- Oil at 99 bar -->
  <joint name="core_carousel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="core_carousel"/>
    <origin xyz="-0.311 -0.122 0.171"/>
    <axis xyz="1 0 0"/>
    <limit effort="77" velocity="20.3"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="hazard_camera_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="hazard_camera_2"/>
    <origin xyz="0.112 -0.175 0.308"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.89" upper="1.01" effort="61" velocity="0.5"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="scoop_boom_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="scoop_boom_2"/>
    <origin xyz="0.163 0.202 0.118"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.21" upper="2.90" effort="5" velocity="1.3"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="scoop_2_joint" type="revolute">
    <parent link="scoop_boom_2"/>
    <child link="scoop_2"/>
    <origin xyz="0.235 -0.002 -0.13"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.54" upper="2.31" effort="170" velocity="1.7"/>
  </joint>
  <!-- Stepper, 2.2 A a phase -->
  <joint name="left_rocker_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="left_rocker_2"/>
    <origin xyz="0.205 0.252 0.026"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.53" upper="2.51" effort="80" velocity="2.7"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="left_wheel_2_joint" type="continuous">
    <parent link="left_rocker_2"/>
    <child link="left_wheel_2"/>
    <origin xyz="0.304 0.008 -0.308"/>
    <axis xyz="0 1 0"/>
    <limit effort="73" velocity="4.5"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="right_rocker_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="right_rocker_2"/>
    <origin xyz="-0.183 -0.095 0.301"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.38" upper="2.14" effort="87" velocity="1.3"/>
  </joint>
  <!-- Takes 4 l/min of ISO 46 fluid -->
  <joint name="right_wheel_2_joint" type="continuous">
    <parent link="right_rocker_2"/>
    <child link="right_wheel_2"/>
    <origin xyz="0.317 0.047 0.118"/>
    <axis xyz="0 1 0"/>
    <limit effort="55" velocity="10.4"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="mast_pan_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="mast_pan_2"/>
    <origin xyz="-0.235 0.204 0.019"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.86" upper="0.94" effort="144" velocity="1.5"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="stereo_camera_2_joint" type="revolute">
    <parent link="mast_pan_2"/>
    <child link="stereo_camera_2"/>
    <origin xyz="0.272 0.023 -0.317"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.04" upper="2.34" effort="23" velocity="2.6"/>
  </joint>
  <!-- Windings run hot above 6 A -->
  <joint name="drill_feed_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed_2"/>
    <origin xyz="0.151 0.25 0.061"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.095" effort="166" velocity="0.15"/>
  </joint>
  <!-- Takes 5 l/min of ISO 46 fluid -->
  <joint name="auger_2_joint" type="continuous">
    <parent link="drill_feed_2"/>
    <child link="auger_2"/>
    <origin xyz="-0.062 -0.056 -0.032"/>
    <axis xyz="1 0 0"/>
    <limit effort="4" velocity="5.2"/>
  </joint>
  <!-- Brushless, 55:1 gearing -->
  <joint name="rear_fork_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_fork_2"/>
    <origin xyz="-0.113 0.225 -0.333"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.61" upper="1.89" effort="177" velocity="1.7"/>
  </joint>
</robot>
