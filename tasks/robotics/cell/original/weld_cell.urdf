<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <inertial><mass value="1300.851"/><inertia ixx="703" iyy="1.25e+03" izz="1.95e+03" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="3.392 2.544 0.127"/></geometry></collision>
  </link>
  <link name="wire_cutter">
    <inertial><mass value="0.671"/><inertia ixx="0.00106" iyy="0.000386" izz="0.00113" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/wire_cutter.stl"/></geometry></visual>
    <collision><geometry><box size="0.064 0.127 0.053"/></geometry></collision>
  </link>
  <link name="probe_slide">
    <visual><geometry><mesh filename="package://cell_b/meshes/probe_slide.stl"/></geometry></visual>
    <collision><geometry><box size="0.551 0.074 0.064"/></geometry></collision>
  </link>
  <link name="positioner_tilt">
    <visual><geometry><mesh filename="package://cell_b/meshes/positioner_tilt.stl"/></geometry></visual>
    <collision><geometry><box size="0.742 0.445 0.212"/></geometry></collision>
  </link>
  <link name="fence_gate">
    <inertial><mass value="117.338"/><inertia ixx="46.7" iyy="39.7" izz="7.04" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/fence_gate.stl"/></geometry></visual>
    <collision><geometry><box size="0.032 0.848 2.014"/></geometry></collision>
  </link>
  <link name="bead_camera">
    <inertial><mass value="0.312"/><inertia ixx="0.000248" iyy="0.000248" izz="0.00012" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.048 0.048 0.085"/></geometry></collision>
  </link>
  <link name="tailstock">
    <inertial><mass value="24.225"/><inertia ixx="0.227" iyy="0.227" izz="0.147" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/tailstock.stl"/></geometry></visual>
    <collision><geometry><box size="0.191 0.191 0.276"/></geometry></collision>
  </link>
  <link name="arm_turret">
    <inertial><mass value="65.177"/><inertia ixx="1.43" iyy="1.43" izz="1.76" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/arm_turret.stl"/></geometry></visual>
    <collision><geometry><box size="0.403 0.403 0.318"/></geometry></collision>
  </link>
  <link name="guard_door">
    <visual><geometry><mesh filename="package://cell_b/meshes/guard_door.stl"/></geometry></visual>
    <collision><geometry><box size="0.032 1.166 2.014"/></geometry></collision>
  </link>
  <link name="turntable">
    <inertial><mass value="30.62"/><inertia ixx="1.11" iyy="1.11" izz="2.2" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/turntable.stl"/></geometry></visual>
    <collision><geometry><box size="0.657 0.657 0.042"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <inertial><mass value="9.053"/><inertia ixx="1.23" iyy="0.543" izz="0.687" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/glare_screen.stl"/></geometry></visual>
    <collision><geometry><box size="0.006 0.954 0.848"/></geometry></collision>
  </link>
  <link name="part_clamp">
    <inertial><mass value="0.801"/><inertia ixx="0.000391" iyy="0.00196" izz="0.00181" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/part_clamp.stl"/></geometry></visual>
    <collision><geometry><box size="0.159 0.042 0.064"/></geometry></collision>
  </link>
  <link name="seam_scanner">
    <inertial><mass value="0.904"/><inertia ixx="0.00139" iyy="0.00189" izz="0.000853" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/seam_scanner.stl"/></geometry></visual>
    <collision><geometry><box size="0.095 0.048 0.127"/></geometry></collision>
  </link>
  <link name="wire_spool">
    <visual><geometry><mesh filename="package://cell_b/meshes/wire_spool.stl"/></geometry></visual>
    <collision><geometry><box size="0.318 0.106 0.318"/></geometry></collision>
  </link>
  <link name="vise_jaw">
    <inertial><mass value="1.033"/><inertia ixx="0.00434" iyy="0.000713" izz="0.00411" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/vise_jaw.stl"/></geometry></visual>
    <collision><geometry><box size="0.053 0.212 0.074"/></geometry></collision>
  </link>
  <link name="interlock_bolt">
    <inertial><mass value="0.159"/><inertia ixx="0.000129" iyy="1.79e-05" izz="0.000129" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/interlock_bolt.stl"/></geometry></visual>
    <collision><geometry><box size="0.026 0.095 0.026"/></geometry></collision>
  </link>
  <link name="arm_lower">
    <inertial><mass value="48.823"/><inertia ixx="1.85" iyy="1.82" izz="0.266" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/arm_lower.stl"/></geometry></visual>
    <collision><geometry><box size="0.17 0.191 0.647"/></geometry></collision>
  </link>
  <link name="locating_pin">
    <inertial><mass value="0.088"/><inertia ixx="5.62e-05" iyy="5.62e-05" izz="6.47e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/locating_pin.stl"/></geometry></visual>
    <collision><geometry><box size="0.021 0.021 0.085"/></geometry></collision>
  </link>
  <link name="arm_upper">
    <inertial><mass value="17.431"/><inertia ixx="0.0553" iyy="0.695" izz="0.695" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/arm_upper.stl"/></geometry></visual>
    <collision><geometry><box size="0.678 0.138 0.138"/></geometry></collision>
  </link>
  <link name="torch_wrist">
    <inertial><mass value="0.971"/><inertia ixx="0.00146" iyy="0.00184" izz="0.00184" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/torch_wrist.stl"/></geometry></visual>
    <collision><geometry><box size="0.117 0.095 0.095"/></geometry></collision>
  </link>
  <!-- Snips on shop air at 5 bar -->
  <joint name="wire_cutter_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="wire_cutter"/>
    <origin xyz="-0.265 0.657 0.742"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.095" velocity="0.34" effort="607"/>
  </joint>
  <!-- Ball screw and stepper, 10 mm a turn -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="0.53 -0.795 1.166"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.255" velocity="0.38" effort="298"/>
  </joint>
  <!-- Twin rams, 156 bar from the power pack -->
  <joint name="positioner_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="positioner_tilt"/>
    <origin xyz="0.742 0 0.551"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.10" upper="0.59" velocity="2.1" effort="630"/>
  </joint>
  <!-- Plain hinges with a closing spring -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="-1.484 1.166 1.06"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.40" upper="1.62" velocity="3.7" effort="142"/>
  </joint>
  <!-- 4 M4 screws, sealed with paint -->
  <joint name="bead_camera_joint" type="fixed">
    <parent link="probe_slide"/>
    <child link="bead_camera"/>
    <origin xyz="0.191 0.064 -0.042"/>
  </joint>
  <!-- Slid by hand and locked with a lever -->
  <joint name="tailstock_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="tailstock"/>
    <origin xyz="1.431 0 0.551"/>
    <axis xyz="-1 0 0"/>
    <limit lower="0" upper="0.104" velocity="0.55" effort="126"/>
  </joint>
  <!-- AC servo through a cycloidal reducer, 123:1 -->
  <joint name="arm_turret_joint" type="revolute">
    <parent link="base_link"/>
    <child link="arm_turret"/>
    <origin xyz="-0.636 0 0.477"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.45" upper="1.00" velocity="2.6" effort="224"/>
  </joint>
  <!-- Rodless air cylinder, throttled to close slowly -->
  <joint name="guard_door_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="1.802 -0.53 1.06"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="1.273" velocity="0.55" effort="543"/>
  </joint>
  <!-- Servo with a slip ring for the return current -->
  <joint name="turntable_joint" type="continuous">
    <parent link="positioner_tilt"/>
    <child link="turntable"/>
    <origin xyz="0 0 0.17"/>
    <axis xyz="0 0 1"/>
    <limit velocity="21.0" effort="292"/>
  </joint>
  <!-- Counterweighted; the operator pulls it up -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="1.59 0.742 0.954"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.603" velocity="0.56" effort="386"/>
  </joint>
  <!-- Swing clamp; a check valve keeps the oil in -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="0.254 0 0.074"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.59" upper="0.89" velocity="3.4" effort="158"/>
  </joint>
  <!-- A vane actuator on compressed air turns it from the spatter -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="0.254 0 -0.064"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.68" upper="0.51" velocity="3.5" effort="850"/>
  </joint>
  <!-- Pulled round by the wire, with a drag brake -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="arm_turret"/>
    <child link="wire_spool"/>
    <origin xyz="-0.233 0.17 0.403"/>
    <axis xyz="0 1 0"/>
    <limit velocity="12.3" effort="385"/>
  </joint>
  <!-- Takes 6 l/min of ISO 46 -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="turntable"/>
    <child link="vise_jaw"/>
    <origin xyz="-0.223 0 0.058"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.098" velocity="0.13" effort="110"/>
  </joint>
  <!-- 24 V solenoid -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="0 0.594 0.053"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.043" velocity="0.14" effort="680"/>
  </joint>
  <!-- Brake holds when the 400 V supply drops -->
  <joint name="arm_lower_joint" type="revolute">
    <parent link="arm_turret"/>
    <child link="arm_lower"/>
    <origin xyz="0.159 0 0.212"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.76" upper="0.56" velocity="3.9" effort="550"/>
  </joint>
  <!-- Retracts on air before unloading -->
  <joint name="locating_pin_joint" type="prismatic">
    <parent link="turntable"/>
    <child link="locating_pin"/>
    <origin xyz="0 0.191 0.021"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.037" velocity="0.45" effort="423"/>
  </joint>
  <!-- Motor's encoder battery changed in 2024 -->
  <joint name="arm_upper_joint" type="revolute">
    <parent link="arm_lower"/>
    <child link="arm_upper"/>
    <origin xyz="0 0 0.647"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.53" upper="1.18" velocity="0.6" effort="719"/>
  </joint>
  <!-- Hollow-shaft servo; the hose pack runs through it -->
  <joint name="torch_wrist_joint" type="revolute">
    <parent link="arm_upper"/>
    <child link="torch_wrist"/>
    <origin xyz="0.678 0 0.117"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.94" upper="0.75" velocity="3.1" effort="118"/>
  </joint>
</robot>
