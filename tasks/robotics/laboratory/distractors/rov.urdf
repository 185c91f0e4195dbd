<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <collision><geometry><box size="0.696 0.352 0.836"/></geometry></collision>
  </link>
  <link name="cutter_arm">
    <inertial><mass value="9.503"/><inertia ixx="0.0461" iyy="0.0543" izz="0.0684" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.22 0.195 0.142"/></geometry></collision>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="1.684"/><inertia ixx="0.00166" iyy="0.00589" izz="0.00527" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.184 0.061 0.09"/></geometry></collision>
  </link>
  <link name="sonar_head">
    <collision><geometry><box size="0.184 0.06 0.112"/></geometry></collision>
  </link>
  <link name="port_pod">
    <visual><geometry><mesh filename="package://selkie/port_pod.stl"/></geometry></visual>
  </link>
  <link name="port_propeller">
    <inertial><mass value="2.7"/><inertia ixx="0.00741" iyy="0.00389" izz="0.00758" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/port_propeller.stl"/></geometry></visual>
  </link>
  <link name="ctd_boom">
    <inertial><mass value="5.309"/><inertia ixx="0.029" iyy="0.0342" izz="0.0342" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/ctd_boom.stl"/></geometry></visual>
  </link>
  <link name="ctd_probe">
    <inertial><mass value="4.867"/><inertia ixx="0.0299" iyy="0.0197" izz="0.0138" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/ctd_probe.stl"/></geometry></visual>
  </link>
  <link name="stbd_pod">
    <inertial><mass value="2.072"/><inertia ixx="0.0078" iyy="0.00316" izz="0.00809" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.1 0.192 0.091"/></geometry></collision>
  </link>
  <link name="stbd_propeller">
    <inertial><mass value="3.03"/><inertia ixx="0.0118" iyy="0.0087" izz="0.0161" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.16 0.195 0.094"/></geometry></collision>
  </link>
  <link name="grabber_arm">
    <inertial><mass value="4.424"/><inertia ixx="0.0141" iyy="0.0157" izz="0.0139" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/grabber_arm.stl"/></geometry></visual>
  </link>
  <link name="claw">
    <visual><geometry><mesh filename="package://selkie/claw.stl"/></geometry></visual>
  </link>
  <link name="grabber_arm_2">
    <inertial><mass value="1.51"/><inertia ixx="0.00324" iyy="0.00274" izz="0.00211" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.08 0.102 0.124"/></geometry></collision>
  </link>
  <link name="claw_2">
    <inertial><mass value="2.68"/><inertia ixx="0.00291" iyy="0.00965" izz="0.0109" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.199 0.097 0.06"/></geometry></collision>
  </link>
  <link name="heave_thruster">
    <collision><geometry><box size="0.13 0.097 0.073"/></geometry></collision>
  </link>
  <link name="camera_tilt">
    <inertial><mass value="4.3"/><inertia ixx="0.0236" iyy="0.0131" izz="0.0143" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.072 0.186 0.177"/></geometry></collision>
  </link>
  <link name="zoom_lens">
    <collision><geometry><box size="0.178 0.215 0.182"/></geometry></collision>
  </link>
  <link name="ctd_boom_2">
    <inertial><mass value="0.926"/><inertia ixx="0.000719" iyy="0.00192" izz="0.00204" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.145 0.074 0.062"/></geometry></collision>
  </link>
  <link name="ctd_probe_2">
    <inertial><mass value="3.129"/><inertia ixx="0.0115" iyy="0.0122" izz="0.00402" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.095 0.08 0.194"/></geometry></collision>
  </link>
  <link name="heave_thruster_2">
    <inertial><mass value="5.986"/><inertia ixx="0.0257" iyy="0.0399" izz="0.0199" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.185 0.075 0.214"/></geometry></collision>
  </link>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="cutter_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm"/>
    <origin xyz="0.254 -0.153 -0.242"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.45" upper="0.79" effort="73" velocity="0.9"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="cutter_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="0.319 -0.105 -0.277"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.112" effort="49" velocity="0.49"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="-0.111 -0.066 0.142"/>
    <axis xyz="0 0 1"/>
    <limit effort="87" velocity="18.2"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="0.343 0.388 0.403"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.62" upper="2.55" effort="144" velocity="0.5"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="0.185 0.182 -0.38"/>
    <axis xyz="0 0 1"/>
    <limit effort="8" velocity="8.9"/>
  </joint>
  <!-- Stepper, 1.6 A a phase -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="0.08 -0.015 -0.074"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.19" upper="1.02" effort="69" velocity="0.9"/>
  </joint>
  <!-- Offset measured by Oscar Halloran -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="0.259 0.369 -0.041"/>
  </joint>
  <!-- Oil at 170 bar -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="-0.136 0.285 0.198"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.62" upper="0.85" effort="67" velocity="1.8"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="stbd_propeller_joint" type="continuous">
    <parent link="stbd_pod"/>
    <child link="stbd_propeller"/>
    <origin xyz="0.107 -0.134 -0.155"/>
    <axis xyz="0 0 1"/>
    <limit effort="39" velocity="5.8"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm"/>
    <origin xyz="-0.207 0.44 -0.064"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.72" upper="2.01" effort="14" velocity="3.1"/>
  </joint>
  <!-- Takes 8 l/min of ISO 46 fluid -->
  <joint name="claw_joint" type="revolute">
    <parent link="grabber_arm"/>
    <child link="claw"/>
    <origin xyz="-0.179 -0.223 0.268"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.83" upper="0.58" effort="21" velocity="3.0"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="grabber_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm_2"/>
    <origin xyz="0.388 -0.23 -0.196"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.31" upper="1.28" effort="86" velocity="2.3"/>
  </joint>
  <!-- Brushless, 116:1 gearing -->
  <joint name="claw_2_joint" type="revolute">
    <parent link="grabber_arm_2"/>
    <child link="claw_2"/>
    <origin xyz="-0.429 -0.077 0.269"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.06" upper="0.54" effort="171" velocity="0.9"/>
  </joint>
  <!-- Oil at 163 bar -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="-0.289 0.386 0.44"/>
    <axis xyz="0 0 1"/>
    <limit effort="72" velocity="9.7"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="camera_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt"/>
    <origin xyz="0.184 0.396 -0.008"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.78" upper="2.76" effort="81" velocity="1.8"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="zoom_lens_joint" type="prismatic">
    <parent link="camera_tilt"/>
    <child link="zoom_lens"/>
    <origin xyz="0.345 0.336 0.435"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.085" effort="644" velocity="0.36"/>
  </joint>
  <!-- Windings run hot above 7 A -->
  <joint name="ctd_boom_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom_2"/>
    <origin xyz="0.267 0.41 -0.039"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.19" upper="1.62" effort="93" velocity="3.4"/>
  </joint>
  <!-- Shimmed by 0.2 mm -->
  <joint name="ctd_probe_2_joint" type="fixed">
    <parent link="ctd_boom_2"/>
    <child link="ctd_probe_2"/>
    <origin xyz="-0.402 -0.007 0.103"/>
  </joint>
  <!-- Windings run hot above 8 A -->
  <joint name="heave_thruster_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster_2"/>
    <origin xyz="0.116 0.276 0.243"/>
    <axis xyz="0 0 1"/>
    <limit effort="90" velocity="15.3"/>
  </joint>
</robot>
