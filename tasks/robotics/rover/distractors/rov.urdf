<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <inertial><mass value="413.729"/><inertia ixx="16.7" iyy="31.1" izz="29.7" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.8 0.472 0.512"/></geometry></collision>
  </link>
  <link name="stbd_pod">
    <inertial><mass value="3.124"/><inertia ixx="0.0157" iyy="0.00988" izz="0.0144" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.129 0.197 0.146"/></geometry></collision>
  </link>
  <link name="stbd_propeller">
    <collision><geometry><box size="0.159 0.198 0.197"/></geometry></collision>
  </link>
  <link name="cutter_arm">
    <inertial><mass value="7.46"/><inertia ixx="0.0454" iyy="0.0297" izz="0.0259" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.09 0.183 0.199"/></geometry></collision>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="11.321"/><inertia ixx="0.0729" iyy="0.0628" izz="0.0639" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/cutter_blade.stl"/></geometry></visual>
  </link>
  <link name="camera_tilt">
    <inertial><mass value="9.023"/><inertia ixx="0.0473" iyy="0.0313" izz="0.0535" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.158 0.215 0.129"/></geometry></collision>
  </link>
  <link name="zoom_lens">
    <collision><geometry><box size="0.067 0.168 0.157"/></geometry></collision>
  </link>
  <link name="sonar_head">
    <visual><geometry><mesh filename="package://selkie/sonar_head.stl"/></geometry></visual>
  </link>
  <link name="grabber_arm">
    <inertial><mass value="6.726"/><inertia ixx="0.0417" iyy="0.0321" izz="0.0224" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/grabber_arm.stl"/></geometry></visual>
  </link>
  <link name="claw">
    <visual><geometry><mesh filename="package://selkie/claw.stl"/></geometry></visual>
  </link>
  <link name="port_pod">
    <inertial><mass value="10.766"/><inertia ixx="0.0502" iyy="0.0553" izz="0.0461" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.169 0.151 0.182"/></geometry></collision>
  </link>
  <link name="port_propeller">
    <collision><geometry><box size="0.071 0.062 0.123"/></geometry></collision>
  </link>
  <link name="ctd_boom">
    <inertial><mass value="12.838"/><inertia ixx="0.0919" iyy="0.0803" izz="0.0706" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/ctd_boom.stl"/></geometry></visual>
  </link>
  <link name="ctd_probe">
    <collision><geometry><box size="0.075 0.22 0.125"/></geometry></collision>
  </link>
  <link name="heave_thruster">
    <inertial><mass value="1.474"/><inertia ixx="0.00214" iyy="0.00206" izz="0.00279" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.105 0.108 0.076"/></geometry></collision>
  </link>
  <link name="cutter_arm_2">
    <inertial><mass value="1.849"/><inertia ixx="0.00404" iyy="0.00684" izz="0.00423" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.151 0.068 0.147"/></geometry></collision>
  </link>
  <link name="cutter_blade_2">
    <visual><geometry><mesh filename="package://selkie/cutter_blade_2.stl"/></geometry></visual>
  </link>
  <link name="grabber_arm_2">
    <visual><geometry><mesh filename="package://selkie/grabber_arm_2.stl"/></geometry></visual>
  </link>
  <link name="claw_2">
    <collision><geometry><box size="0.068 0.212 0.16"/></geometry></collision>
  </link>
  <link name="ctd_boom_2">
    <collision><geometry><box size="0.116 0.113 0.12"/></geometry></collision>
  </link>
  <!-- Oil at 186 bar -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="0.173 0.322 -0.163"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.89" upper="0.55" effort="66" velocity="3.0"/>
  </joint>
  <!-- Windings run hot above 8 A -->
  <joint name="stbd_propeller_joint" type="continuous">
    <parent link="stbd_pod"/>
    <child link="stbd_propeller"/>
    <origin xyz="0.009 -0.383 0.274"/>
    <axis xyz="0 1 0"/>
    <limit effort="29" velocity="9.5"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="cutter_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm"/>
    <origin xyz="0.107 0.353 -0.373"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.33" upper="2.71" effort="12" velocity="3.3"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="cutter_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="-0.004 -0.26 0.051"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.078" effort="148" velocity="0.19"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="camera_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt"/>
    <origin xyz="0.31 0.214 -0.275"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.54" upper="1.71" effort="107" velocity="4.0"/>
  </joint>
  <!-- Stepper, 1.3 A a phase -->
  <joint name="zoom_lens_joint" type="prismatic">
    <parent link="camera_tilt"/>
    <child link="zoom_lens"/>
    <origin xyz="0.398 0.267 0.313"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.045" effort="478" velocity="0.51"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="-0.411 0.427 -0.084"/>
    <axis xyz="0 1 0"/>
    <limit effort="61" velocity="11.4"/>
  </joint>
  <!-- Takes 6 l/min of ISO 46 fluid -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm"/>
    <origin xyz="-0.059 0.318 -0.182"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.90" upper="2.61" effort="93" velocity="0.9"/>
  </joint>
  <!-- Brushless, 54:1 gearing -->
  <joint name="claw_joint" type="revolute">
    <parent link="grabber_arm"/>
    <child link="claw"/>
    <origin xyz="0.142 0.245 0.408"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.41" upper="0.84" effort="42" velocity="2.2"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="0.392 -0.012 -0.167"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.77" upper="1.23" effort="67" velocity="2.7"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="-0.152 0.397 0.04"/>
    <axis xyz="0 -1 0"/>
    <limit effort="77" velocity="18.2"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="-0.048 -0.405 0.4"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.97" upper="1.97" effort="35" velocity="3.5"/>
  </joint>
  <!-- Offset measured by Theo Jankowski -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="-0.429 0.244 0.033"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="-0.101 0.139 -0.185"/>
    <axis xyz="0 0 1"/>
    <limit effort="46" velocity="4.4"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="cutter_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm_2"/>
    <origin xyz="0.101 0.313 0.308"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.53" upper="2.19" effort="144" velocity="2.2"/>
  </joint>
  <!-- Oil at 183 bar -->
  <joint name="cutter_blade_2_joint" type="prismatic">
    <parent link="cutter_arm_2"/>
    <child link="cutter_blade_2"/>
    <origin xyz="-0.432 -0.089 -0.29"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.190" effort="700" velocity="0.40"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="grabber_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm_2"/>
    <origin xyz="-0.373 0.364 -0.158"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.68" upper="1.18" effort="57" velocity="2.9"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="claw_2_joint" type="revolute">
    <parent link="grabber_arm_2"/>
    <child link="claw_2"/>
    <origin xyz="-0.426 0.058 0.027"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.36" upper="2.74" effort="54" velocity="2.5"/>
  </joint>
  <!-- Brushless, 89:1 gearing -->
  <joint name="ctd_boom_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom_2"/>
    <origin xyz="-0.337 0.408 -0.034"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.20" upper="0.57" effort="11" velocity="2.6"/>
  </joint>
</robot>
