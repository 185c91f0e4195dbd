<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <inertial><mass value="298.989"/><inertia ixx="17.2" iyy="16.6" izz="11" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.456 0.484 0.676"/></geometry></collision>
  </link>
  <link name="camera_tilt">
    <inertial><mass value="8.338"/><inertia ixx="0.0524" iyy="0.0436" izz="0.048" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/camera_tilt.stl"/></geometry></visual>
  </link>
  <link name="zoom_lens">
    <collision><geometry><box size="0.17 0.08 0.186"/></geometry></collision>
  </link>
  <link name="port_pod">
    <visual><geometry><mesh filename="package://selkie/port_pod.stl"/></geometry></visual>
  </link>
  <link name="port_propeller">
    <visual><geometry><mesh filename="package://selkie/port_propeller.stl"/></geometry></visual>
  </link>
  <link name="grabber_arm">
    <inertial><mass value="5.519"/><inertia ixx="0.0226" iyy="0.0188" izz="0.0166" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.118 0.149 0.164"/></geometry></collision>
  </link>
  <link name="claw">
    <inertial><mass value="4.77"/><inertia ixx="0.0116" iyy="0.0238" izz="0.0165" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/claw.stl"/></geometry></visual>
  </link>
  <link name="sonar_head">
    <collision><geometry><box size="0.152 0.161 0.09"/></geometry></collision>
  </link>
  <link name="heave_thruster">
    <inertial><mass value="3.566"/><inertia ixx="0.0131" iyy="0.0107" izz="0.00581" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/heave_thruster.stl"/></geometry></visual>
  </link>
  <link name="cutter_arm">
    <collision><geometry><box size="0.196 0.175 0.198"/></geometry></collision>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="0.352"/><inertia ixx="0.000296" iyy="0.000311" izz="0.000241" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.066 0.062 0.079"/></geometry></collision>
  </link>
  <link name="stbd_pod">
    <collision><geometry><box size="0.156 0.177 0.117"/></geometry></collision>
  </link>
  <link name="stbd_propeller">
    <collision><geometry><box size="0.199 0.086 0.127"/></geometry></collision>
  </link>
  <link name="ctd_boom">
    <collision><geometry><box size="0.156 0.162 0.168"/></geometry></collision>
  </link>
  <link name="ctd_probe">
    <collision><geometry><box size="0.068 0.094 0.117"/></geometry></collision>
  </link>
  <link name="cutter_arm_2">
    <inertial><mass value="3.834"/><inertia ixx="0.0195" iyy="0.0168" izz="0.00763" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/cutter_arm_2.stl"/></geometry></visual>
  </link>
  <link name="cutter_blade_2">
    <visual><geometry><mesh filename="package://selkie/cutter_blade_2.stl"/></geometry></visual>
  </link>
  <link name="port_pod_2">
    <inertial><mass value="2.081"/><inertia ixx="0.00586" iyy="0.00872" izz="0.00647" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/port_pod_2.stl"/></geometry></visual>
  </link>
  <link name="port_propeller_2">
    <visual><geometry><mesh filename="package://selkie/port_propeller_2.stl"/></geometry></visual>
  </link>
  <link name="camera_tilt_2">
    <collision><geometry><box size="0.19 0.118 0.175"/></geometry></collision>
  </link>
  <link name="zoom_lens_2">
    <inertial><mass value="0.684"/><inertia ixx="0.00123" iyy="0.000585" izz="0.00131" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/zoom_lens_2.stl"/></geometry></visual>
  </link>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="camera_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt"/>
    <origin xyz="0.295 -0.415 0.19"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.69" upper="0.88" effort="158" velocity="3.8"/>
  </joint>
  <!-- Takes 4 l/min of ISO 46 fluid -->
  <joint name="zoom_lens_joint" type="prismatic">
    <parent link="camera_tilt"/>
    <child link="zoom_lens"/>
    <origin xyz="0.076 -0.289 -0.326"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.114" effort="483" velocity="0.14"/>
  </joint>
  <!-- Oil at 162 bar -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="0.186 0.221 -0.101"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.39" upper="0.76" effort="145" velocity="3.5"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="0.404 0.438 -0.44"/>
    <axis xyz="0 1 0"/>
    <limit effort="12" velocity="4.0"/>
  </joint>
  <!-- Windings run hot above 4 A -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="grabber_arm"/>
    <origin xyz="0.061 0.422 -0.205"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.99" upper="1.37" effort="142" velocity="1.7"/>
  </joint>
  <!-- Brushless, 45:1 gearing -->
  <joint name="claw_joint" type="revolute">
    <parent link="grabber_arm"/>
    <child link="claw"/>
    <origin xyz="-0.253 0.19 -0.133"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.73" upper="0.83" effort="52" velocity="3.5"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="0.152 0.365 0.344"/>
    <axis xyz="0 -1 0"/>
    <limit effort="30" velocity="22.8"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="0.271 0.378 -0.042"/>
    <axis xyz="0 1 0"/>
    <limit effort="7" velocity="15.7"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="cutter_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm"/>
    <origin xyz="0.353 -0.261 -0.438"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.72" upper="0.76" effort="81" velocity="2.3"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="cutter_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="-0.176 0.129 -0.252"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.152" effort="451" velocity="0.45"/>
  </joint>
  <!-- Stepper, 2.7 A a phase -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="-0.227 -0.403 0.123"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.32" upper="2.61" effort="87" velocity="3.0"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="stbd_propeller_joint" type="continuous">
    <parent link="stbd_pod"/>
    <child link="stbd_propeller"/>
    <origin xyz="0.254 0.013 -0.371"/>
    <axis xyz="0 -1 0"/>
    <limit effort="58" velocity="18.4"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="-0.047 -0.389 -0.064"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.30" upper="1.23" effort="114" velocity="1.5"/>
  </joint>
  <!-- Shimmed by 1.0 mm -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="-0.215 0.048 0.133"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="cutter_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="cutter_arm_2"/>
    <origin xyz="-0.289 -0.336 -0.006"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.19" upper="0.67" effort="30" velocity="0.6"/>
  </joint>
  <!-- Takes 7 l/min of ISO 46 fluid -->
  <joint name="cutter_blade_2_joint" type="prismatic">
    <parent link="cutter_arm_2"/>
    <child link="cutter_blade_2"/>
    <origin xyz="-0.388 -0.306 0.12"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.187" effort="134" velocity="0.05"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="port_pod_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod_2"/>
    <origin xyz="0.149 -0.006 -0.396"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.50" upper="2.09" effort="45" velocity="3.5"/>
  </joint>
  <!-- Stepper, 3.0 A a phase -->
  <joint name="port_propeller_2_joint" type="continuous">
    <parent link="port_pod_2"/>
    <child link="port_propeller_2"/>
    <origin xyz="-0.359 -0.311 0.056"/>
    <axis xyz="0 0 1"/>
    <limit effort="55" velocity="20.0"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="camera_tilt_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt_2"/>
    <origin xyz="-0.153 0.381 -0.121"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.68" upper="1.42" effort="147" velocity="1.4"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="zoom_lens_2_joint" type="prismatic">
    <parent link="camera_tilt_2"/>
    <child link="zoom_lens_2"/>
    <origin xyz="0.032 -0.363 -0.431"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.152" effort="197" velocity="0.45"/>
  </joint>
</robot>
