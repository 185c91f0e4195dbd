<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <inertial><mass value="25.421"/><inertia ixx="0.442" iyy="0.487" izz="0.368" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/base_link.stl"/></geometry></visual>
  </link>
  <link name="port_pod">
    <inertial><mass value="3.029"/><inertia ixx="0.00855" iyy="0.00949" izz="0.00785" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.132 0.117 0.142"/></geometry></collision>
  </link>
  <link name="port_propeller">
    <collision><geometry><box size="0.216 0.109 0.163"/></geometry></collision>
  </link>
  <link name="ctd_boom">
    <visual><geometry><mesh filename="package://selkie/ctd_boom.stl"/></geometry></visual>
  </link>
  <link name="ctd_probe">
    <collision><geometry><box size="0.117 0.116 0.133"/></geometry></collision>
  </link>
  <link name="grabber_arm">
    <visual><geometry><mesh filename="package://selkie/grabber_arm.stl"/></geometry></visual>
  </link>
  <link name="claw">
    <visual><geometry><mesh filename="package://selkie/claw.stl"/></geometry></visual>
  </link>
  <link name="camera_tilt">
    <inertial><mass value="2.419"/><inertia ixx="0.00896" iyy="0.00819" izz="0.00759" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.13 0.144 0.154"/></geometry></collision>
  </link>
  <link name="zoom_lens">
    <inertial><mass value="4.672"/><inertia ixx="0.0271" iyy="0.0239" izz="0.0252" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.168 0.191 0.182"/></geometry></collision>
  </link>
  <link name="stbd_pod">
    <inertial><mass value="9.613"/><inertia ixx="0.0503" iyy="0.0664" izz="0.0399" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/stbd_pod.stl"/></geometry></visual>
  </link>
  <link name="stbd_propeller">
    <visual><geometry><mesh filename="package://selkie/stbd_propeller.stl"/></geometry></visual>
  </link>
  <link name="cutter_arm">
    <visual><geometry><mesh filename="package://selkie/cutter_arm.stl"/></geometry></visual>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="0.736"/><inertia ixx="0.000775" iyy="0.00138" izz="0.00137" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.127 0.079 0.08"/></geometry></collision>
  </link>
  <link name="sonar_head">
    <collision><geometry><box size="0.119 0.144 0.142"/></geometry></collision>
  </link>
  <link name="cutter_arm_2">
    <inertial><mass value="3.863"/><inertia ixx="0.0147" iyy="0.015" izz="0.00638" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.102 0.097 0.19"/></geometry></collision>
  </link>
  <link name="cutter_blade_2">
    <inertial><mass value="1.03"/><inertia ixx="0.00302" iyy="0.00106" izz="0.00335" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/cutter_blade_2.stl"/></geometry></visual>
  </link>
  <link name="heave_thruster">
    <collision><geometry><box size="0.204 0.219 0.061"/></geometry></collision>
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
  <!-- Set by hand and clamped -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="-0.046 -0.028 0.346"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.70" upper="0.66" effort="57" velocity="2.3"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="0.349 0.313 -0.195"/>
    <axis xyz="0 1 0"/>
    <limit effort="8" velocity="5.3"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="0.134 0.43 -0.06"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.14" upper="2.73" effort="84" velocity="1.9"/>
  </joint>
  <!-- 7 M4 bolts -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="0.074 -0.399 -0.115"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm"/>
    <origin xyz="-0.44 -0.069 0.333"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.35" upper="1.03" effort="61" velocity="3.1"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="claw_joint" type="revolute">
    <parent link="grabber_arm"/>
    <child link="claw"/>
    <origin xyz="0.354 -0.114 0.019"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.60" upper="0.87" effort="34" velocity="2.7"/>
  </joint>
  <!-- Stepper, 2.1 A a phase -->
  <joint name="camera_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt"/>
    <origin xyz="0.022 -0.324 0.093"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.95" upper="1.80" effort="177" velocity="1.5"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="zoom_lens_joint" type="prismatic">
    <parent link="camera_tilt"/>
    <child link="zoom_lens"/>
    <origin xyz="0.435 0.001 -0.418"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.243" effort="219" velocity="0.23"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="0.217 -0.139 0.275"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.31" upper="2.44" effort="116" velocity="0.5"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="stbd_propeller_joint" type="continuous">
    <parent link="stbd_pod"/>
    <child link="stbd_propeller"/>
    <origin xyz="-0.087 0.048 -0.168"/>
    <axis xyz="0 1 0"/>
    <limit effort="89" velocity="7.3"/>
  </joint>
  <!-- Windings run hot above 9 A -->
  <joint name="cutter_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm"/>
    <origin xyz="0.416 0.302 0.097"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.77" upper="1.20" effort="165" velocity="2.1"/>
  </joint>
  <!-- Brushless, 38:1 gearing -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="cutter_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="0.014 -0.22 -0.282"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.020" effort="648" velocity="0.11"/>
  </joint>
  <!-- Oil at 191 bar -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="-0.056 0.294 0.334"/>
    <axis xyz="0 1 0"/>
    <limit effort="6" velocity="12.4"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="cutter_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm_2"/>
    <origin xyz="-0.344 -0.403 0.169"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.38" upper="1.79" effort="29" velocity="1.2"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="cutter_blade_2_joint" type="prismatic">
    <parent link="cutter_arm_2"/>
    <child link="cutter_blade_2"/>
    <origin xyz="0.278 -0.427 -0.273"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.195" effort="440" velocity="0.49"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="-0.216 0.07 0.244"/>
    <axis xyz="0 -1 0"/>
    <limit effort="71" velocity="7.0"/>
  </joint>
  <!-- Oil at 145 bar -->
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
