<?xml version="1.0" encoding="UTF-8"?>
<robot name="marl_rover">
  <link name="base_link">
    <collision><geometry><box size="0.444 0.268 0.308"/></geometry></collision>
  </link>
  <link name="drill_feed">
    <collision><geometry><box size="0.074 0.141 0.167"/></geometry></collision>
  </link>
  <link name="auger">
    <inertial><mass value="2.096"/><inertia ixx="0.00639" iyy="0.00489" izz="0.00565" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.109 0.143 0.127"/></geometry></collision>
  </link>
  <link name="mast_pan">
    <collision><geometry><box size="0.146 0.104 0.089"/></geometry></collision>
  </link>
  <link name="stereo_camera">
    <inertial><mass value="2.78"/><inertia ixx="0.00946" iyy="0.00958" izz="0.00747" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.128 0.126 0.158"/></geometry></collision>
  </link>
  <link name="rear_fork">
    <collision><geometry><box size="0.116 0.074 0.156"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <collision><geometry><box size="0.123 0.117 0.149"/></geometry></collision>
  </link>
  <link name="scoop_boom">
    <inertial><mass value="1.359"/><inertia ixx="0.00266" iyy="0.00383" izz="0.00449" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.158 0.121 0.094"/></geometry></collision>
  </link>
  <link name="scoop">
    <collision><geometry><box size="0.082 0.062 0.166"/></geometry></collision>
  </link>
  <link name="left_rocker">
    <collision><geometry><box size="0.138 0.124 0.139"/></geometry></collision>
  </link>
  <link name="left_wheel">
    <inertial><mass value="0.999"/><inertia ixx="0.002" iyy="0.00206" izz="0.00154" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.098 0.094 0.123"/></geometry></collision>
  </link>
  <link name="hazard_camera">
    <collision><geometry><box size="0.125 0.064 0.063"/></geometry></collision>
  </link>
  <link name="lidar_tilt">
    <collision><geometry><box size="0.103 0.119 0.15"/></geometry></collision>
  </link>
  <link name="lidar">
    <collision><geometry><box size="0.154 0.095 0.151"/></geometry></collision>
  </link>
  <link name="right_rocker">
    <inertial><mass value="2.001"/><inertia ixx="0.00737" iyy="0.00605" izz="0.0067" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.127 0.155 0.142"/></geometry></collision>
  </link>
  <link name="right_wheel">
    <inertial><mass value="4.475"/><inertia ixx="0.016" iyy="0.0175" izz="0.0151" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.149 0.135 0.157"/></geometry></collision>
  </link>
  <link name="core_carousel">
    <inertial><mass value="0.853"/><inertia ixx="0.00189" iyy="0.00139" izz="0.00265" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.123 0.149 0.066"/></geometry></collision>
  </link>
  <link name="drill_feed_2">
    <inertial><mass value="1.624"/><inertia ixx="0.00554" iyy="0.00491" izz="0.0046" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/drill_feed_2.stl"/></geometry></visual>
  </link>
  <link name="auger_2">
    <inertial><mass value="2.193"/><inertia ixx="0.00545" iyy="0.00383" izz="0.00809" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.133 0.163 0.057"/></geometry></collision>
  </link>
  <link name="left_rocker_2">
    <collision><geometry><box size="0.17 0.076 0.124"/></geometry></collision>
  </link>
  <link name="left_wheel_2">
    <visual><geometry><mesh filename="package://marl_rover/left_wheel_2.stl"/></geometry></visual>
  </link>
  <link name="mast_pan_2">
    <inertial><mass value="2.457"/><inertia ixx="0.00464" iyy="0.00554" izz="0.00881" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.154 0.139 0.058"/></geometry></collision>
  </link>
  <!-- Air at 6 bar -->
  <joint name="drill_feed_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed"/>
    <origin xyz="0.12 -0.296 -0.107"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.020" effort="763" velocity="0.53"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="auger_joint" type="continuous">
    <parent link="drill_feed"/>
    <child link="auger"/>
    <origin xyz="-0.291 0.306 0.153"/>
    <axis xyz="0 -1 0"/>
    <limit effort="17" velocity="22.5"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="mast_pan_joint" type="revolute">
    <parent link="base_link"/>
    <child link="mast_pan"/>
    <origin xyz="0.081 -0.161 0.004"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.04" upper="2.81" effort="47" velocity="1.5"/>
  </joint>
  <!-- Stepper, 1.8 A a phase -->
  <joint name="stereo_camera_joint" type="revolute">
    <parent link="mast_pan"/>
    <child link="stereo_camera"/>
    <origin xyz="0.323 -0.307 0.094"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.65" upper="2.88" effort="123" velocity="1.7"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="rear_fork_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_fork"/>
    <origin xyz="0.25 -0.317 0.333"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.48" upper="0.32" effort="111" velocity="2.4"/>
  </joint>
  <!-- Windings run hot above 9 A -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_fork"/>
    <child link="rear_wheel"/>
    <origin xyz="0.334 0.162 -0.048"/>
    <axis xyz="0 1 0"/>
    <limit effort="62" velocity="19.0"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="scoop_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="scoop_boom"/>
    <origin xyz="-0.028 -0.008 0.338"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.90" upper="0.84" effort="80" velocity="1.4"/>
  </joint>
  <!-- Takes 6 l/min of ISO 46 fluid -->
  <joint name="scoop_joint" type="revolute">
    <parent link="scoop_boom"/>
    <child link="scoop"/>
    <origin xyz="0 -0.268 -0.205"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.57" upper="1.03" effort="97" velocity="0.5"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="left_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="left_rocker"/>
    <origin xyz="0.161 -0.208 -0.241"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.68" upper="2.45" effort="91" velocity="2.1"/>
  </joint>
  <!-- Brushless, 141:1 gearing -->
  <joint name="left_wheel_joint" type="continuous">
    <parent link="left_rocker"/>
    <child link="left_wheel"/>
    <origin xyz="0.321 0.155 0.084"/>
    <axis xyz="0 1 0"/>
    <limit effort="57" velocity="13.8"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="hazard_camera_joint" type="revolute">
    <parent link="base_link"/>
    <child link="hazard_camera"/>
    <origin xyz="-0.272 0.103 0.265"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.51" upper="0.43" effort="168" velocity="3.5"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="lidar_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="lidar_tilt"/>
    <origin xyz="-0.259 -0.162 -0.249"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.81" upper="2.00" effort="102" velocity="1.2"/>
  </joint>
  <!-- Shimmed by 0.2 mm -->
  <joint name="lidar_joint" type="fixed">
    <parent link="lidar_tilt"/>
    <child link="lidar"/>
    <origin xyz="0.215 -0.266 -0.159"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="right_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="right_rocker"/>
    <origin xyz="-0.248 -0.182 -0.298"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.05" upper="2.32" effort="63" velocity="2.7"/>
  </joint>
  <!-- Oil at 136 bar -->
  <joint name="right_wheel_joint" type="continuous">
    <parent link="right_rocker"/>
    <child link="right_wheel"/>
    <origin xyz="0.008 0.082 0.091"/>
    <axis xyz="0 1 0"/>
    <limit effort="31" velocity="18.4"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="core_carousel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="core_carousel"/>
    <origin xyz="-0.284 -0.301 -0.297"/>
    <axis xyz="0 1 0"/>
    <limit effort="13" velocity="21.2"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="drill_feed_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed_2"/>
    <origin xyz="0.083 -0.262 0.152"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.183" effort="846" velocity="0.24"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="auger_2_joint" type="continuous">
    <parent link="drill_feed_2"/>
    <child link="auger_2"/>
    <origin xyz="0.058 0.155 0.226"/>
    <axis xyz="0 1 0"/>
    <limit effort="5" velocity="15.4"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="left_rocker_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="left_rocker_2"/>
    <origin xyz="-0.268 -0.012 -0.11"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.59" upper="0.47" effort="171" velocity="3.4"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="left_wheel_2_joint" type="continuous">
    <parent link="left_rocker_2"/>
    <child link="left_wheel_2"/>
    <origin xyz="0.108 0.176 -0.334"/>
    <axis xyz="0 1 0"/>
    <limit effort="67" velocity="9.7"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="mast_pan_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="mast_pan_2"/>
    <origin xyz="-0.132 -0.331 -0.331"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.89" upper="1.10" effort="67" velocity="2.1"/>
  </joint>
</robot>
