<?xml version="1.0" encoding="UTF-8"?>
<robot name="marl_rover">
  <link name="base_link">
    <inertial><mass value="39.885"/><inertia ixx="0.975" iyy="1.29" izz="1.05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.452 0.332 0.428"/></geometry></collision>
  </link>
  <link name="core_carousel">
    <collision><geometry><box size="0.164 0.072 0.086"/></geometry></collision>
  </link>
  <link name="right_rocker">
    <inertial><mass value="0.587"/><inertia ixx="0.000515" iyy="0.000459" izz="0.000509" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.068 0.076 0.069"/></geometry></collision>
  </link>
  <link name="right_wheel">
    <inertial><mass value="1.479"/><inertia ixx="0.00179" iyy="0.00288" izz="0.002" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.112 0.061 0.104"/></geometry></collision>
  </link>
  <link name="lidar_tilt">
    <inertial><mass value="1.453"/><inertia ixx="0.00223" iyy="0.00141" izz="0.00296" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/lidar_tilt.stl"/></geometry></visual>
  </link>
  <link name="lidar">
    <inertial><mass value="1.017"/><inertia ixx="0.00172" iyy="0.00128" izz="0.00238" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.107 0.129 0.06"/></geometry></collision>
  </link>
  <link name="rear_fork">
    <collision><geometry><box size="0.123 0.11 0.113"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <collision><geometry><box size="0.106 0.073 0.156"/></geometry></collision>
  </link>
  <link name="drill_feed">
    <collision><geometry><box size="0.054 0.164 0.163"/></geometry></collision>
  </link>
  <link name="auger">
    <collision><geometry><box size="0.076 0.071 0.109"/></geometry></collision>
  </link>
  <link name="mast_pan">
    <collision><geometry><box size="0.15 0.067 0.143"/></geometry></collision>
  </link>
  <link name="stereo_camera">
    <inertial><mass value="2.275"/><inertia ixx="0.00706" iyy="0.00612" izz="0.00285" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.071 0.1 0.165"/></geometry></collision>
  </link>
  <link name="left_rocker">
    <collision><geometry><box size="0.17 0.106 0.141"/></geometry></collision>
  </link>
  <link name="left_wheel">
    <collision><geometry><box size="0.159 0.079 0.147"/></geometry></collision>
  </link>
  <link name="hazard_camera">
    <collision><geometry><box size="0.154 0.136 0.132"/></geometry></collision>
  </link>
  <link name="scoop_boom">
    <inertial><mass value="2.134"/><inertia ixx="0.0041" iyy="0.00349" izz="0.00531" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/scoop_boom.stl"/></geometry></visual>
  </link>
  <link name="scoop">
    <collision><geometry><box size="0.072 0.135 0.116"/></geometry></collision>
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
    <collision><geometry><box size="0.124 0.16 0.148"/></geometry></collision>
  </link>
  <link name="right_wheel_2">
    <visual><geometry><mesh filename="package://marl_rover/right_wheel_2.stl"/></geometry></visual>
  </link>
  <link name="drill_feed_2">
    <inertial><mass value="0.462"/><inertia ixx="0.000475" iyy="0.000374" izz="0.000417" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.064 0.082 0.075"/></geometry></collision>
  </link>
  <link name="auger_2">
    <inertial><mass value="1.404"/><inertia ixx="0.00457" iyy="0.00403" izz="0.00283" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.099 0.12 0.157"/></geometry></collision>
  </link>
  <!-- Air at 5 bar -->
  <joint name="core_carousel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="core_carousel"/>
    <origin xyz="-0.199 0.129 -0.222"/>
    <axis xyz="0 -1 0"/>
    <limit effort="26" velocity="20.1"/>
  </joint>
  <!-- Oil at 127 bar -->
  <joint name="right_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="right_rocker"/>
    <origin xyz="-0.161 -0.332 -0.134"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.31" upper="0.40" effort="79" velocity="0.6"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="right_wheel_joint" type="continuous">
    <parent link="right_rocker"/>
    <child link="right_wheel"/>
    <origin xyz="0.265 -0.204 0.171"/>
    <axis xyz="0 0 1"/>
    <limit effort="57" velocity="11.0"/>
  </joint>
  <!-- Windings run hot above 4 A -->
  <joint name="lidar_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="lidar_tilt"/>
    <origin xyz="-0.321 0.308 -0.249"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.11" upper="2.79" effort="180" velocity="0.8"/>
  </joint>
  <!-- Offset measured by Anders Yilmaz -->
  <joint name="lidar_joint" type="fixed">
    <parent link="lidar_tilt"/>
    <child link="lidar"/>
    <origin xyz="-0.037 -0.04 -0.235"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="rear_fork_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_fork"/>
    <origin xyz="0.163 0.161 -0.184"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.72" upper="0.99" effort="175" velocity="0.6"/>
  </joint>
  <!-- Brushless, 30:1 gearing -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_fork"/>
    <child link="rear_wheel"/>
    <origin xyz="-0.098 -0.051 -0.327"/>
    <axis xyz="0 -1 0"/>
    <limit effort="12" velocity="9.4"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="drill_feed_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed"/>
    <origin xyz="0.195 0.095 0.204"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.196" effort="590" velocity="0.24"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="auger_joint" type="continuous">
    <parent link="drill_feed"/>
    <child link="auger"/>
    <origin xyz="0.318 0.002 -0.265"/>
    <axis xyz="0 1 0"/>
    <limit effort="5" velocity="7.2"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="mast_pan_joint" type="revolute">
    <parent link="base_link"/>
    <child link="mast_pan"/>
    <origin xyz="-0.067 -0.113 0.287"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.31" upper="2.12" effort="159" velocity="0.9"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="stereo_camera_joint" type="revolute">
    <parent link="mast_pan"/>
    <child link="stereo_camera"/>
    <origin xyz="0.119 -0.14 -0.132"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.39" upper="2.52" effort="114" velocity="1.3"/>
  </joint>
  <!-- Stepper, 1.2 A a phase -->
  <joint name="left_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="left_rocker"/>
    <origin xyz="-0.113 0.024 -0.327"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.05" upper="0.81" effort="138" velocity="0.9"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="left_wheel_joint" type="continuous">
    <parent link="left_rocker"/>
    <child link="left_wheel"/>
    <origin xyz="0.005 -0.059 -0.306"/>
    <axis xyz="0 0 1"/>
    <limit effort="69" velocity="13.8"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="hazard_camera_joint" type="revolute">
    <parent link="base_link"/>
    <child link="hazard_camera"/>
    <origin xyz="-0.171 -0.229 0.286"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.95" upper="2.51" effort="29" velocity="3.2"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="scoop_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="scoop_boom"/>
    <origin xyz="0.157 0.34 0.219"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.03" upper="0.96" effort="90" velocity="0.8"/>
  </joint>
  <!-- Oil at 195 bar -->
  <joint name="scoop_joint" type="revolute">
    <parent link="scoop_boom"/>
    <child link="scoop"/>
    <origin xyz="0.212 0.107 -0.053"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.54" upper="1.39" effort="135" velocity="2.6"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="hazard_camera_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="hazard_camera_2"/>
    <origin xyz="0.112 -0.175 0.308"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.89" upper="1.01" effort="61" velocity="0.5"/>
  </joint>
  <!-- Moves freely, no actuator -->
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
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="left_wheel_2_joint" type="continuous">
    <parent link="left_rocker_2"/>
    <child link="left_wheel_2"/>
    <origin xyz="-0.239 0.225 -0.219"/>
    <axis xyz="1 0 0"/>
    <limit effort="22" velocity="4.7"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="right_rocker_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="right_rocker_2"/>
    <origin xyz="-0.176 0.274 0.215"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.69" upper="1.69" effort="167" velocity="1.3"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="right_wheel_2_joint" type="continuous">
    <parent link="right_rocker_2"/>
    <child link="right_wheel_2"/>
    <origin xyz="-0.167 0.311 -0.172"/>
    <axis xyz="0 -1 0"/>
    <limit effort="60" velocity="14.4"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="drill_feed_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed_2"/>
    <origin xyz="0.267 -0.07 -0.235"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.288" effort="249" velocity="0.54"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="auger_2_joint" type="continuous">
    <parent link="drill_feed_2"/>
    <child link="auger_2"/>
    <origin xyz="0.11 -0.338 0.085"/>
    <axis xyz="1 0 0"/>
    <limit effort="27" velocity="4.5"/>
  </joint>
</robot>
