<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <collision><geometry><box size="0.86 0.664 0.544"/></geometry></collision>
  </link>
  <link name="sonar_head">
    <inertial><mass value="2.142"/><inertia ixx="0.00417" iyy="0.00326" izz="0.00303" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.077 0.105 0.111"/></geometry></collision>
  </link>
  <link name="stbd_pod">
    <inertial><mass value="7.124"/><inertia ixx="0.0432" iyy="0.0248" izz="0.0296" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/stbd_pod.stl"/></geometry></visual>
  </link>
  <link name="stbd_propeller">
    <inertial><mass value="4.124"/><inertia ixx="0.0193" iyy="0.00947" izz="0.0142" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.079 0.187 0.146"/></geometry></collision>
  </link>
  <link name="cutter_arm">
    <visual><geometry><mesh filename="package://selkie/cutter_arm.stl"/></geometry></visual>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="1.592"/><inertia ixx="0.00453" iyy="0.0041" izz="0.00201" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.077 0.096 0.158"/></geometry></collision>
  </link>
  <link name="ctd_boom">
    <visual><geometry><mesh filename="package://selkie/ctd_boom.stl"/></geometry></visual>
  </link>
  <link name="ctd_probe">
    <inertial><mass value="2.635"/><inertia ixx="0.00661" iyy="0.00656" izz="0.00517" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/ctd_probe.stl"/></geometry></visual>
  </link>
  <link name="grabber_arm">
    <inertial><mass value="2.227"/><inertia ixx="0.00448" iyy="0.00824" izz="0.00585" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/grabber_arm.stl"/></geometry></visual>
  </link>
  <link name="claw">
    <inertial><mass value="1.364"/><inertia ixx="0.00357" iyy="0.00288" izz="0.00436" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.127 0.149 0.096"/></geometry></collision>
  </link>
  <link name="port_pod">
    <collision><geometry><box size="0.185 0.093 0.214"/></geometry></collision>
  </link>
  <link name="port_propeller">
    <inertial><mass value="7.974"/><inertia ixx="0.0458" iyy="0.0238" izz="0.0405" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.118 0.217 0.148"/></geometry></collision>
  </link>
  <link name="grabber_arm_2">
    <inertial><mass value="3.222"/><inertia ixx="0.00644" iyy="0.0178" izz="0.0144" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.219 0.076 0.135"/></geometry></collision>
  </link>
  <link name="claw_2">
    <collision><geometry><box size="0.1 0.197 0.157"/></geometry></collision>
  </link>
  <link name="heave_thruster">
    <visual><geometry><mesh filename="package://selkie/heave_thruster.stl"/></geometry></visual>
  </link>
  <link name="camera_tilt">
    <inertial><mass value="8.978"/><inertia ixx="0.0474" iyy="0.0462" izz="0.0647" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.206 0.21 0.139"/></geometry></collision>
  </link>
  <link name="zoom_lens">
    <visual><geometry><mesh filename="package://selkie/zoom_lens.stl"/></geometry></visual>
  </link>
  <link name="cutter_arm_2">
    <inertial><mass value="7.122"/><inertia ixx="0.0567" iyy="0.0327" izz="0.0324" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.084 0.218 0.219"/></geometry></collision>
  </link>
  <link name="cutter_blade_2">
    <inertial><mass value="3.352"/><inertia ixx="0.0111" iyy="0.0165" izz="0.00804" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.155 0.069 0.187"/></geometry></collision>
  </link>
  <link name="ctd_boom_2">
    <inertial><mass value="6.781"/><inertia ixx="0.0276" iyy="0.0357" izz="0.0408" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.208 0.17 0.141"/></geometry></collision>
  </link>
  <!-- Spool valve weeps oil when cold -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="0.225 0.376 0.195"/>
    <axis xyz="1 0 0"/>
    <limit effort="25" velocity="7.8"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="0.217 -0.277 0.048"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.47" upper="1.62" effort="94" velocity="3.1"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="stbd_propeller_joint" type="continuous">
    <parent link="stbd_pod"/>
    <child link="stbd_propeller"/>
    <origin xyz="0.201 -0.076 0.15"/>
    <axis xyz="0 -1 0"/>
    <limit effort="7" velocity="8.8"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="cutter_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm"/>
    <origin xyz="-0.184 -0.172 0.169"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.83" upper="2.31" effort="124" velocity="2.2"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="cutter_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="0.402 -0.001 0.058"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.180" effort="890" velocity="0.10"/>
  </joint>
  <!-- Windings run hot above 8 A -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="0.374 -0.261 0.206"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.75" upper="2.19" effort="71" velocity="3.0"/>
  </joint>
  <!-- Offset measured by Nadia Hoshino -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="0.298 -0.049 -0.214"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm"/>
    <origin xyz="-0.265 -0.035 -0.229"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.08" upper="2.10" effort="29" velocity="2.1"/>
  </joint>
  <!-- Oil at 109 bar -->
  <joint name="claw_joint" type="revolute">
    <parent link="grabber_arm"/>
    <child link="claw"/>
    <origin xyz="-0.222 0.248 -0.13"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.80" upper="1.04" effort="153" velocity="1.3"/>
  </joint>
  <!-- Takes 3 l/min of ISO 46 fluid -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="0.053 -0.013 0.228"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.38" upper="2.87" effort="54" velocity="4.0"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="-0.093 -0.253 0.054"/>
    <axis xyz="0 1 0"/>
    <limit effort="74" velocity="19.6"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="grabber_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm_2"/>
    <origin xyz="-0.343 -0.356 -0.29"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.81" upper="1.17" effort="8" velocity="2.8"/>
  </joint>
  <!-- Stepper, 1.6 A a phase -->
  <joint name="claw_2_joint" type="revolute">
    <parent link="grabber_arm_2"/>
    <child link="claw_2"/>
    <origin xyz="0.029 0.201 -0.297"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.58" upper="1.45" effort="98" velocity="1.1"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="0.362 -0.397 0.201"/>
    <axis xyz="1 0 0"/>
    <limit effort="34" velocity="24.5"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="camera_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt"/>
    <origin xyz="-0.172 0.066 -0.16"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.15" upper="2.70" effort="137" velocity="3.1"/>
  </joint>
  <!-- Brushless, 118:1 gearing -->
  <joint name="zoom_lens_joint" type="prismatic">
    <parent link="camera_tilt"/>
    <child link="zoom_lens"/>
    <origin xyz="0.129 -0.051 0.071"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.249" effort="553" velocity="0.16"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="cutter_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm_2"/>
    <origin xyz="-0.053 0.16 0.209"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.84" upper="0.70" effort="167" velocity="1.2"/>
  </joint>
  <!-- Takes 4 l/min of ISO 46 fluid -->
  <joint name="cutter_blade_2_joint" type="prismatic">
    <parent link="cutter_arm_2"/>
    <child link="cutter_blade_2"/>
    <origin xyz="-0.431 0.153 -0.273"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.067" effort="586" velocity="0.18"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="ctd_boom_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom_2"/>
    <origin xyz="0.023 -0.029 -0.15"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.61" upper="0.95" effort="144" velocity="3.8"/>
  </joint>
</robot>
