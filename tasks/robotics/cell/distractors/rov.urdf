<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <inertial><mass value="25.421"/><inertia ixx="0.442" iyy="0.487" izz="0.368" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.312 0.276 0.364"/></geometry></collision>
  </link>
  <link name="port_pod">
    <inertial><mass value="2.992"/><inertia ixx="0.00776" iyy="0.00933" izz="0.0103" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.154 0.132 0.117"/></geometry></collision>
  </link>
  <link name="port_propeller">
    <collision><geometry><box size="0.216 0.109 0.163"/></geometry></collision>
  </link>
  <link name="ctd_boom">
    <visual><geometry><mesh filename="package://selkie/ctd_boom.stl"/></geometry></visual>
  </link>
  <link name="ctd_probe">
    <collision><geometry><box size="0.096 0.12 0.168"/></geometry></collision>
  </link>
  <link name="cutter_arm">
    <visual><geometry><mesh filename="package://selkie/cutter_arm.stl"/></geometry></visual>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="7.278"/><inertia ixx="0.028" iyy="0.0248" izz="0.0294" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/cutter_blade.stl"/></geometry></visual>
  </link>
  <link name="grabber_arm">
    <inertial><mass value="1.407"/><inertia ixx="0.00338" iyy="0.00324" izz="0.00176" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.083 0.09 0.144"/></geometry></collision>
  </link>
  <link name="claw">
    <visual><geometry><mesh filename="package://selkie/claw.stl"/></geometry></visual>
  </link>
  <link name="camera_tilt">
    <inertial><mass value="8.179"/><inertia ixx="0.044" iyy="0.0533" izz="0.0491" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/camera_tilt.stl"/></geometry></visual>
  </link>
  <link name="zoom_lens">
    <collision><geometry><box size="0.172 0.139 0.061"/></geometry></collision>
  </link>
  <link name="heave_thruster">
    <collision><geometry><box size="0.127 0.085 0.157"/></geometry></collision>
  </link>
  <link name="sonar_head">
    <inertial><mass value="0.736"/><inertia ixx="0.000775" iyy="0.00138" izz="0.00137" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.127 0.079 0.08"/></geometry></collision>
  </link>
  <link name="cutter_arm_2">
    <collision><geometry><box size="0.119 0.144 0.142"/></geometry></collision>
  </link>
  <link name="cutter_blade_2">
    <collision><geometry><box size="0.19 0.176 0.15"/></geometry></collision>
  </link>
  <link name="stbd_pod">
    <inertial><mass value="3.665"/><inertia ixx="0.0153" iyy="0.005" izz="0.0154" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/stbd_pod.stl"/></geometry></visual>
  </link>
  <link name="stbd_propeller">
    <inertial><mass value="2.844"/><inertia ixx="0.0134" iyy="0.0107" izz="0.00441" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.061 0.122 0.204"/></geometry></collision>
  </link>
  <link name="heave_thruster_2">
    <inertial><mass value="3.096"/><inertia ixx="0.0119" iyy="0.0185" izz="0.0126" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.193 0.107 0.186"/></geometry></collision>
  </link>
  <link name="sonar_head_2">
    <collision><geometry><box size="0.07 0.21 0.165"/></geometry></collision>
  </link>
  <link name="grabber_arm_2">
    <inertial><mass value="5.352"/><inertia ixx="0.0185" iyy="0.0281" izz="0.017" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.173 0.091 0.182"/></geometry></collision>
  </link>
  <link name="claw_2">
    <inertial><mass value="1.813"/><inertia ixx="0.00233" iyy="0.0038" izz="0.00267" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.117 0.063 0.107"/></geometry></collision>
  </link>
  <!-- 48 V servo with brake -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="0.346 -0.291 0.135"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.19" upper="2.38" effort="156" velocity="2.3"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="-0.259 -0.385 -0.069"/>
    <axis xyz="0 1 0"/>
    <limit effort="48" velocity="13.4"/>
  </joint>
  <!-- Takes 7 l/min of ISO 46 fluid -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="0.106 0.223 -0.016"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.38" upper="1.43" effort="170" velocity="3.6"/>
  </joint>
  <!-- Offset measured by Søren Wiśniewski -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="-0.259 0.131 -0.032"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="cutter_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm"/>
    <origin xyz="0.287 0.353 -0.288"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.05" upper="1.85" effort="145" velocity="3.2"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="cutter_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="-0.033 0.276 0.312"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.260" effort="834" velocity="0.33"/>
  </joint>
  <!-- Stepper, 1.3 A a phase -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm"/>
    <origin xyz="-0.158 -0.101 0.361"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.31" upper="1.84" effort="119" velocity="3.8"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="claw_joint" type="revolute">
    <parent link="grabber_arm"/>
    <child link="claw"/>
    <origin xyz="-0.164 -0.271 -0.333"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.45" upper="2.44" effort="120" velocity="0.6"/>
  </joint>
  <!-- Oil at 121 bar -->
  <joint name="camera_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt"/>
    <origin xyz="0.196 0.222 -0.265"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.73" upper="0.32" effort="45" velocity="3.1"/>
  </joint>
  <!-- Brushless, 152:1 gearing -->
  <joint name="zoom_lens_joint" type="prismatic">
    <parent link="camera_tilt"/>
    <child link="zoom_lens"/>
    <origin xyz="-0.168 0.046 0.252"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.087" effort="137" velocity="0.28"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="0.145 -0.154 -0.414"/>
    <axis xyz="0 1 0"/>
    <limit effort="25" velocity="20.1"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="-0.22 -0.282 -0.333"/>
    <axis xyz="1 0 0"/>
    <limit effort="54" velocity="6.4"/>
  </joint>
  <!-- Windings run hot above 7 A -->
  <joint name="cutter_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm_2"/>
    <origin xyz="0.294 0.334 -0.176"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.01" upper="1.95" effort="168" velocity="1.5"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="cutter_blade_2_joint" type="prismatic">
    <parent link="cutter_arm_2"/>
    <child link="cutter_blade_2"/>
    <origin xyz="0.279 -0.4 0.064"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.284" effort="677" velocity="0.11"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="-0.2 -0.314 -0.403"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.06" upper="0.36" effort="19" velocity="1.6"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="stbd_propeller_joint" type="continuous">
    <parent link="stbd_pod"/>
    <child link="stbd_propeller"/>
    <origin xyz="-0.216 0.07 0.244"/>
    <axis xyz="0 -1 0"/>
    <limit effort="71" velocity="7.0"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="heave_thruster_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster_2"/>
    <origin xyz="0.264 0.123 0.408"/>
    <axis xyz="0 -1 0"/>
    <limit effort="54" velocity="10.3"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="sonar_head_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head_2"/>
    <origin xyz="-0.058 -0.132 -0.278"/>
    <axis xyz="0 0 1"/>
    <limit effort="88" velocity="11.8"/>
  </joint>
  <!-- Stepper, 1.2 A a phase -->
  <joint name="grabber_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm_2"/>
    <origin xyz="-0.237 0.319 0.181"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.34" upper="2.41" effort="81" velocity="2.8"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="claw_2_joint" type="revolute">
    <parent link="grabber_arm_2"/>
    <child link="claw_2"/>
    <origin xyz="0.122 0.186 0.143"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.50" upper="0.51" effort="94" velocity="1.0"/>
  </joint>
</robot>
