<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <inertial><mass value="97.702"/><inertia ixx="4.33" iyy="6.69" izz="3.67" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.608 0.284 0.672"/></geometry></collision>
  </link>
  <link name="stbd_pod">
    <inertial><mass value="2.553"/><inertia ixx="0.0117" iyy="0.00745" izz="0.00674" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.076 0.161 0.171"/></geometry></collision>
  </link>
  <link name="stbd_propeller">
    <inertial><mass value="5.188"/><inertia ixx="0.0228" iyy="0.0177" izz="0.0316" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/stbd_propeller.stl"/></geometry></visual>
  </link>
  <link name="sonar_head">
    <collision><geometry><box size="0.101 0.202 0.212"/></geometry></collision>
  </link>
  <link name="grabber_arm">
    <visual><geometry><mesh filename="package://selkie/grabber_arm.stl"/></geometry></visual>
  </link>
  <link name="claw">
    <inertial><mass value="2.078"/><inertia ixx="0.00543" iyy="0.01" izz="0.00625" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.177 0.069 0.163"/></geometry></collision>
  </link>
  <link name="cutter_arm">
    <collision><geometry><box size="0.152 0.098 0.143"/></geometry></collision>
  </link>
  <link name="cutter_blade">
    <visual><geometry><mesh filename="package://selkie/cutter_blade.stl"/></geometry></visual>
  </link>
  <link name="ctd_boom">
    <inertial><mass value="1.889"/><inertia ixx="0.00778" iyy="0.00327" izz="0.00833" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/ctd_boom.stl"/></geometry></visual>
  </link>
  <link name="ctd_probe">
    <inertial><mass value="3.79"/><inertia ixx="0.00701" iyy="0.0161" izz="0.0121" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/ctd_probe.stl"/></geometry></visual>
  </link>
  <link name="heave_thruster">
    <collision><geometry><box size="0.198 0.192 0.137"/></geometry></collision>
  </link>
  <link name="grabber_arm_2">
    <collision><geometry><box size="0.106 0.213 0.219"/></geometry></collision>
  </link>
  <link name="claw_2">
    <collision><geometry><box size="0.185 0.133 0.069"/></geometry></collision>
  </link>
  <link name="camera_tilt">
    <inertial><mass value="5.232"/><inertia ixx="0.0119" iyy="0.0166" izz="0.019" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.165 0.128 0.104"/></geometry></collision>
  </link>
  <link name="zoom_lens">
    <inertial><mass value="2.08"/><inertia ixx="0.00408" iyy="0.00644" izz="0.00663" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.161 0.111 0.106"/></geometry></collision>
  </link>
  <link name="port_pod">
    <inertial><mass value="6.985"/><inertia ixx="0.0338" iyy="0.041" izz="0.0314" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/port_pod.stl"/></geometry></visual>
  </link>
  <link name="port_propeller">
    <collision><geometry><box size="0.072 0.202 0.139"/></geometry></collision>
  </link>
  <link name="stbd_pod_2">
    <visual><geometry><mesh filename="package://selkie/stbd_pod_2.stl"/></geometry></visual>
  </link>
  <link name="stbd_propeller_2">
    <collision><geometry><box size="0.076 0.112 0.192"/></geometry></collision>
  </link>
  <link name="cutter_arm_2">
    <inertial><mass value="3.546"/><inertia ixx="0.0215" iyy="0.00985" izz="0.0144" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.069 0.21 0.169"/></geometry></collision>
  </link>
  <link name="cutter_blade_2">
    <inertial><mass value="2.475"/><inertia ixx="0.00807" iyy="0.0103" izz="0.0115" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.183 0.15 0.129"/></geometry></collision>
  </link>
  <link name="ctd_boom_2">
    <inertial><mass value="5.037"/><inertia ixx="0.0127" iyy="0.0183" izz="0.0189" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.171 0.126 0.12"/></geometry></collision>
  </link>
  <link name="ctd_probe_2">
    <collision><geometry><box size="0.146 0.075 0.153"/></geometry></collision>
  </link>
  <link name="port_pod_2">
    <visual><geometry><mesh filename="package://selkie/port_pod_2.stl"/></geometry></visual>
  </link>
  <link name="port_propeller_2">
    <collision><geometry><box size="0.083 0.13 0.089"/></geometry></collision>
  </link>
  <link name="cutter_arm_3">
    <inertial><mass value="2.094"/><inertia ixx="0.00962" iyy="0.00257" izz="0.00923" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.079 0.216 0.092"/></geometry></collision>
  </link>
  <link name="cutter_blade_3">
    <collision><geometry><box size="0.208 0.157 0.117"/></geometry></collision>
  </link>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="0.084 0.282 0.36"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.45" upper="2.44" effort="66" velocity="2.8"/>
  </joint>
  <!-- Stepper, 2.2 A a phase -->
  <joint name="stbd_propeller_joint" type="continuous">
    <parent link="stbd_pod"/>
    <child link="stbd_propeller"/>
    <origin xyz="-0.152 0.057 -0.319"/>
    <axis xyz="0 1 0"/>
    <limit effort="25" velocity="11.4"/>
  </joint>
  <!-- Oil at 188 bar -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="-0.174 0.259 0.327"/>
    <axis xyz="0 1 0"/>
    <limit effort="54" velocity="7.8"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm"/>
    <origin xyz="0.219 0.28 0.336"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.13" upper="1.78" effort="169" velocity="2.8"/>
  </joint>
  <!-- Takes 5 l/min of ISO 46 fluid -->
  <joint name="claw_joint" type="revolute">
    <parent link="grabber_arm"/>
    <child link="claw"/>
    <origin xyz="-0.157 -0.166 0.13"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.21" upper="2.45" effort="57" velocity="1.1"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="cutter_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm"/>
    <origin xyz="0.394 -0.374 0.387"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.37" upper="0.60" effort="52" velocity="1.1"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="cutter_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="0.123 -0.426 0.34"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.022" effort="182" velocity="0.36"/>
  </joint>
  <!-- Windings run hot above 4 A -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="-0.126 0.033 -0.144"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.03" upper="2.27" effort="90" velocity="1.0"/>
  </joint>
  <!-- Offset measured by Rafael Kovács -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="0.385 -0.409 -0.042"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="0.115 -0.3 0.125"/>
    <axis xyz="0 0 1"/>
    <limit effort="28" velocity="16.1"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="grabber_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm_2"/>
    <origin xyz="0.428 0.166 0.289"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.51" upper="0.64" effort="15" velocity="3.5"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="claw_2_joint" type="revolute">
    <parent link="grabber_arm_2"/>
    <child link="claw_2"/>
    <origin xyz="0.314 0.3 -0.274"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.67" upper="2.50" effort="47" velocity="3.2"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="camera_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt"/>
    <origin xyz="-0.065 0.055 -0.058"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.68" upper="1.11" effort="25" velocity="3.7"/>
  </joint>
  <!-- Brushless, 83:1 gearing -->
  <joint name="zoom_lens_joint" type="prismatic">
    <parent link="camera_tilt"/>
    <child link="zoom_lens"/>
    <origin xyz="-0.23 -0.144 0.296"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.107" effort="381" velocity="0.17"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="0.392 -0.133 0.362"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.64" upper="1.96" effort="78" velocity="3.3"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="0.035 0.207 0.187"/>
    <axis xyz="0 1 0"/>
    <limit effort="30" velocity="15.0"/>
  </joint>
  <!-- Oil at 103 bar -->
  <joint name="stbd_pod_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod_2"/>
    <origin xyz="-0.43 -0.179 0.081"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.48" upper="1.33" effort="44" velocity="2.7"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="stbd_propeller_2_joint" type="continuous">
    <parent link="stbd_pod_2"/>
    <child link="stbd_propeller_2"/>
    <origin xyz="0.355 0.328 0.064"/>
    <axis xyz="1 0 0"/>
    <limit effort="84" velocity="4.8"/>
  </joint>
  <!-- Brushless, 144:1 gearing -->
  <joint name="cutter_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm_2"/>
    <origin xyz="-0.304 -0.388 0.252"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.35" upper="0.75" effort="42" velocity="2.6"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="cutter_blade_2_joint" type="prismatic">
    <parent link="cutter_arm_2"/>
    <child link="cutter_blade_2"/>
    <origin xyz="-0.412 0.207 0.129"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.157" effort="353" velocity="0.50"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="ctd_boom_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom_2"/>
    <origin xyz="-0.379 0.34 0.181"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.83" upper="1.57" effort="92" velocity="1.1"/>
  </joint>
  <!-- 4 M6 bolts -->
  <joint name="ctd_probe_2_joint" type="fixed">
    <parent link="ctd_boom_2"/>
    <child link="ctd_probe_2"/>
    <origin xyz="-0.046 0.269 -0.44"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="port_pod_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod_2"/>
    <origin xyz="0.007 0.352 0.21"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.46" upper="2.88" effort="100" velocity="3.1"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="port_propeller_2_joint" type="continuous">
    <parent link="port_pod_2"/>
    <child link="port_propeller_2"/>
    <origin xyz="0.296 -0.364 -0.338"/>
    <axis xyz="0 1 0"/>
    <limit effort="44" velocity="9.8"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="cutter_arm_3_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm_3"/>
    <origin xyz="-0.249 -0.275 0.373"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.45" upper="1.97" effort="174" velocity="0.9"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="cutter_blade_3_joint" type="prismatic">
    <parent link="cutter_arm_3"/>
    <child link="cutter_blade_3"/>
    <origin xyz="-0.069 0.231 -0.037"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.234" effort="362" velocity="0.34"/>
  </joint>
</robot>
