<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <collision><geometry><box size="0.696 0.352 0.836"/></geometry></collision>
  </link>
  <link name="grabber_arm">
    <inertial><mass value="3.255"/><inertia ixx="0.0103" iyy="0.0111" izz="0.0167" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.18 0.171 0.093"/></geometry></collision>
  </link>
  <link name="claw">
    <inertial><mass value="2.013"/><inertia ixx="0.0031" iyy="0.00303" izz="0.00399" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.108 0.11 0.08"/></geometry></collision>
  </link>
  <link name="camera_tilt">
    <collision><geometry><box size="0.153 0.205 0.078"/></geometry></collision>
  </link>
  <link name="zoom_lens">
    <collision><geometry><box size="0.216 0.127 0.062"/></geometry></collision>
  </link>
  <link name="heave_thruster">
    <inertial><mass value="5.309"/><inertia ixx="0.029" iyy="0.0342" izz="0.0342" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/heave_thruster.stl"/></geometry></visual>
  </link>
  <link name="cutter_arm">
    <inertial><mass value="1.476"/><inertia ixx="0.00175" iyy="0.0052" izz="0.00572" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.193 0.096 0.071"/></geometry></collision>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="3.649"/><inertia ixx="0.0107" iyy="0.00883" izz="0.0135" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/cutter_blade.stl"/></geometry></visual>
  </link>
  <link name="sonar_head">
    <collision><geometry><box size="0.096 0.115 0.149"/></geometry></collision>
  </link>
  <link name="port_pod">
    <collision><geometry><box size="0.133 0.218 0.072"/></geometry></collision>
  </link>
  <link name="port_propeller">
    <inertial><mass value="1.449"/><inertia ixx="0.00117" iyy="0.00313" izz="0.00311" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/port_propeller.stl"/></geometry></visual>
  </link>
  <link name="ctd_boom">
    <collision><geometry><box size="0.125 0.114 0.122"/></geometry></collision>
  </link>
  <link name="ctd_probe">
    <inertial><mass value="1.51"/><inertia ixx="0.00324" iyy="0.00274" izz="0.00211" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.08 0.102 0.124"/></geometry></collision>
  </link>
  <link name="cutter_arm_2">
    <collision><geometry><box size="0.169 0.134 0.17"/></geometry></collision>
  </link>
  <link name="cutter_blade_2">
    <collision><geometry><box size="0.106 0.13 0.097"/></geometry></collision>
  </link>
  <link name="stbd_pod">
    <inertial><mass value="2.981"/><inertia ixx="0.00877" iyy="0.0148" izz="0.0167" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.214 0.147 0.117"/></geometry></collision>
  </link>
  <link name="stbd_propeller">
    <inertial><mass value="15.379"/><inertia ixx="0.0998" iyy="0.106" izz="0.0874" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.191 0.178 0.215"/></geometry></collision>
  </link>
  <link name="camera_tilt_2">
    <inertial><mass value="2.149"/><inertia ixx="0.00601" iyy="0.0045" izz="0.00298" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.064 0.112 0.145"/></geometry></collision>
  </link>
  <link name="zoom_lens_2">
    <inertial><mass value="3.129"/><inertia ixx="0.0115" iyy="0.0122" izz="0.00402" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.095 0.08 0.194"/></geometry></collision>
  </link>
  <link name="grabber_arm_2">
    <inertial><mass value="1.135"/><inertia ixx="0.00181" iyy="0.00294" izz="0.00211" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.131 0.072 0.118"/></geometry></collision>
  </link>
  <!-- Takes 3 l/min of ISO 46 fluid -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm"/>
    <origin xyz="-0.255 -0.161 -0.395"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.21" upper="0.32" effort="137" velocity="2.7"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="claw_joint" type="revolute">
    <parent link="grabber_arm"/>
    <child link="claw"/>
    <origin xyz="-0.431 0.425 0.089"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.67" upper="1.27" effort="4" velocity="0.5"/>
  </joint>
  <!-- Brushless, 127:1 gearing -->
  <joint name="camera_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt"/>
    <origin xyz="-0.3 -0.069 -0.276"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.96" upper="2.58" effort="169" velocity="1.0"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="zoom_lens_joint" type="prismatic">
    <parent link="camera_tilt"/>
    <child link="zoom_lens"/>
    <origin xyz="-0.013 0.33 -0.341"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.050" effort="86" velocity="0.17"/>
  </joint>
  <!-- Windings run hot above 9 A -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="-0.241 -0.202 -0.221"/>
    <axis xyz="0 -1 0"/>
    <limit effort="68" velocity="13.1"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="cutter_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm"/>
    <origin xyz="-0.409 0.011 0.161"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.55" upper="2.21" effort="170" velocity="3.1"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="cutter_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="-0.186 0.42 -0.147"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.196" effort="508" velocity="0.13"/>
  </joint>
  <!-- Oil at 117 bar -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="0.071 -0.201 0.29"/>
    <axis xyz="0 0 1"/>
    <limit effort="52" velocity="11.1"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="0.378 -0.396 0.358"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.31" upper="2.40" effort="98" velocity="0.7"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="0.245 -0.26 0.435"/>
    <axis xyz="0 0 1"/>
    <limit effort="82" velocity="11.2"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="0.142 -0.383 -0.185"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.60" upper="1.45" effort="10" velocity="1.3"/>
  </joint>
  <!-- Offset measured by Gareth Rahman -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="-0.121 -0.345 -0.244"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="cutter_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm_2"/>
    <origin xyz="-0.113 -0.239 -0.095"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.09" upper="2.14" effort="16" velocity="3.1"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="cutter_blade_2_joint" type="prismatic">
    <parent link="cutter_arm_2"/>
    <child link="cutter_blade_2"/>
    <origin xyz="0.14 0.428 0.43"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.175" effort="866" velocity="0.57"/>
  </joint>
  <!-- Stepper, 3.0 A a phase -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="0.063 -0.316 -0.238"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.87" upper="0.96" effort="58" velocity="0.5"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="stbd_propeller_joint" type="continuous">
    <parent link="stbd_pod"/>
    <child link="stbd_propeller"/>
    <origin xyz="-0.326 0.035 0.345"/>
    <axis xyz="0 -1 0"/>
    <limit effort="19" velocity="19.1"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="camera_tilt_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt_2"/>
    <origin xyz="0.267 0.41 -0.039"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.19" upper="1.62" effort="93" velocity="3.4"/>
  </joint>
  <!-- Oil at 178 bar -->
  <joint name="zoom_lens_2_joint" type="prismatic">
    <parent link="camera_tilt_2"/>
    <child link="zoom_lens_2"/>
    <origin xyz="-0.324 -0.384 0.35"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.127" effort="176" velocity="0.25"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="grabber_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm_2"/>
    <origin xyz="0.337 0.286 -0.408"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.61" upper="0.91" effort="87" velocity="3.9"/>
  </joint>
</robot>
