<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <inertial><mass value="2079.885"/><inertia ixx="211" iyy="489" izz="579" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="1.572 0.932 0.592"/></geometry></collision>
  </link>
  <link name="fence_gate">
    <visual><geometry><mesh filename="package://cell_b/fence_gate.stl"/></geometry></visual>
  </link>
  <link name="camera_swivel">
    <collision><geometry><box size="0.414 0.35 0.393"/></geometry></collision>
  </link>
  <link name="gauge_tip">
    <visual><geometry><mesh filename="package://cell_b/gauge_tip.stl"/></geometry></visual>
  </link>
  <link name="wire_spool">
    <collision><geometry><box size="0.356 0.132 0.38"/></geometry></collision>
  </link>
  <link name="wire_feeder">
    <collision><geometry><box size="0.125 0.169 0.239"/></geometry></collision>
  </link>
  <link name="vise_jaw">
    <inertial><mass value="18.498"/><inertia ixx="0.324" iyy="0.317" izz="0.203" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/vise_jaw.stl"/></geometry></visual>
  </link>
  <link name="locating_pin">
    <collision><geometry><box size="0.271 0.394 0.234"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <collision><geometry><box size="0.252 0.371 0.36"/></geometry></collision>
  </link>
  <link name="probe_slide">
    <collision><geometry><box size="0.342 0.405 0.171"/></geometry></collision>
  </link>
  <link name="seam_scanner">
    <visual><geometry><mesh filename="package://cell_b/seam_scanner.stl"/></geometry></visual>
  </link>
  <link name="turntable">
    <inertial><mass value="50.664"/><inertia ixx="0.796" iyy="0.679" izz="0.813" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.287 0.332 0.28"/></geometry></collision>
  </link>
  <link name="part_clamp">
    <collision><geometry><box size="0.211 0.391 0.347"/></geometry></collision>
  </link>
  <link name="torch_boom">
    <visual><geometry><mesh filename="package://cell_b/torch_boom.stl"/></geometry></visual>
  </link>
  <link name="torch_wrist">
    <visual><geometry><mesh filename="package://cell_b/torch_wrist.stl"/></geometry></visual>
  </link>
  <link name="torch">
    <inertial><mass value="24.55"/><inertia ixx="0.134" iyy="0.292" izz="0.296" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.333 0.184 0.178"/></geometry></collision>
  </link>
  <link name="turntable_2">
    <collision><geometry><box size="0.405 0.405 0.262"/></geometry></collision>
  </link>
  <link name="part_clamp_2">
    <visual><geometry><mesh filename="package://cell_b/part_clamp_2.stl"/></geometry></visual>
  </link>
  <link name="guard_door">
    <collision><geometry><box size="0.323 0.403 0.393"/></geometry></collision>
  </link>
  <link name="interlock_bolt">
    <visual><geometry><mesh filename="package://cell_b/interlock_bolt.stl"/></geometry></visual>
  </link>
  <link name="camera_swivel_2">
    <visual><geometry><mesh filename="package://cell_b/camera_swivel_2.stl"/></geometry></visual>
  </link>
  <link name="gauge_tip_2">
    <visual><geometry><mesh filename="package://cell_b/gauge_tip_2.stl"/></geometry></visual>
  </link>
  <link name="torch_boom_2">
    <visual><geometry><mesh filename="package://cell_b/torch_boom_2.stl"/></geometry></visual>
  </link>
  <link name="torch_wrist_2">
    <collision><geometry><box size="0.282 0.283 0.193"/></geometry></collision>
  </link>
  <!-- Unpowered, spring return -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="0.002 -0.591 -0.437"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.98" upper="2.67" effort="147" velocity="2.4"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="camera_swivel_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel"/>
    <origin xyz="-0.567 0.525 -0.694"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.56" upper="1.19" effort="8" velocity="1.2"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="gauge_tip_joint" type="prismatic">
    <parent link="camera_swivel"/>
    <child link="gauge_tip"/>
    <origin xyz="-0.794 -0.167 -0.061"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.118" effort="885" velocity="0.41"/>
  </joint>
  <!-- Oil at 167 bar -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool"/>
    <origin xyz="0.807 -0.245 -0.272"/>
    <axis xyz="1 0 0"/>
    <limit effort="28" velocity="10.5"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="wire_feeder_joint" type="prismatic">
    <parent link="wire_spool"/>
    <child link="wire_feeder"/>
    <origin xyz="0.778 -0.774 -0.387"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.093" effort="293" velocity="0.13"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw"/>
    <origin xyz="0.176 0.558 0.362"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.247" effort="816" velocity="0.46"/>
  </joint>
  <!-- Windings run hot above 6 A -->
  <joint name="locating_pin_joint" type="prismatic">
    <parent link="vise_jaw"/>
    <child link="locating_pin"/>
    <origin xyz="-0.604 -0.078 -0.728"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.145" effort="261" velocity="0.22"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="-0.612 0.757 0.044"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.294" effort="490" velocity="0.51"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="0.083 0.095 0.51"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.138" effort="526" velocity="0.60"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="0.381 -0.016 -0.79"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.97" upper="1.95" effort="114" velocity="2.0"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="turntable_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable"/>
    <origin xyz="-0.765 -0.397 -0.753"/>
    <axis xyz="0 1 0"/>
    <limit effort="84" velocity="8.5"/>
  </joint>
  <!-- Stepper, 2.4 A a phase -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="0.671 -0.445 -0.491"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.94" upper="2.88" effort="21" velocity="0.5"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="torch_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom"/>
    <origin xyz="-0.737 -0.771 0.605"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.06" upper="0.81" effort="61" velocity="1.0"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="torch_wrist_joint" type="revolute">
    <parent link="torch_boom"/>
    <child link="torch_wrist"/>
    <origin xyz="-0.292 0.373 -0.709"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.28" upper="0.97" effort="123" velocity="2.7"/>
  </joint>
  <!-- Shimmed by 0.9 mm -->
  <joint name="torch_joint" type="fixed">
    <parent link="torch_wrist"/>
    <child link="torch"/>
    <origin xyz="0.142 -0.397 -0.503"/>
  </joint>
  <!-- Brushless, 45:1 gearing -->
  <joint name="turntable_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable_2"/>
    <origin xyz="0.279 0.779 0.303"/>
    <axis xyz="1 0 0"/>
    <limit effort="63" velocity="11.6"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="part_clamp_2_joint" type="revolute">
    <parent link="turntable_2"/>
    <child link="part_clamp_2"/>
    <origin xyz="-0.387 0.165 0.568"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.69" upper="0.95" effort="11" velocity="3.9"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="guard_door_joint" type="revolute">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="0.708 -0.128 0.255"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.81" upper="2.70" effort="68" velocity="2.4"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="-0.177 -0.171 -0.438"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.047" effort="853" velocity="0.46"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="camera_swivel_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel_2"/>
    <origin xyz="0.383 0.502 -0.146"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.10" upper="0.49" effort="94" velocity="0.6"/>
  </joint>
  <!-- Oil at 193 bar -->
  <joint name="gauge_tip_2_joint" type="prismatic">
    <parent link="camera_swivel_2"/>
    <child link="gauge_tip_2"/>
    <origin xyz="0.382 -0.599 -0.705"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.174" effort="185" velocity="0.05"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="torch_boom_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom_2"/>
    <origin xyz="0.524 -0.398 0.237"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.74" upper="1.12" effort="45" velocity="1.3"/>
  </joint>
  <!-- Windings run hot above 8 A -->
  <joint name="torch_wrist_2_joint" type="revolute">
    <parent link="torch_boom_2"/>
    <child link="torch_wrist_2"/>
    <origin xyz="-0.062 -0.445 0.741"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.40" upper="2.76" effort="22" velocity="1.4"/>
  </joint>
</robot>
