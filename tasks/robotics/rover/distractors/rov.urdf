<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <inertial><mass value="413.729"/><inertia ixx="16.7" iyy="31.1" izz="29.7" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/base_link.stl"/></geometry></visual>
  </link>
  <link name="camera_tilt">
    <inertial><mass value="3.124"/><inertia ixx="0.0157" iyy="0.00988" izz="0.0144" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.129 0.197 0.146"/></geometry></collision>
  </link>
  <link name="zoom_lens">
    <collision><geometry><box size="0.159 0.198 0.197"/></geometry></collision>
  </link>
  <link name="grabber_arm">
    <collision><geometry><box size="0.199 0.128 0.134"/></geometry></collision>
  </link>
  <link name="claw">
    <collision><geometry><box size="0.201 0.073 0.182"/></geometry></collision>
  </link>
  <link name="heave_thruster">
    <collision><geometry><box size="0.215 0.129 0.132"/></geometry></collision>
  </link>
  <link name="cutter_arm">
    <collision><geometry><box size="0.168 0.157 0.2"/></geometry></collision>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="4.972"/><inertia ixx="0.0204" iyy="0.0372" izz="0.0204" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/cutter_blade.stl"/></geometry></visual>
  </link>
  <link name="stbd_pod">
    <collision><geometry><box size="0.202 0.199 0.142"/></geometry></collision>
  </link>
  <link name="stbd_propeller">
    <visual><geometry><mesh filename="package://selkie/stbd_propeller.stl"/></geometry></visual>
  </link>
  <link name="sonar_head">
    <visual><geometry><mesh filename="package://selkie/sonar_head.stl"/></geometry></visual>
  </link>
  <link name="cutter_arm_2">
    <visual><geometry><mesh filename="package://selkie/cutter_arm_2.stl"/></geometry></visual>
  </link>
  <link name="cutter_blade_2">
    <inertial><mass value="1.477"/><inertia ixx="0.0018" iyy="0.0043" izz="0.00364" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.158 0.068 0.1"/></geometry></collision>
  </link>
  <link name="port_pod">
    <collision><geometry><box size="0.175 0.127 0.2"/></geometry></collision>
  </link>
  <link name="port_propeller">
    <inertial><mass value="4.117"/><inertia ixx="0.0107" iyy="0.0198" izz="0.0195" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/port_propeller.stl"/></geometry></visual>
  </link>
  <link name="ctd_boom">
    <visual><geometry><mesh filename="package://selkie/ctd_boom.stl"/></geometry></visual>
  </link>
  <link name="ctd_probe">
    <inertial><mass value="4.381"/><inertia ixx="0.0089" iyy="0.0192" izz="0.0155" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/ctd_probe.stl"/></geometry></visual>
  </link>
  <link name="heave_thruster_2">
    <inertial><mass value="0.753"/><inertia ixx="0.00142" iyy="0.00174" izz="0.00104" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/heave_thruster_2.stl"/></geometry></visual>
  </link>
  <link name="grabber_arm_2">
    <inertial><mass value="4.06"/><inertia ixx="0.0167" iyy="0.00843" izz="0.0202" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.133 0.205 0.085"/></geometry></collision>
  </link>
  <link name="claw_2">
    <collision><geometry><box size="0.18 0.074 0.189"/></geometry></collision>
  </link>
  <link name="camera_tilt_2">
    <inertial><mass value="9.549"/><inertia ixx="0.0398" iyy="0.0446" izz="0.0641" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.208 0.193 0.113"/></geometry></collision>
  </link>
  <link name="zoom_lens_2">
    <visual><geometry><mesh filename="package://selkie/zoom_lens_2.stl"/></geometry></visual>
  </link>
  <!-- Oil at 186 bar -->
  <joint name="camera_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt"/>
    <origin xyz="0.173 0.322 -0.163"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.89" upper="0.55" effort="66" velocity="3.0"/>
  </joint>
  <!-- Windings run hot above 8 A -->
  <joint name="zoom_lens_joint" type="prismatic">
    <parent link="camera_tilt"/>
    <child link="zoom_lens"/>
    <origin xyz="0.009 -0.383 0.274"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.124" effort="263" velocity="0.31"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm"/>
    <origin xyz="-0.125 0.405 -0.033"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.84" upper="0.73" effort="102" velocity="3.9"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="claw_joint" type="revolute">
    <parent link="grabber_arm"/>
    <child link="claw"/>
    <origin xyz="-0.004 -0.26 0.051"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.32" upper="0.84" effort="61" velocity="2.2"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="0.214 -0.275 -0.103"/>
    <axis xyz="1 0 0"/>
    <limit effort="24" velocity="15.8"/>
  </joint>
  <!-- Stepper, 1.3 A a phase -->
  <joint name="cutter_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm"/>
    <origin xyz="0.398 0.267 0.313"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.65" upper="2.49" effort="68" velocity="2.6"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="cutter_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="-0.249 0.031 0.295"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.168" effort="860" velocity="0.32"/>
  </joint>
  <!-- Takes 7 l/min of ISO 46 fluid -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="0.318 -0.182 0.221"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.90" upper="2.61" effort="93" velocity="0.9"/>
  </joint>
  <!-- Brushless, 54:1 gearing -->
  <joint name="stbd_propeller_joint" type="continuous">
    <parent link="stbd_pod"/>
    <child link="stbd_propeller"/>
    <origin xyz="0.142 0.245 0.408"/>
    <axis xyz="0 1 0"/>
    <limit effort="85" velocity="19.0"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="-0.001 0.345 -0.074"/>
    <axis xyz="0 1 0"/>
    <limit effort="49" velocity="10.8"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="cutter_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm_2"/>
    <origin xyz="-0.059 -0.152 0.397"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.61" upper="1.54" effort="110" velocity="3.2"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="cutter_blade_2_joint" type="prismatic">
    <parent link="cutter_arm_2"/>
    <child link="cutter_blade_2"/>
    <origin xyz="-0.314 0.423 -0.277"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.129" effort="681" velocity="0.25"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="-0.429 0.244 0.033"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.94" upper="2.64" effort="170" velocity="0.5"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="0.299 0.407 0.398"/>
    <axis xyz="0 1 0"/>
    <limit effort="7" velocity="11.8"/>
  </joint>
  <!-- Oil at 194 bar -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="0.121 -0.402 -0.159"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.47" upper="2.61" effort="20" velocity="1.6"/>
  </joint>
  <!-- Offset measured by Giulia Delacroix -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="0.046 -0.347 -0.295"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="heave_thruster_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster_2"/>
    <origin xyz="-0.005 -0.407 0.17"/>
    <axis xyz="0 0 1"/>
    <limit effort="83" velocity="5.4"/>
  </joint>
  <!-- Windings run hot above 8 A -->
  <joint name="grabber_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm_2"/>
    <origin xyz="0.334 -0.114 0.201"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.85" upper="1.36" effort="123" velocity="0.7"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="claw_2_joint" type="revolute">
    <parent link="grabber_arm_2"/>
    <child link="claw_2"/>
    <origin xyz="-0.202 -0.337 0.408"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.90" upper="1.81" effort="8" velocity="1.1"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="camera_tilt_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt_2"/>
    <origin xyz="0.076 -0.108 -0.423"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.48" upper="0.88" effort="115" velocity="2.3"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="zoom_lens_2_joint" type="prismatic">
    <parent link="camera_tilt_2"/>
    <child link="zoom_lens_2"/>
    <origin xyz="-0.267 -0.126 -0.43"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.245" effort="451" velocity="0.08"/>
  </joint>
</robot>
